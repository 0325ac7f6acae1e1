"""Tests the duel's solver against two slower ways to the same numbers."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import islice, product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kampfregeln.rules import RuleError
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
    Item,
    Outcome,
    Roll,
    Severity,
    Space,
    Trait,
)
from kampfregeln.rules.reka.duel import Duel, Side
from kampfregeln.rules.reka.duel.chain import Chain
from kampfregeln.rules.reka.duel.comparison import Comparison, Loadout, armed, loadouts
from kampfregeln.rules.reka.exchange import PLAIN

LOADOUTS = list(loadouts(WEAPONS.values(), list(SHIELDS.values())))
seeded = settings(max_examples=30, derandomize=True, database=None, deadline=None)


@st.composite
def fighters(draw):
    weapon, shield = draw(st.sampled_from(LOADOUTS))
    near_ordinary = st.integers(9, 16)
    return Fighter(
        skill=draw(near_ordinary),
        base_in=draw(st.integers(11, 13)),
        base_au=draw(near_ordinary),
        base_ws=draw(st.integers(2, 6)),
        weapon=weapon,
        shield=shield,
        armour=draw(st.sampled_from([None, *ARMOUR.values()])),
        mounted=draw(st.booleans()),
        wounds=draw(st.integers(0, 1)),
        space=draw(st.sampled_from(Space)),
        cover=draw(st.sampled_from([Cover.NONE, Cover.HIP])),
        retraining=draw(st.integers(0, 1)),
    )


def duels(dice=("einfach", "krit"), longest=4):
    readings = st.builds(
        Readings,
        wuerfel=st.sampled_from(dice),
        gleichstand=st.sampled_from(["angreifer", "niemand"]),
        schwer=st.sampled_from(["doppelt", "dreifach"]),
    )
    defence, advantage = st.sampled_from(Defence), st.none() | st.sampled_from(Advantage)
    until = st.integers(1, longest)
    circumstances = st.builds(PLAIN._replace, advantage=advantage, readings=readings)
    return st.builds(Duel, fighters(), fighters(), defence, defence, until, circumstances)


def played_attack(duel):
    """One attack, by resolving all 36 pairs of faces. A state is both sides' new wounds."""

    @cache
    def attack(state, side):
        if max(state) >= duel.until:
            return [state] * 36
        pair = [
            replace(f, wounds=f.wounds + n) for f, n in zip((duel.a, duel.b), state, strict=True)
        ]
        advantage = duel.circumstances.advantage
        exchange = Exchange(
            pair[side],
            pair[1 - side],
            (duel.b_defence, duel.a_defence)[side],
            circumstances=Circumstances(
                advantage=advantage and (advantage, advantage.mirrored)[side],
                readings=duel.circumstances.readings,
            ),
        )
        states = []
        for ours, theirs in product(range(1, 7), repeat=2):
            result, after = exchange.resolve(Roll((ours,)), Roll((theirs,))), list(state)
            victim = side if result.outcome is Outcome.COUNTER else 1 - side
            if result.severity is not Severity.NONE:
                severe = result.severity is Severity.SEVERE
                after[victim] = duel.until if severe else after[victim] + 1
            states.append(tuple(after))
        return states

    return attack


def orders(duel):
    a, b = (
        f.without_weapon_numbers() if duel.circumstances.advantage else f for f in (duel.a, duel.b)
    )
    lead = a.in_.total - b.in_.total
    return [(0, 1)] * (lead >= 0) + [(1, 0)] * (lead <= 0)


@seeded
@given(duels(["einfach"]))
def test_the_course_is_that_of_playing_out_every_roll(duel):
    attack = played_attack(duel)
    chances = {(order, (0, 0)): Fraction(1, len(orders(duel))) for order in orders(duel)}
    for rounds, tally in enumerate(islice(duel.course(), 3), 1):
        for turn in (0, 1):
            before, chances = chances, defaultdict(Fraction)
            for (order, state), chance in before.items():
                for after in attack(state, order[turn]):
                    chances[order, after] += chance / 36
        b_won, a_won = (
            sum(chance for (_, state), chance in chances.items() if state[side] == duel.until)
            for side in (0, 1)
        )
        assert (tally.rounds, tally.a_won, tally.b_won) == (rounds, a_won, b_won)
        assert tally.undecided == 1 - a_won - b_won


