"""Tests that one `Circumstances` counts alike in an exchange, a duel, a Gefecht and a strike."""

import pytest

from kampfregeln.rules.gefecht import Group, Side, Simulation, reka
from kampfregeln.rules.reka import WEAPONS, Circumstances, Defence, Exchange, Fighter
from kampfregeln.rules.reka.duel import Duel
from kampfregeln.rules.table import Fight
from kampfregeln.rules.table.reka import Combatant, Strike

DODGE = Defence.AUSWEICHEN


def fighters(skill):
    weapons = WEAPONS["gladius"], WEAPONS["keule"]
    return [Fighter(skill=skill, weapon=weapon) for weapon in weapons]


def exchange(a, b, circumstances):
    return Exchange(a, b, DODGE, circumstances).odds.wound()


def duel(a, b, circumstances):
    return Duel(a, b, DODGE, DODGE, 2, circumstances).odds


def gefecht(a, b, circumstances):
    sides = (Side((Group(reka.Member(each, 2, DODGE), 2),)) for each in (a, b))
    return Simulation(reka.Gefecht(*sides, circumstances)).play(200)


def strike(a, b, circumstances):
    fight = Fight().joined(Combatant("A", a)).joined(Combatant("B", b)).next_round().turn_given(1)
    return Strike(fight, 2, DODGE, circumstances).exchange.odds.wound()


@pytest.mark.parametrize("odds", [exchange, duel, gefecht, strike])
def test_a_modifier_for_the_attacker_is_worth_as_much_skill(odds):
    """Everybody dodges, so skill counts only in the attack."""
    modified = odds(*fighters(12), Circumstances(attacker_modifier=3))
    assert modified == odds(*fighters(15), Circumstances())
    assert modified != odds(*fighters(12), Circumstances())
