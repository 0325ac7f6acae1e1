"""Tests every claim that the Taktik page makes in words against the numbers.

A claim fails when its sentence leaves the page, and when the numbers stop agreeing with it.
"""

import re
from dataclasses import replace
from fractions import Fraction
from html import unescape
from itertools import pairwise, product

import pytest

from kampfregeln import evaluate
from kampfregeln.calculators.links import evaluate_link, link_to
from kampfregeln.publish.markdown import taktik
from kampfregeln.publish.markdown.blocks import CalculatorBlock, split
from kampfregeln.publish.markdown.examples import read_example
from kampfregeln.publish.markdown.tables import TABLES, gefecht
from kampfregeln.publish.markdown.taktik import ARMS, mean_wins, wins
from kampfregeln.rules.reka import (
    SHIELDS,
    WEAPONS,
    Advantage,
    Circumstances,
    Defence,
    Fighter,
    Outcome,
    Trait,
)
from kampfregeln.rules.reka.duel import Duel, Side
from kampfregeln.rules.reka.duel.comparison import loadouts
from kampfregeln.rules.reka.fighter import severe_from
from kampfregeln.rules.reka.proposals import CIRCLE
from tests.support.paths import ROOT

PAGE = (ROOT / "docs/reka/taktik.md").read_text(encoding="utf-8")
PROSE = re.sub(r"\*\*|\[|\]\([^)]*\)", "", PAGE)
HALF = Fraction(1, 2)
HASTA, PILUM, BREITAXT, KURZE_AXT = map(WEAPONS.get, ("hasta", "pilum", "breitaxt", "kurze-axt"))


def says(*sentences):
    assert [sentence for sentence in sentences if sentence not in PROSE] == []


def holding(weapon, **more):
    return Fighter(weapon=weapon, **more)


def beats(weapon):
    return {foe for foe in ARMS if wins(holding(weapon), foe) > HALF}


def family(trait):
    return {weapon for weapon in ARMS if weapon.has(trait)}


def first_strikes(fighter):
    """How many of the field strike before this fighter."""
    return sum(Duel(fighter, holding(foe)).first is Side.B for foe in ARMS)


@pytest.fixture(scope="module")
def scene():
    blocks = (part for part in split(PAGE.splitlines()) if isinstance(part, CalculatorBlock))
    return {example.id: example for example in map(read_example, blocks)}


def test_the_field():
    says("alle elf Waffen")
    assert len(ARMS) == 11


def test_the_spear_is_best_and_the_broad_axe_worst():
    says("Der Speer gewinnt am häufigsten, die Breitaxt am seltensten, wenn die erste Wunde")
    order = taktik.by_strength(ARMS)
    assert (order[0], order[-1]) == (HASTA, BREITAXT)


def test_the_first_strike():
    says(
        "Der erste Schlag zählt umso mehr, je weiter der OF über dem DF liegt",
        "OF und DF sind gleich, und der Konter verwundet so oft wie der Angriff",
    )
    worth = {weapon: wins(holding(weapon, base_in=13), weapon) for weapon in ARMS}
    for one, other in product(ARMS, ARMS):
        assert worth[one] > worth[other] or one.of - one.df <= other.of - other.df
    gladius = WEAPONS["gladius"]
    odds = Duel(holding(gladius), holding(gladius)).openings[0].odds
    assert (gladius.of, odds.wound()) == (gladius.df, odds.wound(Outcome.COUNTER))
    assert worth[gladius] == HALF


def test_who_beats_whom():
    says(
        "ist gegen jede andere Waffe im Vorteil, außer gegen den Wurfspeer",
        "Der schlägt als einzige Waffe vor ihm zu",
        "ist sogar gegen alle anderen im Vorteil, wenn auch gegen das Kurzschwert nur knapp",
        "Die Breitaxt schlägt immer zuletzt zu und ist bis zur ersten Wunde gegen alle im Nachteil",
    )
    assert beats(HASTA) == set(ARMS) - {HASTA, PILUM}
    assert [foe for foe in ARMS if Duel(holding(HASTA), holding(foe)).first is Side.B] == [PILUM]
    assert beats(PILUM) == set(ARMS) - {PILUM}
    assert wins(holding(PILUM), WEAPONS["gladius"]) < Fraction(52, 100)
    assert first_strikes(holding(BREITAXT)) == len(ARMS) - 1
    assert all(BREITAXT in beats(foe) for foe in ARMS if foe is not BREITAXT)


