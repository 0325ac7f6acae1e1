"""Tests the simulation against exact duels, the Spieltisch's rules and fights with a known end.

Estimates may be four standard errors off. All dice are seeded, so a test that passes stays passed.
"""

import tracemalloc
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from random import Random
from statistics import fmean, pvariance

import pytest

from kampfregeln.rules.dice import Dice
from kampfregeln.rules.gefecht import MOST_ROUNDS, Group, Side, Simulation, Targeting, reka, taladas
from kampfregeln.rules.readings import Readings
from kampfregeln.rules.reka import (
    ARMOUR,
    SHIELDS,
    WEAPONS,
    Advantage,
    Circumstances,
    Cover,
    Defence,
    Fighter,
    Outcome,
    Severity,
    Space,
)
from kampfregeln.rules.reka.duel import Duel
from kampfregeln.rules.taladas import Attack
from kampfregeln.rules.taladas.character import Character
from tests.rules.table_fight import TableFight

ERRORS = 4
ODD_READINGS = Readings(
    wuerfel="krit", gleichstand="niemand", mehrfach="getrennt", schwer="dreifach"
)


def soldier(limit, damage, kw=50, rp=0, mu=50, attacks=1):
    return taladas.Member(limit, damage, kw, Character(rp=rp, mu=mu, attacks=attacks))


def armed(weapon, shield=None, armour=None, **more):
    return Fighter(
        weapon=WEAPONS[weapon], shield=SHIELDS.get(shield), armour=ARMOUR.get(armour), **more
    )


def side(*groups, focused=False):
    targeting = Targeting.FOCUSED if focused else Targeting.SPREAD
    return Side(tuple(Group(member, size) for size, member in groups), targeting)


def agree(exact, samples):
    return abs(fmean(samples) - exact) <= ERRORS * sqrt(pvariance(samples) / len(samples))


def wins_of(tally):
    return [1] * tally.a_wins + [0] * (tally.fights - tally.a_wins)


DUELS = {
    "shield": Duel(armed("gladius", "scutum"), armed("falcata"), until=2),
    "equal IN": Duel(armed("hasta"), armed("kurze-axt")),
    "dodging": Duel(armed("keule", base_au=15), armed("hasta"), Defence.AUSWEICHEN, until=3),
    "armour": Duel(armed("sax", None, "hamata"), armed("pugio", "parma", "squamata"), until=4),
    "wounds": Duel(armed("spatha", skill=18, wounds=2), armed("sax", wounds=1), until=2),
    "rider": Duel(
        armed("spatha", mounted=True),
        armed("falx"),
        until=2,
        circumstances=Circumstances(readings=ODD_READINGS),
    ),
    "circle": Duel(
        armed("spatha"),
        armed("kurze-axt"),
        until=2,
        circumstances=Circumstances(advantage=Advantage.CIRCLE),
    ),
    "advantage": Duel(
        armed("pugio", skill=14),
        armed("sax"),
        until=2,
        circumstances=Circumstances(advantage=Advantage.B3),
    ),
}


@pytest.mark.parametrize("duel", DUELS.values(), ids=DUELS)
def test_one_against_one_is_the_duel(duel):
    a, b = (
        side((1, reka.Member(fighter, fighter.wounds + duel.until, defence)))
        for fighter, defence in ((duel.a, duel.a_defence), (duel.b, duel.b_defence))
    )
    tally = Simulation(reka.Gefecht(a, b, duel.circumstances)).play(10_000)
    assert agree(duel.odds.a_wins, wins_of(tally))
    assert agree(duel.odds.mean_rounds, [*tally.rounds.elements()])


def test_one_against_one_in_taladas_is_a_race_of_two_attacks():
    """A hit takes the one out, but the other only on a natural 1, or the second time."""
    first, second = Attack(60, 20).odds, Attack(45, 30).odds
    a, b = soldier(5, Dice(0, 0, 3), 60, 30, 70), soldier(6, Dice(0, 0, 5), 45, 20)
    survives = 1 - second.hit
    second_hit = first.hit / (1 - (1 - first.hit) * survives)
    at_once = first.double + (first.hit - first.double) * survives * second_hit
    tally = Simulation(taladas.Gefecht(side((1, a)), side((1, b)))).play(20_000)
    assert agree(at_once / (1 - (1 - first.hit) * survives), wins_of(tally))


