"""Tests the rules' probabilities against the same rules written for the dice library icepool."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from kampfregeln import evaluate
from kampfregeln.rules import reka, taladas
from kampfregeln.rules.dice import Dice
from kampfregeln.rules.readings import Readings
from kampfregeln.rules.reka import Circumstances
from kampfregeln.rules.reka.die import value_weights

W100 = icepool.d(100)
PLUS_MINUS = {1: -1, 2: 2, 3: -3, 4: 4, 5: -5, 6: 6}
DAMAGE_DICE = [
    (1, 6, 2),
    (2, 6, -1),
    (1, 4, -3),
    (3, 6, -10),
    (1, 6, -999),
    (1, 1, 0),
    (9, 20, -90),
]


def chance(die, *outcomes):
    return sum((Fraction(die.quantity(o), die.denominator()) for o in outcomes), Fraction(0))


def damage_die(count, sides, bonus):
    return (count @ icepool.d(sides) + bonus).map(lambda total: max(total, 0))


def percentile(target, *, one, success, failure):
    def read(roll):
        if roll > 95:
            return icepool.Die(["100" if roll == 100 else "96-99"])
        return one if roll == 1 else success if roll <= 5 or roll <= target else failure

    return W100.map(read)


def taladas_attack(target, parry_target):
    attack = percentile(target, one="double", success="hit", failure="miss")
    if parry_target is None:
        return attack
    return percentile(parry_target, one=attack, success=attack, failure="parried")


@pytest.mark.parametrize("numbers", DAMAGE_DICE, ids=str)
def test_damage_dice(numbers):
    ours, theirs = Dice(*numbers), damage_die(*numbers)
    assert ours.mean == theirs.mean()
    assert (ours.lowest, ours.highest) == (theirs.min_outcome(), theirs.max_outcome())


@pytest.mark.parametrize("bonus", [-9, -3, 0, 5])
@pytest.mark.parametrize(
    "groups", [[], [(1, 6), (1, 4)], [(1, 6), (2, 6)], [(-1, 4), (2, 8)], [(-2, 6)]], ids=str
)
def test_mixed_damage_dice(groups, bonus):
    ours, total = Dice.summed(groups, bonus), icepool.Die([bonus])
    for count, sides in groups:
        total += count @ icepool.d(sides)
    theirs = total.map(lambda each: max(each, 0))
    assert ours.mean == theirs.mean()
    assert (ours.lowest, ours.highest) == (theirs.min_outcome(), theirs.max_outcome())
    assert ours.rolled(lambda sides: sides) == max(0, sum(n * sides for n, sides in groups) + bonus)


@pytest.mark.parametrize("kw", [0, 40, 41, 42, 78, 130, 131, 132, 300])
def test_taladas(kw):
    damage = damage_die(2, 6, -4)
    for skill in (None, 0, 45, 300):
        parry = None if skill is None else taladas.WeaponParry(skill)
        odds = taladas.Attack(kw=kw, rp=36, parry=parry).odds
        die = taladas_attack(kw - 36, None if skill is None else kw - skill // 2)
        assert odds.hit == chance(die, "hit", "double")
        assert odds.double == chance(die, "double")
        assert odds.patzer == chance(die, "96-99", "100")
        assert odds.catastrophe == chance(die, "100")
        dealt = die.map(lambda outcome: {"hit": damage, "double": damage * 2}.get(outcome, 0))
        assert odds.mean_damage(Dice(2, 6, -4)) == dealt.mean()


@cache
def one_w6(kind):
    def value(first, second, third):
        chains = kind == "krit" and first >= 5 and second == first
        return PLUS_MINUS[first] * (1 + chains + (chains and third == first))

    return icepool.map(value, icepool.d6, icepool.d6, icepool.d6)


@pytest.mark.parametrize("kind", ["einfach", "krit"])
def test_the_die_of_1w6(kind):
    assert dict(value_weights(kind)) == dict(one_w6(kind).items())


def at_least(die, threshold):
    return chance(die >= threshold, True)


@pytest.mark.parametrize(
    ("kind", "tie", "step"),
    list(product(["einfach", "krit"], ["angreifer", "niemand"], ["doppelt", "dreifach"])),
)
@pytest.mark.parametrize("skill", [0, 9, 12, 15, 40])
def test_reka(skill, kind, tie, step):
    # Kurze Axt: OF +3, SP +2. Gladius and Parma: DF +3, AU +2, SP +2. Kettenhemd: WS +2.
    attacker = reka.Fighter(skill=skill, weapon=reka.WEAPONS["kurze-axt"])
    defender = reka.Fighter(
        weapon=reka.WEAPONS["gladius"], shield=reka.SHIELDS["parma"], armour=reka.ARMOUR["hamata"]
    )
    readings = Readings(wuerfel=kind, gleichstand=tie, schwer=step)
    needed = 0 if tie == "angreifer" else 1
    for defence, guard, counters in (("abwehr", 15, True), ("ausweichen", 14, False)):
        odds = reka.Exchange(
            attacker,
            defender,
            reka.Defence(defence),
            circumstances=Circumstances(readings=readings),
        ).odds
        lead = (skill + 3 + one_w6(kind)) - (guard + one_w6(kind))
        dealt = lead.map(lambda d: d + 2 if d >= needed else 0)
        taken = lead.map(lambda d: 2 - d if d < 0 else 0) * counters
        assert odds.chance(reka.Outcome.HIT) == at_least(lead, needed)
        assert odds.chance(reka.Outcome.COUNTER) == at_least(taken, 1)
        assert odds.mean_damage() == dealt.mean()
        assert odds.mean_damage(reka.Outcome.COUNTER) == taken.mean()
        assert odds.wound() == at_least(dealt, 6)
        assert odds.wound(reka.Outcome.COUNTER) == at_least(taken, 4)
        severe = at_least(dealt, 13 if step == "doppelt" else 18)
        assert odds.chance(reka.Outcome.HIT, reka.Severity.SEVERE) == severe
        assert odds.shield_break == at_least(lead, 3)


@pytest.mark.parametrize("kind", ["einfach", "krit"])
def test_reka_shaft(kind):
    # Hasta: OF +4. Gladius: DF +1.
    spear, sword = (reka.Fighter(weapon=reka.WEAPONS[name]) for name in ("hasta", "gladius"))
    odds = reka.Exchange(
        spear, sword, circumstances=Circumstances(readings=Readings(wuerfel=kind))
    ).odds
    assert odds.shaft_cut == at_least((13 + one_w6(kind)) - (16 + one_w6(kind)), 3)


@pytest.mark.parametrize("seed", range(40))
def test_taladas_under_house_numbers(seed):
    dice = random.Random(seed)
    bands = {"sehr-nah": 15, "nah": 30, "mittel": 75, "weit": 150, "sehr-weit": 300}
    house = {name: dice.randint(-100, 100) for name in (*bands, "glied", "klein")}
    house["schildfaktor"] = dice.randint(1, 10)
    band, aim, shield = dice.choice([*bands]), dice.choice(["glied", "klein"]), dice.randint(0, 9)
    reading, modifiers = dice.choice(["kw", "kw-mod", "rest"]), house[band] + house[aim]
    kw = min(max(dice.randint(30, 130) - modifiers, 0), 300)
    params = {"kw": kw, "rp": 20, "entfernung": bands[band], "gezielt": aim, "paradewurf": reading}
    params |= {"parade": "schild", "schild-vw": shield, "schaden": "2W6-4"}
    values = evaluate("treffer", params | {f"haus-{n}": v for n, v in house.items()}).values

    target = kw - 20 + modifiers
    before_parry = {"kw": kw, "kw-mod": kw + modifiers, "rest": target}[reading]
    die = taladas_attack(target, before_parry - shield * house["schildfaktor"])
    damage = damage_die(2, 6, -4)
    dealt = die.map(lambda outcome: {"hit": damage, "double": damage * 2}.get(outcome, 0))
    assert (values["zielwert"], values["chance"]) == (target, chance(die, "hit", "double"))
    assert values["schaden-mittel"] == dealt.mean()


def reka_house_numbers(dice):
    house = {name: dice.randint(-10, 0) for name in ("verteidigung", "wunde")}
    house |= {name: dice.randint(0, 10) for name in ("pferd", "anlauf")}
    house["bruch"] = dice.randint(1, 10)
    return house, {f"haus-{name}": value for name, value in house.items()}


@pytest.mark.parametrize("seed", range(40))
def test_reka_under_house_numbers(seed):
    dice = random.Random(seed)
    (house, params), kind = reka_house_numbers(dice), dice.choice(["einfach", "krit"])
    a_wounds, b_wounds, made, dodged, charge, b_rides = (
        dice.randint(0, n) for n in (2, 2, 2, 3, 2, 1)
    )
    # Kurze Axt: OF +3, SP +2. Gladius and Parma: DF +3.
    driven_back = -3 + (dodged - 1) * house["verteidigung"] if dodged else 0
    attack = 40 + 3 + a_wounds * house["wunde"] + house["pferd"] * (1 - b_rides) + driven_back
    shifts = 3 + b_wounds * house["wunde"] + made * house["verteidigung"]
    skill = min(max(attack - shifts + dice.randint(-5, 5), 0), 60)
    params |= {"a-fertigkeit": 40, "a-waffe": "kurze-axt", "a-pferd": "ja", "anlauf": charge}
    params |= {"a-wunden": a_wounds, "a-vorrunde-ausweichen": dodged, "wuerfel": kind}
    params |= {"b-fertigkeit": skill, "b-waffe": "gladius", "b-schild": "parma", "b-pferd": b_rides}
    values = evaluate(
        "schlagabtausch", params | {"b-wunden": b_wounds, "b-bisher-abwehr": made}
    ).values

    lead = (attack + one_w6(kind)) - (skill + shifts + one_w6(kind))
    dealt = lead.map(lambda d: d + 2 + charge * house["anlauf"] if d >= 0 else 0)
    assert (values["a-wert"], values["b-wert"]) == (attack, skill + shifts)
    assert (values["treffer"], values["wunde"]) == (at_least(lead, 0), at_least(dealt, 4))
    assert values["schaden-mittel"] == dealt.mean()
    assert values["schildbruch"] == at_least(lead, house["bruch"])


@pytest.mark.parametrize("seed", range(8))
def test_a_duel_under_house_numbers(seed):
    # The unarmed rider strikes first. Two wounds, or more than 8 damage, end it.
    house, params = reka_house_numbers(random.Random(seed))
    luck = one_w6("einfach") - one_w6("einfach")

    def blow(a, b, attacker):
        if max(a, b) >= 2:
            return icepool.Die([(a, b)])
        ahead = (house["pferd"] + (a - b) * house["wunde"]) * (1 if attacker == "a" else -1)

        def after(roll):
            a_wins_by = (ahead + roll) * (1 if attacker == "a" else -1)
            wounds = 2 if abs(a_wins_by) > 8 else int(abs(a_wins_by) >= 4)
            return (a, b + wounds) if a_wins_by > 0 else (a + wounds, b)

        return luck.map(after)

    def one_round(a, b):
        return blow(a, b, "a").map(lambda a, b: blow(a, b, "b"), star=True)

    end = icepool.Die([(0, 0)]).map(one_round, star=True, repeat="inf")
    fight = {"a-pferd": "ja", "a-in": 13, "bis": 2}
    wins = evaluate("duell", params | fight).values["a-sieg"]
    assert wins == chance(end.map(lambda a, b: b >= 2, star=True), True)

    sides = {"a1-pferd": "ja", "a1-in": 13, "a1-bis": 2, "b1-bis": 2}
    sides |= {f"{side}1-verteidigung": "abwehr" for side in "ab"}
    assert abs(evaluate("gefecht", params | sides).values["a-sieg"] - wins) < 0.04