def test_longer_fights():
    says(
        "büßt der Wurfspeer am meisten ein, und die Breitaxt holt am meisten auf",
        "Bis zur dritten Wunde schlägt sie Dolch, Langmesser, Wurfspeer und Keule. Der Speer",
    )
    beaten = {foe.id for foe in ARMS if wins(holding(BREITAXT), foe, until=3) > HALF}
    assert beaten == {"pugio", "sax", "pilum", "keule"}
    long = {weapon: mean_wins(holding(weapon), until=taktik.LONG_FIGHT) for weapon in ARMS}
    gains = sorted(ARMS, key=lambda weapon: long[weapon] - mean_wins(holding(weapon)))
    assert (gains[0], gains[-1], max(long, key=long.get)) == (PILUM, BREITAXT, HASTA)


def test_shields():
    says(
        "Ein Schild schützt, kostet aber IN",
        "Der Turmschild (Scutum) ist meist die beste Wahl",
        "Nur Wurfspeer und Kurze Axt fahren ohne Schild am besten",
        "Mit Schild schlagen sie seltener zuerst zu",
    )
    assert all(shield.df > 0 > shield.in_ for shield in SHIELDS.values())
    for weapon in set(ARMS) - family(Trait.TWO_HANDED):
        best = max([None, *SHIELDS.values()], key=lambda s: mean_wins(holding(weapon, shield=s)))
        assert best == (None if weapon in (PILUM, KURZE_AXT) else SHIELDS["scutum"])
    for weapon, shield in product((PILUM, KURZE_AXT), SHIELDS.values()):
        led = [
            sum(Duel(holding(weapon, shield=held), holding(foe)).first is Side.A for foe in ARMS)
            for held in (None, shield)
        ]
        assert led[1] < led[0]


def test_abwehr_is_never_worse_at_the_same_value():
    says("solange dein AU nicht über deinem DF liegt", "Ist dein DF mindestens so hoch wie dein AU")
    for weapon, foe, behind in product(ARMS, ARMS, (0, 1)):
        fighter = holding(weapon, base_au=holding(weapon).df.total - behind)
        assert wins(fighter, foe) >= wins(fighter, foe, Defence.AUSWEICHEN)


def test_dodging_needs_a_lead():
    says("wenn dein AU ein bis drei Punkte über deinem DF liegt")
    leads = {taktik.dodging_pays_from(weapon) - holding(weapon).df.total for weapon in ARMS}
    assert leads == {1, 2, 3}


def test_without_a_counter_the_higher_value_is_better():
    says("Kannst du nicht kontern, nimm den höheren Wert")
    long = family(Trait.VERY_LONG)
    for weapon, foe, lead in product(set(ARMS) - long, long, (-1, 0, 1)):
        fighter = holding(weapon, base_au=holding(weapon).df.total + lead)
        gain = wins(fighter, foe, Defence.AUSWEICHEN) - wins(fighter, foe)
        assert gain * lead >= 0 and (lead or not gain)


def test_the_circle():
    says(
        "Schwert, Axt und Speer bilden keinen Kreis",
        "Beide Speere schlagen alle Schwerter, aber auch beide Äxte",
        "Die Schwerter schlagen die Breitaxt und unterliegen der Kurzen Axt",
        "Erst mit relativen Waffen gilt der Kreis in jeder Paarung",
    )
    swords, axes, spears = map(family, (Trait.SWORD, Trait.AXE, Trait.SPEAR))
    assert (axes, spears) == ({BREITAXT, KURZE_AXT}, {HASTA, PILUM})
    assert all(swords | axes <= beats(spear) for spear in spears)
    assert all(BREITAXT in beats(sword) for sword in swords) and swords <= beats(KURZE_AXT)
    for ours, theirs in CIRCLE:
        assert min(taktik.family_duels(ours, theirs, Advantage.CIRCLE)) > HALF


