"""Tests ReKa's rules: the arena, each rule's edges and each reading."""

import pytest

from kampfregeln.rules import RuleError, Standing
from kampfregeln.rules.names import RULE_NAMES
from kampfregeln.rules.readings import Readings
from kampfregeln.rules.reka import (
    ARMOUR,
    SHIELDS,
    WEAPONS,
    Advantage,
    Circumstances,
    Cover,
    Defence,
    Exchange,
    Fighter,
    Outcome,
    Roll,
    Severity,
    Space,
    order_of_action,
)
from kampfregeln.rules.reka.die import roll_die

DODGE = Defence.AUSWEICHEN


def armed(weapon="faust", shield=None, **values):
    return Fighter(weapon=WEAPONS[weapon], shield=shield and SHIELDS[shield], **values)


def roll(faces):
    return Roll(tuple(map(int, str(faces))))


FORTUNATUS = armed("sax", skill=9)
BARBATUS = armed("breitaxt", skill=15, base_in=13, base_au=14)


def test_the_arena():
    values = [(f.in_.total, f.of.total, f.df.total) for f in (FORTUNATUS, BARBATUS)]
    assert values == [(13, 10, 9), (9, 19, 13)]
    first = Exchange(FORTUNATUS, BARBATUS, DODGE).resolve(roll(2), roll(4))
    assert (first.difference, first.outcome, first.damage) == (12 - 18, Outcome.DODGED, 0)
    second = Exchange(BARBATUS, FORTUNATUS, DODGE).resolve(roll(2), roll(4))
    assert (second.difference, second.damage, second.severity) == (5, 9, Severity.SEVERE)


def test_even_faces_add_and_odd_faces_subtract():
    assert [roll(face).value for face in range(1, 7)] == [-1, 2, -3, 4, -5, 6]


@pytest.mark.parametrize(
    ("faces", "value"), [(4, 4), (65, 6), (661, 12), (666, 18), (56, -5), (556, -10), (555, -15)]
)
def test_wuerfel_krit_chains_equal_faces(faces, value):
    throws = iter([*roll(faces).faces, 6, 6])
    rolled = roll_die("krit", throws.__next__)
    assert (rolled, rolled.value, rolled.critical) == (roll(faces), value, faces in (555, 666))


@pytest.mark.parametrize(
    ("kind", "faces"),
    [("einfach", 66), ("einfach", 7), *(("krit", faces) for faces in (6, 55, 44, 616, 6666))],
)
def test_a_roll_that_cannot_have_fallen_is_refused(kind, faces):
    exchange = Exchange(
        armed(), armed(), circumstances=Circumstances(readings=Readings(wuerfel=kind))
    )
    with pytest.raises(RuleError, match="Regel „Würfel“"):
        exchange.resolve(roll(2), roll(faces))


def test_on_equal_rolls_the_higher_in_goes_first():
    fighters = [("a", 10, 4), ("b", 12, 2), ("c", 9, 6), ("d", 12, 2)]
    places = order_of_action(fighters, lambda f: f[1], lambda f: roll(f[2]))
    assert [(p.rank, p.entry[0]) for p in places] == [(1, "c"), (2, "b"), (2, "d"), (4, "a")]


@pytest.mark.parametrize(
    ("fighter", "steps"),
    [
        (armed(base_in=13), (4, 13)),
        (armed(base_in=11), (4, 11)),
        (armed("arcus"), (4, 12)),
        (armed("gladius", "scutum", armour=ARMOUR["squamata"]), (2, 7)),
        (armed("breitaxt", base_in=2), (0, 0)),
    ],
)
def test_only_penalties_change_the_steps(fighter, steps):
    assert (fighter.walking_steps, fighter.running_steps) == steps


def test_wounds_spare_in_and_armour_raises_ws():
    f = armed(wounds=2, armour=ARMOUR["segmentata"])
    assert [value.total for value in (f.of, f.df, f.au, f.in_, f.ws)] == [6, 6, 6, 12, 6]


@pytest.mark.parametrize("defence", Defence)
def test_gleichstand(defence):
    hit = Exchange(armed("spatha"), armed(), defence).result(0)
    tie = Exchange(
        armed("spatha"),
        armed(),
        defence,
        circumstances=Circumstances(readings=Readings(gleichstand="niemand")),
    )
    assert (hit.outcome, hit.damage) == (Outcome.HIT, 3)
    assert (tie.result(0).outcome, tie.result(0).damage) == (Outcome.TIE, 0)


@pytest.mark.parametrize(
    ("reading", "penalties"),
    [("gemeinsam", [0, 0, -3, -6, -9]), ("getrennt", [0, 0, -3, -3, -6])],
)
def test_mehrfach(reading, penalties):
    guards = [
        Exchange(
            armed(),
            armed(),
            DODGE if made % 2 else Defence.ABWEHR,
            circumstances=Circumstances(
                abwehr_made=(made + 1) // 2,
                ausweichen_made=made // 2,
                readings=Readings(mehrfach=reading),
            ),
        ).guard.total
        for made in range(5)
    ]
    assert [guard - 12 for guard in guards] == penalties


def test_the_first_defence_of_a_kind_is_free_whenever_it_comes():
    assert (
        Exchange(armed(), armed(), DODGE, circumstances=Circumstances(abwehr_made=4)).guard.total
        == 12
    )


