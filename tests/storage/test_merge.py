"""Tests the merge: which values are taken, who counts as the same, and what stays deleted."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kampfregeln.storage.document import Document
from kampfregeln.storage.fights import MOST_EARLIER, Fights
from kampfregeln.storage.marks import Age
from kampfregeln.storage.merge import DELETED_FIGHTS, NO, YES, merge
from kampfregeln.storage.reading import read_text
from kampfregeln.storage.reversal import Reversal
from kampfregeln.storage.writing import export_text
from tests.storage.entries import A, B, C, edited, entry, fight, fighter, gist, holding, item

ALDRIC = holding(entry("taladas", "Aldric", A, waffe1="Axt", waffe2="Dolch", schaden2="1W4"))


def merged(ours, theirs, **choices):
    """By way of a file, so that only what travels counts."""
    return merge(ours, read_text(export_text(theirs)).document, choices).document


def questions(ours, theirs):
    result = merge(ours, theirs)
    lines = (line for each in (*result.arrivals, result.readings) for line in each.lines)
    return [line.name for line in lines if line.age is Age.CHANGED_ON_BOTH]


def typed(*fighters):
    entries = [{"system": "reka", "au": 9, **each} for each in fighters]
    return read_text(
        json.dumps({"format": "kampfregeln", "version": 1, "kaempfer": entries})
    ).document


class TestValues:
    def test_the_players_skill_and_the_game_masters_damage_both_hold_unasked(self):
        player, master = edited(ALDRIC, fertigkeit1=80), edited(ALDRIC, schaden1="2W6")
        both = gist(edited(player, schaden1="2W6"))
        assert gist(merged(player, master)) == gist(merged(master, player)) == both
        assert questions(player, master) == []

    def test_only_what_changed_on_both_sides_is_asked_and_each_line_by_itself(self):
        ours, theirs = edited(ALDRIC, mu=1, st=1, ge=1), edited(ALDRIC, mu=2, st=2, ge=1, lp=9)
        assert sorted(questions(ours, theirs)) == [f"{A}/mu", f"{A}/st"]
        result = merged(ours, theirs, **{f"{A}/st": YES})
        assert gist(result) == gist(edited(ALDRIC, mu=1, st=2, ge=1, lp=9))
        assert questions(result, theirs) == questions(theirs, result) == []
        assert gist(merged(theirs, result)) == gist(result)

    def test_a_change_finds_its_weapon_after_the_rows_have_moved(self):
        ours = edited(ALDRIC, waffe1="Dolch", schaden1="1W4", waffe2="", schaden2="")
        theirs = edited(ALDRIC, fertigkeit2=70)
        expected = {"waffe1": "Dolch", "fertigkeit1": "70", "schaden1": "1W4"}
        assert gist(merged(ours, theirs)) == {"Aldric": expected}

    def test_weapons_that_each_side_adds_are_both_kept(self):
        result = merged(edited(ALDRIC, waffe3="Speer"), edited(ALDRIC, waffe3="Bogen"))
        assert {gist(result)["Aldric"][name] for name in ("waffe3", "waffe4")} == {"Speer", "Bogen"}

    def test_an_older_file_undoes_nothing_unless_it_is_ticked(self):
        old = edited(ALDRIC, mu=60)
        new = edited(old, mu=70, st=80)
        assert gist(merged(new, old)) == gist(new)
        back = merged(new, old, **{f"{A}/mu": YES})
        assert gist(back) == gist(edited(old, st=80)) == gist(merged(new, back))

    def test_a_change_back_to_the_first_value_is_a_change(self):
        raised = edited(ALDRIC, mu=60)
        assert gist(merged(raised, edited(raised, mu=50))) == gist(ALDRIC)

    def test_a_newer_value_that_is_turned_down_is_offered_again(self):
        theirs = edited(ALDRIC, mu=60)
        declined = merged(ALDRIC, theirs, **{f"{A}/mu": NO})
        assert (gist(declined), gist(merged(declined, theirs))) == (gist(ALDRIC), gist(theirs))

    def test_readings_merge_alike(self):
        last_week = Document().with_readings({"schwer": "dreifach"})
        player = merged(Document().with_readings({"wuerfel": "krit"}), last_week)
        assert player.readings.values == {"schwer": "dreifach", "wuerfel": "krit"}
        player = player.with_readings({"schwer": "doppelt", "wuerfel": "krit"})
        assert merged(player, last_week).readings.values == {"wuerfel": "krit"}
        assert questions(player, last_week) == []

    def test_a_file_without_readings_leaves_them(self):
        ours = Document().with_readings({"wuerfel": "krit"})
        assert merge(ours, typed({"name": "Ork"})).document.readings == ours.readings


class TestIdentity:
    def test_a_namesake_is_added_once(self):
        ours, theirs = holding(fighter("Aldric", A)), holding(fighter("Aldric", B, au=9))
        once = merged(ours, theirs)
        assert gist(once) == {"Aldric": {}, "Aldric (2)": {"au": "9"}}
        assert merged(once, theirs) == once

    def test_the_number_that_the_other_device_gave_does_not_come_back(self):
        ours, theirs = holding(fighter("Aldric", A)), holding(fighter("Aldric", B, au=9))
        there = edited(merged(theirs, ours), au=14)
        assert gist(merged(ours, there)) == {"Aldric": {"au": "14"}, "Aldric (2)": {"au": "9"}}

    def test_a_namesake_who_was_declared_the_same_is_known_from_then_on(self):
        ours, theirs = holding(fighter("Aldric", A)), holding(fighter("Aldric", B, au=9))
        once = merged(ours, theirs, **{B: YES})
        assert list(gist(merged(once, edited(theirs, B, name="Sir Aldric")))) == ["Sir Aldric"]

    def test_twins_are_linked_for_good_on_both_devices(self):
        def typed_in(item_id, hero_id):
            trident = item("Dreizack", item_id, of=3)
            return holding(trident, fighter("Marcus", hero_id, waffe="Dreizack:of3"))

        ours, theirs = typed_in(A, B), typed_in(C, "d" * 12)
        ours = edited(merged(ours, theirs), A, of=4)
        theirs = merged(edited(theirs, "d" * 12, au=14), ours)
        expected = {"Dreizack": {"of": "4"}, "Marcus": {"au": "14", "waffe": "Dreizack:of4"}}
        assert gist(theirs) == gist(merged(ours, theirs)) == expected

    @pytest.mark.parametrize("names", [("Ork", "Goblin"), ("Wache (1)", "Wache (2)")])
    @pytest.mark.parametrize("id_", [{}, {"id": "1"}])
    def test_neither_equal_values_nor_a_typed_id_make_two_fighters_one(self, names, id_):
        first, second = (typed({"name": name, **id_}) for name in names)
        assert tuple(gist(merge(first, second).document)) == names

    def test_a_holder_follows_an_item_that_is_numbered_on_import(self):
        theirs = holding(item("Netz", B, of=3), fighter("Rufus", C, waffe="Netz:of3"))
        result = merged(holding(item("Netz", A, of=1)), theirs)
        assert gist(result)["Rufus"] == {"waffe": "Netz (2):of3"}
        assert gist(edited(result, B, of=5))["Rufus"] == {"waffe": "Netz (2):of5"}

    def test_our_holder_follows_an_item_however_many_changes_he_has_missed(self):
        net = holding(item("Netz", A, of=1))
        theirs = edited(edited(net, of=2), name="Wurfnetz", of=3)
        ours = net.put(fighter("Rufus", C, waffe="Netz:of1"))
        assert gist(merged(ours, theirs))["Rufus"] == {"waffe": "Wurfnetz:of3"}

    def test_an_encounter_keeps_its_fighter_beside_a_namesake(self):
        horde = entry("begegnung", "Horde", C, kaempfer1=B, anzahl1=8)
        result = merged(holding(fighter("Ork", A)), holding(fighter("Ork", B, au=9), horde))
        assert result.find(C).listing.split() == ["8", "×", "Ork", "(2)"]

    FIGHTERS = st.lists(
        st.builds(
            fighter,
            st.sampled_from(["Wache", "Wache (2)", "Dieb", "x" * 60]),
            st.sampled_from([A, B, C, "d" * 12]),
            au=st.sampled_from([9, 12]),
        ),
        unique_by=(lambda each: each.id, lambda each: each.name),
    ).map(Document.of)

    @settings(max_examples=300, derandomize=True, deadline=None, database=None)
    @given(ours=FIGHTERS, theirs=FIGHTERS)
    def test_merging_twice_adds_nothing(self, ours, theirs):
        once = merged(ours, theirs)
        assert gist(merged(once, theirs)) == gist(once)


class TestDeleted:
    def test_it_returns_only_when_it_is_ticked(self):
        backup = edited(ALDRIC, mu=60)
        assert gist(merged(ALDRIC.without(A), backup)) == {}
        assert gist(merged(ALDRIC.without(A), backup, **{A: YES})) == gist(backup)

    def test_an_import_deletes_nothing(self):
        assert gist(merged(ALDRIC, ALDRIC.without(A))) == gist(ALDRIC)

    def test_an_item_does_not_return_with_its_holder(self):
        backup = holding(item("Netz", A, of=1), fighter("Rufus", C, waffe="Netz:of1"))
        document = merged(edited(backup.without(A), C, au=9), backup)
        assert gist(document) == {"Rufus": {"au": "9", "waffe": "Netz:of1"}}

    def test_a_log_returns_only_when_it_is_ticked(self):
        backup = Document(fights=Fights(None, (ENDED,)))
        ours = backup.with_fights(Fights())
        assert merged(ours, backup).fights.all == ()
        assert merged(ours, backup, **{DELETED_FIGHTS: YES}).fights.all == (ENDED,)


class TestUndo:
    def undone(self, before, after, now):
        undo = Reversal.from_text(Reversal.between(before, after).as_text())
        return undo.apply_to(now, as_change=False)

    def test_it_restores_all_and_the_file_can_be_taken_again(self):
        ours = edited(ALDRIC, st=60)
        theirs = edited(ALDRIC, mu=70).put(fighter("Rufus", C, waffe="Netz:of1"))
        theirs = replace(theirs.with_readings({"wuerfel": "krit"}), fights=Fights(RUNNING))
        after = merged(ours, theirs)
        restored = self.undone(ours, after, after)
        assert replace(restored, device=ours.device) == ours
        assert gist(merged(restored, theirs)) == gist(after)

    def test_it_keeps_later_edits_even_of_the_same_fighter(self):
        after = merged(ALDRIC, edited(ALDRIC, mu=70, st=70).put(fighter("Rufus", C)))
        later = edited(edited(after, st=75, lp=44), C, au=9)
        expected = {**gist(edited(ALDRIC, st=75, lp=44)), "Rufus": {"au": "9"}}
        assert gist(self.undone(ALDRIC, after, later)) == expected

    def test_it_takes_a_name_back_from_a_newcomer(self):
        ours = holding(fighter("Wache", A))
        after = merged(ours, edited(ours, name="Hauptmann"))
        later = after.put(fighter("Wache", B, au=9))
        assert gist(self.undone(ours, after, later)) == {"Wache": {}, "Wache (2)": {"au": "9"}}


RUNNING, OTHER, ENDED = fight(A, "a"), fight(B, "b"), fight(C, "c", beendet=True)


class TestFights:
    @pytest.mark.parametrize(
        ("ours", "theirs", "expected"),
        [
            (None, RUNNING, (RUNNING,)),
            (ENDED, RUNNING, (ENDED, RUNNING)),
            (OTHER, RUNNING, (RUNNING, OTHER)),
        ],
        ids=["none", "ended", "another"],
    )
    def test_none_is_lost_and_the_running_one_is_on_the_table(self, ours, theirs, expected):
        fights = merged(Document(fights=Fights(ours)), Document(fights=Fights(theirs))).fights
        assert (fights.all, fights.current) == (expected, expected[-1])

    @pytest.mark.parametrize("steps", [("a", "b", "c"), ("a",)], ids=["played on", "undone"])
    def test_the_later_state_of_a_fight_wins_on_both_devices(self, steps):
        earlier = Document().with_fight(fight(A, "a", "b"))
        later = earlier.with_fight(replace(earlier.fights.current, steps=fight(A, *steps).steps))
        assert merged(earlier, later).fights == merged(later, earlier).fights == later.fights

    def test_one_that_both_devices_have_ended_stays_one(self):
        ours, theirs = (Document().with_fight(ENDED) for _ in range(2))
        assert merged(ours, theirs).fights == ours.fights

    def test_one_that_was_ended_after_ours_is_the_latest(self):
        theirs = Document(fights=Fights(fight("d" * 12, "d", beendet=True), (ENDED,)))
        assert merged(Document(fights=Fights(ENDED)), theirs).fights == theirs.fights

    def test_their_earlier_ones_push_none_of_ours_out(self):
        ours = Fights(None, tuple(fight(f"{n:012}", n) for n in range(MOST_EARLIER)))
        theirs = Document(fights=Fights(None, (ENDED,)))
        assert merged(Document(fights=ours), theirs).fights == ours