def test_another_circle():
    says("Der Dolch schlägt das Langmesser", "das Langmesser das Haumesser", "Haumesser den Dolch")
    for ours, theirs in (("pugio", "sax"), ("sax", "falcata"), ("falcata", "pugio")):
        assert WEAPONS[theirs] in beats(WEAPONS[ours])


def test_what_is_simply_worse():
    found = {item.id: [rival.id for rival in rivals] for item, rivals in taktik.outclassed()}
    assert found == {
        "sax": ["gladius"],
        "keule": ["falcata", "pilum"],
        "squamata": ["hamata", "segmentata"],
        "hamata": ["segmentata"],
    }
    assert "Kurzschwert: DF\u00a0+1" in TABLES["taktik-unterlegen"]("")


def test_the_spear_does_better_than_the_broad_axe_up_to_the_first_wound():
    says(
        "den höchsten Schaden austeilt",
        "Bis zur ersten Wunde fährst du mit dem Speer trotzdem besser, gegen jede Nahkampfwaffe",
        "Gegen den Wurfspeer ist dann die Breitaxt die bessere Wahl",
    )
    for until in (2, 3, 4):
        assert wins(holding(BREITAXT), PILUM, until=until) > wins(
            holding(HASTA), PILUM, until=until
        )
    assert all(BREITAXT.sp > weapon.sp for weapon in WEAPONS.values() if weapon is not BREITAXT)
    for weapon, shield in loadouts(WEAPONS.values(), list(SHIELDS.values())):
        spear, axe = (Duel(holding(w), holding(weapon, shield=shield)) for w in (HASTA, BREITAXT))
        assert spear.odds.a_wins > axe.odds.a_wins


def test_each_cell_of_the_heat_map_opens_the_duel_it_shows():
    pattern = r'<td data-heat="(\d)"><a href="([^"]+)" aria-label="([^"]+)">(\d+)</a>'
    cells, shades = re.findall(pattern, TABLES["taktik-duelle"]("")), []
    assert len({link for _, link, _, _ in cells}) == len(ARMS) ** 2
    for shade, link, label, points in cells:
        duel = evaluate_link(unescape(link))[0].duel
        assert abs(100 * duel.odds.a_wins - int(points)) <= HALF
        assert label == f"{points} %: {duel.a.weapon.name} gegen {duel.b.weapon.name}"
        shades.append((duel.odds.a_wins, shade))
    in_order = [shade for _, shade in sorted(shades)]
    assert in_order == sorted(in_order) and set(in_order) == set("01234")


def test_the_legionarys_round(scene):
    says(
        "Seine drei Gegner sind alle vor ihm dran",
        "Nur diesen Angriff kann Marcus kontern",
        "Das ist der größere Sprung",
        "Er schlägt den Schaft durch",
        "spaltet den Schild",
    )
    people = [scene[name].answer for name in ("iberer", "gallier", "germanin", "marcus")]
    initiatives = [person.values["in"] for person in people]
    assert initiatives == sorted(set(initiatives), reverse=True)
    steps = [scene[name] for name in ("falcata", "hasta", "wurfaxt")]
    exchanges = [step.answer.exchange for step in steps]
    assert [exchange.can_counter for exchange in exchanges] == [True, False, False]
    assert [(e.circumstances.abwehr_made, e.circumstances.ausweichen_made) for e in exchanges] == [
        (0, 0),
        (1, 0),
        (2, 0),
    ]
    _, spear, axe = exchanges
    saved = spear.odds.wound() - replace(spear, defence=Defence.AUSWEICHEN).odds.wound()
    says("{{ wurfaxt.wunde b-bisher-abwehr=1 b-bisher-ausweichen=1 }}")
    second_dodge = replace(axe, circumstances=Circumstances(abwehr_made=1, ausweichen_made=1))
    assert second_dodge.odds.wound() - axe.odds.wound() > saved > 0
    assert "Schaft durchschlagen" in steps[1].answer.outcome
    assert "Schild zerstören" in steps[2].answer.outcome
    last = scene["stoss"].answer.exchange
    assert last.attacker == replace(axe.defender, shield=None)
    assert last.defender == replace(exchanges[0].attacker, wounds=1)
    assert last.defender.au.total > last.defender.df.total