@pytest.mark.parametrize(("reading", "severe"), [("doppelt", 9), ("dreifach", 12)])
def test_schwer(reading, severe):
    exchange = Exchange(
        armed(), armed(), circumstances=Circumstances(readings=Readings(schwer=reading))
    )
    found = [exchange.result(damage).severity for damage in (3, 4, severe - 1, severe)]
    assert found == [Severity.NONE, Severity.WOUND, Severity.WOUND, Severity.SEVERE]


@pytest.mark.parametrize(
    ("attacker", "defender", "outcome", "damage"),
    [
        ("sax", "spatha", Outcome.COUNTER, 5),
        ("hasta", "spatha", Outcome.WARDED_OFF, 0),
        ("hasta", "falx", Outcome.COUNTER, 5),
        ("sax", "arcus", Outcome.WARDED_OFF, 0),
    ],
)
def test_a_won_abwehr(attacker, defender, outcome, damage):
    result = Exchange(armed(attacker), armed(defender)).result(-2)
    assert (result.outcome, result.damage) == (outcome, damage)


@pytest.mark.parametrize("weapon", ["aikido", "falcata"])
def test_the_damage_working_adds_up_to_the_damage(weapon):
    exchange = Exchange(armed(weapon, mounted=True), armed("gladius"))
    for result, _ in exchange.odds.weights:
        assert exchange.damage_working(result).total == result.damage >= 0


def test_cutting_a_shaft():
    def may_cut(weapon="gladius", difference=-3, defence=None, **options):
        return (
            Exchange(armed("hasta"), armed(weapon), defence, Circumstances(**options))
            .result(difference)
            .may_cut_shaft
        )

    assert may_cut()
    assert not may_cut(difference=-2)
    assert not may_cut("keule")
    assert not may_cut(iron_shaft=True)
    assert not may_cut(defence=DODGE)


def test_breaking_a_shield():
    def may_break(weapon, shield="parma", difference=3, defence=None, **options):
        exchange = Exchange(armed(weapon), armed("sax", shield), defence, Circumstances(**options))
        return exchange.result(difference).may_break_shield

    assert may_break("breitaxt")
    assert may_break("breitaxt", defence=DODGE)
    assert may_break("kurze-axt", thrown=True)
    assert may_break("pilum", thrown=True)
    assert not may_break("pilum")
    assert not may_break("breitaxt", difference=2)
    assert not may_break("breitaxt", shield=None)


@pytest.mark.parametrize(
    ("weapon", "a_rides", "b_rides", "shift"),
    [
        ("sax", True, False, 3),
        ("sax", False, True, -3),
        ("sax", True, True, 0),
        ("hasta", False, True, 0),
        ("hasta", True, True, 3),
        ("arcus", True, False, 0),
        ("arcus", False, True, 0),
    ],
)
def test_riders(weapon, a_rides, b_rides, shift):
    exchange = Exchange(armed(weapon, mounted=a_rides), armed(mounted=b_rides))
    assert exchange.attack.total - armed(weapon).of.total == shift


def test_a_charge_adds_to_the_damage_but_not_to_the_difference():
    charge = Exchange(
        armed("kurze-axt", mounted=True),
        armed("sax", "parma"),
        circumstances=Circumstances(charge_rounds=2),
    )
    assert (charge.result(1).damage, charge.result(1).may_break_shield) == (1 + 2 + 6, False)


@pytest.mark.parametrize(
    ("attempt", "rule"),
    [
        (lambda: armed("breitaxt", "parma"), "R10"),
        (lambda: Exchange(armed("sax"), armed(), circumstances=Circumstances(thrown=True)), "R10"),
        (lambda: Exchange(armed("funda"), armed(), Defence.ABWEHR), "R7"),
        (
            lambda: Exchange(
                armed("pilum"), armed(), Defence.ABWEHR, circumstances=Circumstances(thrown=True)
            ),
            "R7",
        ),
        (lambda: Exchange(armed(), armed(), circumstances=Circumstances(charge_rounds=1)), "R13"),
        (
            lambda: Exchange(
                armed("arcus", mounted=True), armed(), circumstances=Circumstances(charge_rounds=1)
            ),
            "R13",
        ),
    ],
)
def test_an_impossible_combination_names_its_rule(attempt, rule):
    with pytest.raises(RuleError, match=RULE_NAMES[rule]) as refused:
        attempt()
    assert refused.value.rule == rule


def test_vorschlaege_are_marked_in_the_working():
    exchange = Exchange(
        armed("spatha", space=Space.NARROW, retraining=2),
        armed("kurze-axt", space=Space.NONE, cover=Cover.CHEST),
        DODGE,
        circumstances=Circumstances(
            attacker_dodged_last_round=2, dodge_bonus=True, advantage=Advantage.CIRCLE
        ),
    )

    def proposed(working):
        return {term.rule: term.amount for term in working if term.standing is Standing.VORSCHLAG}

    assert proposed(exchange.attack) == {"V1": -3, "V3": -6, "V4": 3, "V5": -2}
    assert proposed(exchange.guard) == {"V1": -6, "V2": 6, "V3": 6}
    assert (exchange.attack.total, exchange.guard.total) == (4, 18)


@pytest.mark.parametrize(
    ("winner", "loser"), [("gladius", "breitaxt"), ("breitaxt", "hasta"), ("hasta", "gladius")]
)
def test_the_circle_of_relative_weapons(winner, loser):
    assert (
        Exchange(
            armed(winner), armed(loser), circumstances=Circumstances(advantage=Advantage.CIRCLE)
        ).lead
        == 3
    )
    assert (
        Exchange(
            armed(loser), armed(winner), circumstances=Circumstances(advantage=Advantage.CIRCLE)
        ).lead
        == -3
    )
