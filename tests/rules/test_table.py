"""Tests a fight at the table, rule by rule."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from kampfregeln.rules import RuleError, Standing
from kampfregeln.rules.readings import Readings
from kampfregeln.rules.reka import (
    SHIELDS,
    WEAPONS,
    Circumstances,
    Defence,
    Fighter,
    Outcome,
    Roll,
    Severity,
)
from kampfregeln.rules.reka.gear import Arm, Gear
from kampfregeln.rules.table import MAX_FIGHTERS, Fight, Options, TableError, reka, taladas
from kampfregeln.rules.table.taladas import Parry
from kampfregeln.rules.taladas import Aim
from kampfregeln.rules.taladas.character import Character, Weapon

ABWEHR, AUSWEICHEN = Defence
ONE, TWO, THREE, FOUR, FIVE, SIX = (Roll((face,)) for face in range(1, 7))


def begun(*fighters, **options):
    fight = Fight(options=Options(**options))
    for fighter in fighters:
        fight = fight.joined(fighter)
    return fight.next_round()


def roman(name, weapon="faust", shield=None, **values):
    gear = {"weapon": WEAPONS[weapon], "shield": SHIELDS.get(shield)}
    return reka.Combatant(name, Fighter(**gear, **values))


def hero(name, mu=50, **values):
    return taladas.Combatant(name, Character(mu=mu, weapons=(Weapon("Dolch", 45),), **values))


def names(fighters):
    return [fighter.name for fighter in fighters]


def rolling(*rolls):
    return iter(rolls).__next__


class TestOrder:
    def test_the_highway_robbery(self):
        fight = begun(hero("Meltrett", 46), hero("Gavin", 83), hero("Räuber", 71))
        assert names(fight.queue) == ["Gavin", "Räuber", "Meltrett"]

    def test_nobody_acts_before_the_first_round_or_after_the_end(self):
        lined_up = Fight().joined(hero("A"))
        assert lined_up.current is None
        assert lined_up.next_round().finished().current is None
        with pytest.raises(TableError):
            lined_up.turn_passed()

    def test_a_broken_tie_holds_in_later_rounds(self):
        fight = begun(hero("A"), hero("B"), hero("C", 40))
        assert [place.tied for place in fight.places] == [True, True, False]
        assert names(fight.tie_broken(2).next_round().queue) == ["B", "A", "C"]
        with pytest.raises(TableError):
            fight.tie_broken(3)

    def test_after_a_turn_out_of_order_it_goes_on_where_it_was_left(self):
        fight = begun(hero("A", 70), hero("B", 60), hero("C", 50)).turn_given(3)
        assert names(fight.queue) == ["C", "A", "B"]
        assert names(fight.turn_passed().queue) == ["A", "B"]

    def test_a_newcomer_acts_this_round_but_takes_nobodys_turn(self):
        fight = begun(hero("A", 70), hero("B", 60), hero("C", 50)).turn_passed()
        assert names(fight.joined(hero("Neu", 99)).queue) == ["B", "Neu", "C"]

    def test_removing_the_current_fighter_hands_the_turn_on(self):
        assert begun(hero("A", 70), hero("B")).turn_given(1).without(1).current.name == "B"

    def test_namesakes_are_numbered(self):
        fight = begun(hero("Kobold"), hero("Kobold"), hero("Ork"))
        assert names(fight.fighters) == ["Kobold 1", "Kobold 2", "Ork"]
        assert fight.revised(replace(fight[3], name="Kobold"))[3].name == "Kobold 3"

    def test_copies_keep_a_name_that_ends_in_a_number(self):
        fight = begun(*[hero("Ork Stufe 5")] * 4)
        assert names(fight.fighters) == [f"Ork Stufe 5 Nr. {n}" for n in (1, 2, 3, 4)]

    def test_no_two_fighters_have_one_name(self):
        fight = begun(hero("Kobold 2"), hero("Kobold"), hero("Kobold"), hero("Kobold 1"))
        assert len({*names(fight.fighters)}) == 4

    def test_the_31st_fighter_is_refused(self):
        fight = begun(*[hero("Kobold")] * MAX_FIGHTERS)
        with pytest.raises(TableError, match="Mehr als 30"):
            fight.joined(hero("Kobold"))

    def test_rolled_initiative_and_its_tie_break(self):
        fight = Fight(options=Options(rolled_initiative=True))
        fight = (
            fight.joined(roman("A", base_in=14)).joined(roman("B")).joined(roman("C", base_in=10))
        )
        fight = fight.next_round(rolling(TWO, FOUR, SIX))
        assert names(fight.queue) == ["A", "B", "C"]
        assert not any(place.tied for place in fight.places)
        assert names(fight.next_round(rolling(FIVE, ONE, SIX)).queue) == ["C", "B", "A"]

    def test_a_new_weapon_changes_the_order_only_from_the_next_round(self):
        fight = begun(roman("A", base_in=20), roman("B", base_in=13), roman("C")).turn_passed()
        fight = fight.revised(replace(fight[3], gear=Gear((Arm(WEAPONS["pilum"]),))))
        assert names(fight.fighters) == ["A", "B", "C"]
        assert names(fight.next_round().fighters) == ["A", "C", "B"]

    def test_relative_weapons_have_no_initiative(self):
        fighters = roman("A", "breitaxt", base_in=13), roman("B", "sax")
        assert names(begun(*fighters).queue) == ["B", "A"]
        assert names(begun(*fighters, relative_weapons=True).queue) == ["A", "B"]

    def test_the_likely_target_is_the_last_opponent(self):
        fight = begun(hero("A", 70), hero("B", 60), hero("C"))
        assert fight.likely_target is None
        fight = taladas.Strike(fight, 2).carried_out(90)
        assert fight.likely_target.name == "A"
        assert fight.next_round().likely_target.name == "B"


class TestTaladas:
    def test_a_parry_costs_an_attack_whether_it_works_or_not(self):
        fight = begun(hero("A", 70), hero("B", attacks=2))
        for parry_roll in (10, 90):
            after = taladas.Strike(fight, 2, Parry.WEAPON).carried_out(90, parry_roll)
            assert (after[2].attacks_left, after[2].parries) == (1, 1)
        assert after.next_round()[2].attacks_left == 2

    def test_who_has_parried_with_his_only_attack_has_no_turn(self):
        fight = begun(hero("A", 70), hero("B"))
        assert taladas.Strike(fight, 2, Parry.WEAPON).carried_out(parry_roll=90).current is None

    def test_who_has_attacked_cannot_parry_but_who_has_held_back_can(self):
        fight = begun(hero("A", 70), hero("B"))
        with pytest.raises(RuleError, match="keinen Angriff mehr"):
            taladas.Strike(taladas.Strike(fight, 2).carried_out(90), 1, Parry.WEAPON)
        assert taladas.Strike(fight.turn_passed(), 1, Parry.WEAPON).attack.parry_value == 22

    def test_a_shield_parry_needs_a_shield(self):
        fight = begun(hero("A", 70), hero("B"), hero("C", shield=6))
        assert taladas.Strike(fight, 3, Parry.SHIELD).attack.parry_value == 30
        with pytest.raises(RuleError, match="keinen Schild"):
            taladas.Strike(fight, 2, Parry.SHIELD)

    def test_several_attacks_keep_the_turn_and_damage_adds_up(self):
        fight = begun(hero("A", 70, attacks=3), hero("B"))
        for roll, total in ((20, 4), (1, 12), (95, 12)):
            assert fight.current.name == "A"
            fight = taladas.Strike(fight, 2).carried_out(roll, damage=4)
            assert fight[2].damage == total
        assert fight.current.name == "B"

    def test_range_aim_modifier_and_readings_reach_the_attack(self):
        archer = taladas.Combatant("Sandora", Character(mu=99, weapons=(Weapon("Bogen", kw=92),)))
        fight = begun(archer, hero("Kobold", rp=36))
        assert taladas.Strike(fight, 2, distance=100).attack.odds.hit == Fraction(4, 25)
        rest = Readings(paradewurf="rest", rundung="kaufmaennisch")
        strike = taladas.Strike(fight, 2, Parry.WEAPON, aim=Aim.LIMB, modifier=5, readings=rest)
        assert strike.attack.parry_target.total == 92 - 36 - 25 + 5 - 23

    def test_a_hundred_may_cost_the_weapon_and_with_it_the_parry(self):
        fight = begun(hero("A", 70, attacks=2), hero("B"))
        fight = taladas.Strike(fight, 2).carried_out(100, loses_weapon=True, own_damage=3)
        assert (fight[1].weapon, fight[1].damage) == (None, 3)
        assert "keine Waffe" in str(fight[1].objection_to(Parry.WEAPON))
        assert taladas.Strike(fight, 2, weapon=0).carried_out(90)[1].weapon.name == "Dolch"

    def test_the_meister_can_grant_an_attack(self):
        fight = taladas.Strike(begun(hero("A", 70), hero("B")), 2).carried_out(90)
        assert fight.turn_given(1).current.attacks_left == 1


class TestReka:
    def test_the_arena(self):
        barbatus = roman("Barbatus", "breitaxt", skill=15, base_in=13, base_au=14)
        fight = begun(barbatus, roman("Fortunatus", "sax", skill=9))
        fight = reka.Strike(fight, 1, AUSWEICHEN).carried_out(TWO, FOUR)
        strike = reka.Strike(fight, 2, AUSWEICHEN)
        assert strike.result(TWO, FOUR).damage == 9
        fight = strike.carried_out(TWO, FOUR)
        assert fight[2].severely_wounded
        assert names(fight.standing) == ["Barbatus"]

    @pytest.mark.parametrize(
        ("reading", "values"), [("gemeinsam", [12, 12, 9, 6]), ("getrennt", [12, 12, 9, 9])]
    )
    def test_further_defences_cost_more_until_the_next_round(self, reading, values):
        fight = begun(roman("Ziel", base_in=1, base_ws=60), *[roman("Gegner", base_ws=60)] * 4)
        guards = []
        for defence in (ABWEHR, AUSWEICHEN) * 2:
            strike = reka.Strike(
                fight, 1, defence, circumstances=Circumstances(readings=Readings(mehrfach=reading))
            )
            guards.append(strike.exchange.guard.total)
            fight = strike.carried_out(TWO, TWO)
        assert guards == values
        assert reka.Strike(fight.next_round(), 1, ABWEHR).exchange.guard.total == 12

    def test_a_counter_wounds_the_attacker_at_once(self):
        fight = reka.Strike(begun(roman("A", base_in=13), roman("B")), 2).carried_out(ONE, FOUR)
        assert (fight[1].fighter.wounds, fight[2].fighter.wounds) == (1, 0)
        assert reka.Strike(fight, 1).exchange.guard.total == 9

    def test_a_bow_shoots_every_other_round(self):
        fight = reka.Strike(begun(roman("A", "arcus"), roman("B")), 2).carried_out(FIVE, SIX)
        fight = fight.next_round()
        with pytest.raises(RuleError, match="nachladen"):
            reka.Strike(fight, 2)
        assert fight.turn_passed().next_round()[1].must_reload
        fight = reka.reload(fight)
        assert fight.current.name == "B"
        assert reka.Strike(fight.next_round(), 2).exchange.ranged

    def test_changing_weapons_does_not_load_a_bow(self):
        archer = replace(
            roman("A"), unloaded=True, gear=Gear((Arm(WEAPONS["arcus"]), Arm(WEAPONS["pugio"])))
        )
        assert not archer.drawing(1).must_reload
        assert archer.drawing(1).drawing(0).must_reload

    def test_a_thrown_weapon_is_gone_until_it_is_taken_up(self):
        fight = begun(roman("A", "pilum"), roman("B"))
        thrower = reka.Strike(fight, 2, circumstances=Circumstances(thrown=True)).carried_out(
            FIVE, SIX
        )[1]
        assert (thrower.fighter.weapon.id, thrower.gear.lost) == ("faust", ("Wurfspeer",))
        assert replace(thrower, gear=fight[1].gear).fighter == fight[1].fighter

    def test_a_shield_is_broken_instead_of_the_damage(self):
        strike = reka.Strike(begun(roman("A", "kurze-axt"), roman("B", shield="parma")), 2)
        kept, broken = (strike.carried_out(FOUR, TWO, breaks=b)[2] for b in (False, True))
        assert (kept.fighter.wounds, kept.fighter.shield.id) == (1, "parma")
        assert (broken.fighter.wounds, broken.fighter.shield) == (0, None)
        with pytest.raises(TableError):
            strike.carried_out(TWO, TWO, breaks=True)

    def test_a_shaft_is_cut_unless_it_is_iron(self):
        spearman, swordsman = roman("A", "hasta"), roman("B", "gladius")
        fight = reka.Strike(begun(spearman, swordsman), 2).carried_out(FIVE, SIX, breaks=True)
        assert (fight[1].fighter.weapon.id, fight[1].fighter.wounds) == ("faust", 0)
        iron = reka.Strike(begun(replace(spearman, iron_shaft=True), swordsman), 2)
        assert not iron.result(FIVE, SIX).may_cut_shaft

    def test_a_runner_has_no_defence_until_the_round_ends(self):
        fight = reka.run(begun(roman("A", base_in=13), roman("B", skill=9)))
        strike = reka.Strike(fight, 1, ABWEHR)
        assert [(t.amount, t.standing) for t in strike.exchange.guard] == [(6, Standing.AUSLEGUNG)]
        assert strike.exchange.odds.chance(Outcome.HIT) == Fraction(5, 6)
        after = strike.carried_out(TWO)
        assert (after[1].fighter.wounds, after[1].abwehr_made, after[1].ausweichen_made) == (
            1,
            0,
            0,
        )
        assert not after.next_round()[1].running

    @pytest.mark.parametrize(
        ("runner", "mindestwurf"),
        [({}, 6), ({"base_au": 4}, 4), ({"wounds": 3}, 3), ({"base_au": 4, "shield": "scutum"}, 6)],
    )
    @pytest.mark.parametrize("tie", ["angreifer", "niemand"])
    def test_reaching_the_mindestwurf_hits_a_runner(self, runner, mindestwurf, tie):
        fight = reka.run(begun(roman("A", base_in=20, **runner), roman("B", skill=mindestwurf + 1)))
        strike = reka.Strike(
            fight, 1, circumstances=Circumstances(readings=Readings(gleichstand=tie))
        )
        assert strike.exchange.guard.total == mindestwurf
        assert strike.result(ONE, None)[:2] == (0, Outcome.HIT)
        assert strike.result(THREE, None).outcome is not Outcome.HIT

    def test_a_plain_punch_fells_a_runner_one_time_in_three(self):
        odds = reka.Strike(reka.run(begun(roman("A", base_in=13), roman("B"))), 1).exchange.odds
        assert odds.chance(Outcome.HIT, Severity.SEVERE) == Fraction(1, 3)

    def test_who_has_defended_cannot_run(self):
        fight = reka.Strike(begun(roman("A", base_in=13), roman("B")), 2).carried_out(TWO, TWO)
        with pytest.raises(RuleError, match="Regel „Bewegung“"):
            reka.run(fight)

    def test_anlauf_adds_up_and_is_spent_by_the_attack(self):
        fight = begun(roman("Reiter", "kurze-axt", mounted=True), roman("B", base_ws=60))
        fight = reka.take_run_up(reka.take_run_up(fight).next_round()).next_round()
        assert reka.Strike(fight, 2).exchange.hit_bonus.total == 2 + 6
        assert (
            reka.Strike(fight, 2, circumstances=Circumstances(thrown=True)).exchange.hit_bonus.total
            == 2
        )
        assert reka.Strike(fight, 2).carried_out(TWO, TWO)[1].charge == 0
        assert fight.turn_passed()[1].charge == 0
        with pytest.raises(RuleError, match="zu Pferd"):
            reka.take_run_up(fight.turn_passed())

    @pytest.mark.parametrize(("switched_on", "values"), [(True, [12, 9, 12]), (False, [12] * 3)])
    def test_dodging_drives_back_for_the_next_round_only(self, switched_on, values):
        fight = begun(roman("A", base_in=13), roman("B"), driven_back=switched_on)
        fight = reka.Strike(fight, 2, AUSWEICHEN).carried_out(ONE, SIX)
        attacks = []
        for _ in values:
            attacks.append(reka.Strike(fight, 1).exchange.attack.total)
            fight = fight.next_round().turn_passed()
        assert attacks == values

    @pytest.mark.parametrize("counter", ["gemeinsam", "getrennt"])
    @pytest.mark.parametrize("length", range(1, 6))
    def test_the_last_dodges_own_penalty_is_carried_over(self, length, counter):
        readings = Readings(mehrfach=counter)
        crowd = [roman(f"A{n}", base_in=13, base_ws=60) for n in range(length)]
        for defences in product(Defence, repeat=length):
            fight, carried = begun(roman("B", base_ws=60), *crowd, driven_back=True), 0
            for defence in defences:
                strike = reka.Strike(
                    fight, 1, defence, circumstances=Circumstances(readings=readings)
                )
                carried = (
                    -3 + strike.exchange.guard.total - 12 if defence is AUSWEICHEN else carried
                )
                fight = strike.carried_out(TWO, TWO)
            answer = reka.Strike(
                fight.next_round().turn_given(1), 2, circumstances=Circumstances(readings=readings)
            )
            assert answer.exchange.attack.total == 12 + carried, defences
