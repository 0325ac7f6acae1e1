"""Tests Taladas's rules: the worked examples, each rule's edges and each reading."""

from fractions import Fraction

import pytest

from kampfregeln.rules import RuleError, Standing
from kampfregeln.rules.dice import Dice
from kampfregeln.rules.readings import Readings
from kampfregeln.rules.taladas import (
    Aim,
    Attack,
    Kampfwurf,
    Outcome,
    ShieldParry,
    WeaponParry,
    judge,
    order_of_action,
    range_band,
)
from kampfregeln.rules.taladas.attack import damage_dealt

HALF_UP = Readings(rundung="kaufmaennisch")


def order(**mut):
    return [(place.rank, place.entry, place.tied) for place in order_of_action(mut, mut.get)]


def test_the_ambush_goes_by_mut():
    assert order(Meltrett=46, Gavin=83, Räuber=71) == [
        (1, "Gavin", False),
        (2, "Räuber", False),
        (3, "Meltrett", False),
    ]


def test_equal_mut_shares_a_rank_in_the_order_given():
    assert order(c=10, b=50, a=50) == [(1, "b", True), (1, "a", True), (3, "c", False)]


def test_arrakhs_kampfwurf():
    kw = Kampfwurf(st=66, mu=83, ge=78, skill=85)
    assert (kw.sum.total, kw.value) == (312, 78)


@pytest.mark.parametrize(
    ("skill", "down", "half_up"), [(50, 50, 50), (51, 50, 50), (52, 50, 51), (53, 50, 51)]
)
def test_rundung_of_the_kampfwurf(skill, down, half_up):
    assert Kampfwurf(50, 50, 50, skill).value == down
    assert Kampfwurf(50, 50, 50, skill, HALF_UP).value == half_up


@pytest.mark.parametrize(
    ("attack", "target"),
    [
        (Attack(kw=78, rp=36), 42),
        (Attack(kw=92, rp=36, distance=100), 16),
        (Attack(kw=78, rp=36, aim=Aim.LIMB), 17),
    ],
)
def test_attacks_on_the_kobold(attack, target):
    assert (attack.target.total, attack.odds.hit) == (target, Fraction(target, 100))


def test_the_working_names_each_cause_with_its_rule():
    attack = Attack(kw=92, rp=36, distance=12.5, aim=Aim.SMALL, modifier=-3)
    terms = [(term.amount, term.rule) for term in attack.target]
    assert terms == [(92, "T2"), (-36, "T3"), (10, "T6"), (-50, "T7"), (-3, "T3")]
    assert "12,5" in attack.target.terms[2].cause


@pytest.mark.parametrize(
    ("roll", "target", "outcome"),
    [
        (42, 42, Outcome.HIT),
        (43, 42, Outcome.MISS),
        (1, -200, Outcome.DOUBLE),
        (2, 42, Outcome.HIT),
        (5, -200, Outcome.HIT),
        (6, -200, Outcome.MISS),
        (95, 200, Outcome.HIT),
        (96, 200, Outcome.PATZER),
        (99, 200, Outcome.PATZER),
        (100, 200, Outcome.CATASTROPHE),
    ],
)
def test_what_a_roll_means(roll, target, outcome):
    assert judge(roll, target) is outcome


@pytest.mark.parametrize("roll", [0, 101])
def test_a_w100_has_no_other_faces(roll):
    with pytest.raises(RuleError):
        judge(roll, 50)


@pytest.mark.parametrize(
    ("above", "up_to", "modifier"),
    [(0, 15, 10), (15.1, 30, 0), (30.1, 75, -20), (75.1, 150, -40), (150.1, 300, -60)],
)
def test_range_bands_include_their_upper_bound(above, up_to, modifier):
    assert range_band(above) is range_band(up_to)
    assert Attack(kw=0, distance=above).target.total == modifier


@pytest.mark.parametrize("metres", [-1, 300.1, float("nan")])
def test_the_range_table_ends(metres):
    with pytest.raises(RuleError, match="Regel „Fernkampf“"):
        Attack(kw=50, distance=metres)


def test_gnaffut_parries():
    attack = Attack(kw=78, rp=36, parry=WeaponParry(45))
    assert (attack.parry_value, attack.parry_target.total) == (22, 56)
    assert attack.parry_target.terms[-1].standing is Standing.AUSLEGUNG
    assert attack.odds.hit == Fraction("0.2352")


def test_paradewert():
    assert Attack(kw=78, parry=WeaponParry(45), readings=HALF_UP).parry_value == 23
    assert Attack(kw=78, parry=ShieldParry(4)).parry_value == 20
    assert Attack(kw=78).parry_value is None


@pytest.mark.parametrize(("reading", "target"), [("kw", 56), ("kw-mod", 31), ("rest", -5)])
def test_paradewurf(reading, target):
    readings = Readings(paradewurf=reading)
    attack = Attack(kw=78, rp=36, aim=Aim.LIMB, parry=WeaponParry(45), readings=readings)
    assert (attack.parry_target.total, attack.target.total) == (target, 17)


@pytest.mark.parametrize(
    ("parry_roll", "roll", "outcome"),
    [
        (None, 3, None),
        (38, None, None),
        (57, None, Outcome.PARRIED),
        (57, 1, Outcome.PARRIED),
        (96, 1, Outcome.PATZER),
        (100, None, Outcome.CATASTROPHE),
        (1, 42, Outcome.HIT),
        (56, 1, Outcome.DOUBLE),
        (56, 43, Outcome.MISS),
    ],
)
def test_the_roll_against_a_parry_comes_first(parry_roll, roll, outcome):
    assert Attack(kw=78, rp=36, parry=WeaponParry(45)).outcome(roll, parry_roll) is outcome


def test_damage_doubles_whole_and_is_never_negative():
    assert [damage_dealt(o, 7) for o in (Outcome.DOUBLE, Outcome.HIT, Outcome.MISS)] == [14, 7, 0]
    assert damage_dealt(Outcome.DOUBLE, -2) == 0


@pytest.mark.parametrize(("count", "sides"), [(0, 6), (1, 0)])
def test_dice_need_a_die_with_a_side(count, sides):
    with pytest.raises(ValueError, match="mindestens"):
        Dice(count, sides)