@settings(seeded, max_examples=15)
@given(duels(["einfach"], longest=3).filter(lambda duel: not duel.odds.endless))
def test_the_odds_are_those_of_icepools_absorbing_chain(duel):
    attack, a_wins, rounds = played_attack(duel), [], []
    for first, second in orders(duel):

        def one_round(state, first=first, second=second):
            if max(state) >= duel.until:
                return state
            middle = icepool.Die(attack(state, first))
            return middle.map(lambda reached: icepool.Die(attack(reached, second)), star=False)

        start = icepool.Die([(0, 0)])
        end = start.map(one_round, star=False, repeat="inf")
        a_wins.append(sum(end.probability(state) for state in end if state[1] == duel.until))
        rounds.append(icepool.mean_time_to_absorb(one_round, start, star=False))
    assert duel.odds.a_wins == sum(a_wins) / len(a_wins)
    assert duel.odds.mean_rounds == sum(rounds) / len(rounds)


@seeded
@given(duels())
def test_changing_sides_mirrors_the_odds(duel):
    mirror = Duel(
        duel.b, duel.a, duel.b_defence, duel.a_defence, duel.until, duel.circumstances.mirrored
    )
    a_wins, b_wins, endless, mean_rounds = duel.odds
    assert mirror.odds == (b_wins, a_wins, endless, mean_rounds)
    assert a_wins + b_wins + endless == 1
    # The calculator's wording relies on this.
    assert endless in (0, 1)


@seeded
@given(duels())
def test_the_course_closes_in_on_the_odds(duel):
    tally = next(islice(duel.course(), 11, None))
    assert tally.a_won <= duel.odds.a_wins <= tally.a_won + tally.undecided
    assert tally.b_won <= duel.odds.b_wins <= tally.b_won + tally.undecided


def test_a_chain_that_can_get_stuck_is_partly_endless():
    stuck = {(0, 1): {(0, 1): 4}}
    strike = {(0, 0): {(0, 1): 1, (0, 2): 3}, **stuck}
    wait = {(0, 0): {(0, 0): 4}, **stuck}
    assert Chain([(strike, wait)], 2).solve() == (Fraction(3, 4), 0, Fraction(1, 4), None)


def test_relative_weapons_take_their_initiative_away():
    duel = Duel(Fighter(weapon=WEAPONS["breitaxt"]), Fighter(weapon=WEAPONS["hasta"]))
    assert duel.first is Side.B
    assert replace(duel, circumstances=Circumstances(advantage=Advantage.CIRCLE)).first is None


def test_impossible_duels_are_refused():
    archer = Fighter(weapon=WEAPONS["arcus"])
    for a, b in ((archer, Fighter()), (Fighter(), archer)):
        with pytest.raises(RuleError, match="Schusswaffe"):
            Duel(a, b)
    with pytest.raises(RuleError, match="ersten Wunde"):
        Duel(Fighter(), Fighter(), until=0)


def test_loadouts_are_all_that_the_rules_allow():
    assert len(set(LOADOUTS)) == len(LOADOUTS) == 13 * 4 + 3
    assert not any(weapon.has(Trait.SHOOTS) for weapon, _ in LOADOUTS)
    assert not any(weapon.has(Trait.TWO_HANDED) and shield for weapon, shield in LOADOUTS)


def test_a_ranking_is_its_duels_with_ties_in_the_order_given():
    duel = Duel(
        Fighter(),
        Fighter(weapon=WEAPONS["hasta"]),
        circumstances=Circumstances(advantage=Advantage.CIRCLE),
    )
    ranking = Comparison(duel, WEAPONS.values(), list(SHIELDS.values())).ranking()
    wins = {loadout: armed(duel, loadout).odds.a_wins for loadout in LOADOUTS}
    assert [place.entry.loadout for place in ranking] == sorted(LOADOUTS, key=lambda x: -wins[x])
    for place in ranking:
        assert place.entry.wins == wins[place.entry.loadout]
        assert place.rank == 1 + sum(other > place.entry.wins for other in wins.values())
    assert any(place.tied for place in ranking)


def test_a_comparison_ranks_any_items_a_duel_at_a_time():
    twig, doom = Item("twig", "Zweig", of=-2), Item("doom", "Hammer", of=5, sp=5)
    door = Item("door", "Tür", df=5)
    comparison = Comparison(Duel(Fighter(), Fighter()), [twig, doom], [door])
    shares = [comparison.progress]
    for _ in range(5):
        comparison.step()
        shares.append(comparison.progress)
    assert shares == [0, 0.25, 0.5, 0.75, 1, 1]
    ranking = [place.entry.loadout for place in comparison.ranking()]
    assert (ranking[0], ranking[-1]) == (Loadout(doom, door), Loadout(twig))