LEGIONARY = reka.Member(armed("gladius", "scutum", "hamata"))
ARCHER = reka.Member(armed("arcus", skill=14, cover=Cover.HIP), 2)
BANDIT = reka.Member(armed("sax"), 2)
AXE = reka.Member(armed("kurze-axt", space=Space.NARROW, wounds=1, skill=16), 3, Defence.ABWEHR)
KNIGHT = soldier(16, Dice(1, 8, 1), kw=85, rp=30, attacks=2)
KOBOLD = soldier(5, Dice(2, 4, -1), kw=65, rp=10)
CROWDS = {
    "spread": reka.Gefecht(side((1, ARCHER), (1, LEGIONARY)), side((3, BANDIT), (1, AXE))),
    "focused": reka.Gefecht(
        side((1, LEGIONARY), (1, ARCHER), focused=True),
        side((1, AXE), (2, BANDIT), focused=True),
        Circumstances(advantage=Advantage.A3, readings=ODD_READINGS),
    ),
    "taladas": taladas.Gefecht(side((1, KNIGHT)), side((4, KOBOLD))),
    "taladas focused": taladas.Gefecht(
        side((1, KOBOLD), (1, KNIGHT)), side((4, KOBOLD), focused=True)
    ),
}


@pytest.mark.parametrize("gefecht", CROWDS.values(), ids=CROWDS)
def test_small_fights_end_as_at_the_spieltisch(gefecht):
    dice, tally = Random(1), Simulation(gefecht).play(20_000)
    fights = [TableFight(gefecht, dice).played() for _ in range(400)]
    won = [all(each.hero for each in fight.standing) for fight in fights]
    assert agree(tally.a_wins / tally.fights, [*map(int, won)])
    assert agree(fmean(tally.rounds.elements()), [fight.round for fight in fights])
    group_of = gefecht.group_of_each
    for group in range(len(gefecht.groups)):
        fallen = [sum(f.out for f in each.fighters if group_of[f.id] == group) for each in fights]
        assert agree(tally.fallen_by_group[group] / tally.fights, fallen)


HARMS = [(o, s) for o in (Outcome.HIT, Outcome.COUNTER) for s in (Severity.SEVERE, Severity.WOUND)]


@pytest.mark.parametrize(
    "gefecht",
    [
        CROWDS["spread"],
        CROWDS["focused"],
        reka.Gefecht(
            side((1, reka.Member(armed("gladius", "scutum", skill=24, base_au=22), 5))),
            side((7, BANDIT)),
        ),
    ],
)
def test_every_attack_has_exactly_the_odds_of_the_spieltisch(gefecht):
    """Whatever the dice do there, the very edge of that result's chance must do here."""
    dice, luck, rounds, seen = Random(2), [], [], set()
    melee = gefecht.melee(lambda: luck[-1])

    def watch(strike, result, after):
        if rounds[-1:] != [after.round]:
            rounds.append(after.round)
            melee.begin_round(after.round)
        edges = [0, *accumulate(strike.exchange.odds.chance(*harm) for harm in HARMS), 1]
        harm = (result.outcome, result.severity)
        band = HARMS.index(harm) if harm in HARMS else len(HARMS)
        luck.append(dice.choice([edges[band] + 1e-9, edges[band + 1] - 1e-9]))
        fallen = [(each.id, 0) for each in strike.fight.standing if after[each.id].out]
        assert melee.attack(strike.attacker.id, strike.target, 1) == next(iter(fallen), None)
        seen.add(band)

    for _ in range(60):
        melee.begin()
        rounds.clear()
        TableFight(gefecht, dice, watch).played()
    assert len(seen) == len(HARMS) + 1


