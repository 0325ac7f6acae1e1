"""Tests a fight's two sides, what puts a combatant out, healing and changing weapons."""

from dataclasses import replace

import pytest

from kampfregeln.rules.readings import Readings
from kampfregeln.rules.reka import SHIELDS, WEAPONS, Defence, Exchange, Fighter, Severity
from kampfregeln.rules.reka.exchange import safer_defence
from kampfregeln.rules.reka.gear import Arm, Gear
from kampfregeln.rules.table import Fight, reka, taladas
from kampfregeln.rules.taladas.character import Character


def fighter(name, mu=50, **state):
    return taladas.Combatant(name, Character(mu=mu), **state)


def begun(*fighters):
    fight = Fight()
    for each in fighters:
        fight = fight.joined(each)
    return fight.next_round()


def names(fighters):
    return [each.name for each in fighters]


def test_foes_come_first_and_the_only_one_is_the_likely_target():
    fight = begun(fighter("A", 90, hero=True), fighter("B", 80, hero=True), fighter("Ork"))
    assert (names(fight.targets), fight.likely_target.name) == (["Ork", "B"], "Ork")
    assert names(fight.turn_passed().turn_passed().foes) == ["A", "B"]


@pytest.mark.parametrize(("sides", "decided"), [(True, True), (False, False)])
def test_a_fight_is_decided_when_one_side_is_gone(sides, decided):
    fight = begun(fighter("A", hero=sides), fighter("B", hero=sides), fighter("Ork"))
    assert not fight.decided
    assert fight.revised(replace(fight[3], out=True)).decided is decided


def test_lebenspunkte_put_a_fighter_out_and_healing_brings_him_back():
    hurt = fighter("A", limit=40).hurt(39)
    assert [each.out for each in (hurt, hurt.hurt(1), hurt.hurt(20).healed(1))] == [
        False,
        True,
        False,
    ]
    assert (hurt.hurt(20).healed(7).damage, hurt.healed(99).damage) == (33, 0)
    assert not fighter("A").hurt(999).out


def test_healing_brings_back_nobody_who_has_fled_or_was_ruled_out():
    fled = fighter("A", limit=5, out=True, fled=True).hurt(5)
    assert fled.healed(5).out
    assert fighter("A", limit=9, damage=3, out=True).healed(3).out


def test_damage_from_any_cause_is_judged_against_the_ws():
    roman = reka.Combatant("A", Fighter())
    assert roman.fighter.ws.total == 4
    assert [roman.severity_of(damage) for damage in (3, 4, 8, 9)] == [
        Severity.NONE,
        Severity.WOUND,
        Severity.WOUND,
        Severity.SEVERE,
    ]
    assert roman.severity_of(9, Readings(schwer="dreifach")) is Severity.WOUND


def test_a_number_of_wounds_puts_a_fighter_out():
    once = reka.Combatant("A", Fighter(), limit=2).wounded(Severity.WOUND)
    twice = once.wounded(Severity.WOUND)
    assert (once.out, twice.out, twice.healed(1)) == (False, True, once)
    assert once.wounded(Severity.SEVERE).healed(1) == once


def test_a_drawn_weapon_brings_its_skill_and_may_need_the_shield_hand():
    armed = Fighter(skill=14, weapon=WEAPONS["gladius"], shield=SHIELDS["parma"])
    arms = Arm(armed.weapon, 14), Arm(WEAPONS["arcus"], 9)
    roman = reka.Combatant("A", armed, gear=Gear(arms, shield=armed.shield))
    archer = roman.drawing(1).fighter
    assert (archer.weapon, archer.skill, archer.shield) == (WEAPONS["arcus"], 9, None)
    assert roman.drawing(1).drawing(0) == roman


@pytest.mark.parametrize(
    ("weapon", "defender", "safer"),
    [
        ("sax", Fighter(base_au=18), Defence.AUSWEICHEN),
        ("sax", Fighter(skill=18), Defence.ABWEHR),
        ("sax", Fighter(), Defence.ABWEHR),
        ("arcus", Fighter(skill=18), Defence.AUSWEICHEN),
    ],
)
def test_the_safer_defence(weapon, defender, safer):
    exchange = Exchange(Fighter(weapon=WEAPONS[weapon]), defender, Defence.AUSWEICHEN)
    assert safer_defence(exchange) is safer