def test_the_riders_charge(scene):
    says(
        "Der Speerkämpfer hat die höhere IN",
        "Für den Schaftbruch ist das zu knapp",
        "ohne Rüstung jeder Treffer das Ende",
        "Ohne Anlauf stünde es gut für den Speer",
    )
    thrust, charge = scene["speer"].answer, scene["sturm"].answer.exchange
    assert thrust.exchange.sides == charge.sides[::-1]
    assert Duel(*thrust.exchange.sides).first is Side.A
    assert "Schaft durchschlagen" not in thrust.outcome
    assert charge.defender.au.total > charge.defender.df.total
    assert charge.result(0).outcome is Outcome.HIT
    assert charge.result(0).damage >= severe_from(charge.defender.ws.total, "doppelt")
    standing = {"a-waffe": "hasta", "b-waffe": "spatha", "b-pferd": "ja"}
    assert evaluate("duell", standing).values["a-sieg"] > Fraction(3, 5)


def test_every_step_of_the_examples_opens_in_the_calculator(scene):
    steps = [example for example in scene.values() if example.calculator == "schlagabtausch"]
    assert len(steps) == 6
    assert all(step.visible or f"]({{{{ {step.id}.link }}}})" in PAGE for step in steps)


def legion(gear, weapon, foes=8):
    return evaluate("gefecht", gefecht.scene(gear, weapon, foes))


FULL = next(iter(gefecht.GEAR))


@pytest.mark.slow
def test_each_number_of_foes_is_the_least_that_wins():
    says("ab wie vielen Gegnern die Legion mehr als jeden zweiten Kampf verliert")
    cells = re.findall(r'href="([^"]+)"[^>]*>(\d+)<', TABLES["taktik-legion"](""))
    for (gear, weapon), (link, foes) in zip(
        product(gefecht.GEAR, gefecht.FOES), cells, strict=True
    ):
        foes = int(foes)
        assert unescape(link) == link_to(
            "gefecht", gefecht.scene(gear, weapon, foes) | {"staffel": "b1"}
        )
        fewer, enough = (legion(gear, weapon, n).values["b-sieg"] for n in (foes - 1, foes))
        assert fewer <= HALF < enough


def test_what_it_takes_to_beat_the_legion(scene):
    says(
        "Gegen die volle Ausrüstung brauchen alle drei eine Überzahl",
        "also doppelt so viele",
        "Von den Bogenschützen genügen zwölf, von den Speerkämpfern etwa zehn",
    )
    needed = {weapon: gefecht.needed(FULL, weapon) for weapon in gefecht.FOES}
    assert needed == {"spatha": 2 * gefecht.LEGIONARIES, "arcus": 12, "hasta": 10}
    assert scene["legion"].presets == gefecht.scene(FULL, "spatha", needed["spatha"])
    links = [f"b1-anzahl={needed[weapon]} b1-waffe={weapon}" for weapon in ("arcus", "hasta")]
    assert all(link in PAGE for link in links)


def test_the_shield_counts_for_more_than_the_armour():
    says(
        "Schild und Rüstung machen die Legion stark, der Schild noch mehr als die Rüstung",
        "Ohne Schild genügen etwa sechs Gallier weniger, ohne Rüstung etwa vier",
        "Auch gegen Speere und Bogen liegt der Schild vorn",
        "Das Kurzschwert allein genügt nicht",
    )
    full, shield, armour, _ = (gefecht.needed(gear, "spatha") for gear in gefecht.GEAR)
    assert (full - armour, full - shield) == (6, 4)
    assert f"b1-anzahl={armour} a1-schild= " in PAGE and f"b1-anzahl={shield} a1-ruestung= " in PAGE
    for weapon in gefecht.FOES:
        chances = [legion(gear, weapon).wins for gear in gefecht.GEAR]
        for better, worse in pairwise(chances):
            assert 100 * (better.seen - worse.seen) > better.margin + worse.margin
        assert chances[-1].seen < HALF < chances[0].seen