def test_a_bow_shoots_in_every_other_round():
    deadly = reka.Member(armed("arcus", skill=60))
    harmless = reka.Member(armed("faust", skill=0))
    tally = Simulation(reka.Gefecht(side((1, deadly)), side((3, harmless)))).play(50)
    assert tally.rounds == {5: 50}


def test_a_counter_can_end_the_fight():
    master, pupil = reka.Member(armed("spatha", skill=60, base_in=0)), reka.Member(armed("faust"))
    tally = Simulation(reka.Gefecht(side((1, master)), side((1, pupil), (4, pupil)))).play(50)
    assert (tally.rounds, tally.a_wins) == ({1: 50}, 50)


def test_attacks_that_are_left_go_to_the_next_foe():
    whirlwind = soldier(1, Dice(0, 0, 1), kw=300, attacks=20)
    straw = soldier(1, Dice(0, 0, 0))
    tally = Simulation(taladas.Gefecht(side((1, whirlwind)), side((10, straw)))).play(50)
    assert (tally.rounds, tally.a_wins) == ({1: 50}, 50)


@pytest.mark.parametrize(("focused", "first_falls"), [(True, 1), (False, Fraction(1, 3))])
def test_who_is_attacked_first(focused, first_falls):
    """He fells one of three before they fell him."""
    killer = armed("spatha", skill=60, base_au=0)
    first = reka.Member(armed("spatha", skill=60, base_au=0, base_in=20), 1, Defence.AUSWEICHEN)
    foe = reka.Member(killer, 1, Defence.AUSWEICHEN)
    gefecht = reka.Gefecht(side((1, first), focused=focused), side((1, foe), (2, foe)))
    fell = Simulation(gefecht).play(3000).fallen_by_group[1]
    assert agree(first_falls, [1] * fell + [0] * (3000 - fell))


def test_playing_in_parts_gives_the_same_tally():
    for gefecht in CROWDS.values():
        in_parts = Simulation(gefecht)
        for part in (1, 0, 99, 200):
            in_parts.play(part)
        assert in_parts.tally == Simulation(gefecht).play(300)


@pytest.mark.parametrize(
    "gefecht",
    [
        reka.Gefecht(*[side((15, reka.Member(armed("faust", base_ws=60))))] * 2),
        taladas.Gefecht(*[side((15, soldier(999, Dice(1, 6, -6), attacks=20)))] * 2),
    ],
)
def test_those_who_cannot_hurt_each_other_stop_after_two_rounds(gefecht, monkeypatch):
    melee, begun = type(gefecht.melee(Random(0).random)), []
    begin_round = melee.begin_round
    monkeypatch.setattr(melee, "begin_round", lambda s, n: begun.append(n) or begin_round(s, n))
    tally = Simulation(gefecht).play(10)
    assert (tally.rounds, tally.a_wins, tally.b_wins) == ({MOST_ROUNDS: 10}, 0, 0)
    assert begun == [1, 2] * 10


def test_a_crowd_wounds_whom_one_alone_cannot():
    """R8 makes it possible, so this is no stalemate."""
    wall, fist = reka.Member(armed("faust", base_ws=20), 1), reka.Member(armed("faust", base_ws=60))
    tallies = [Simulation(reka.Gefecht(side((1, wall)), side((n, fist)))).play(20) for n in (1, 9)]
    assert [tally.b_wins for tally in tallies] == [0, 20]


def test_a_slow_fight_is_open_after_the_last_round():
    slow = soldier(999, Dice(0, 0, 1))
    assert Simulation(taladas.Gefecht(*[side((1, slow))] * 2)).play(5).rounds == {MOST_ROUNDS: 5}


def test_more_fights_take_no_more_memory():
    simulation = Simulation(CROWDS["spread"])
    simulation.play(3000)
    tracemalloc.start()
    simulation.play(3000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000


@pytest.mark.parametrize("sizes", [((15,), (16,)), ((1,), ()), ((1, 0), (1,))])
def test_impossible_sides_are_refused(sizes):
    with pytest.raises(ValueError, match="Kämpfer"):
        reka.Gefecht(*(side(*((n, BANDIT) for n in each)) for each in sizes))
