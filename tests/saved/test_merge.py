"""The one merge: who is the same, and what follows him."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kampfregeln.saved import codec
from kampfregeln.saved.document import Document
from kampfregeln.saved.encounters import ENCOUNTER, SavedEncounter
from kampfregeln.saved.entries import SavedFighter
from kampfregeln.saved.equipment import ITEM, SavedItem
from kampfregeln.saved.fights import MOST_EARLIER, FightRecord, Fights
from kampfregeln.saved.merge import Verdict, merge, unmerged
from kampfregeln.saved.reka import SCHEMA as REKA

A, B, C = (letter * 12 for letter in "abc")


def fighter(name, id_="", **values):
    return SavedFighter.of(REKA, {"name": name, **values}, id_)


def item(name, id_, **values):
    return SavedItem.of(ITEM, {"name": name, **values}, id_)


def holding(*entries):
    return Document.of(entries)


def typed(*names):
    fighters = [{"system": "reka", "name": name, "werte": {"au": 9}} for name in names]
    data = {"format": "kampfregeln", "version": 1, "kaempfer": fighters}
    return codec.read(json.dumps(data)).document


def gist(document):
    return {each.name: each.values for each in document.entries}


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        (None, {"Aldric der Kühne": {"au": "14"}}),
        (Verdict.KEEP, {"Aldric": {"au": "9"}}),
        (Verdict.BOTH, {"Aldric": {"au": "9"}, "Aldric der Kühne": {"au": "14"}}),
    ],
)
def test_a_newer_export_updates_unless_told_otherwise(verdict, expected):
    ours = holding(fighter("Aldric", A, au=9))
    theirs = ours.put(fighter("Aldric der Kühne", A, au=14))
    merged = merge(ours, theirs, {A: verdict} if verdict else {})
    assert (gist(merged.document), len(merged.conflicts)) == (expected, 1)


def test_an_older_export_leaves_the_newer_values():
    old = holding(fighter("Aldric", A, au=9))
    new = old.put(fighter("Aldric", A, au=14))
    assert merge(new, old).document == new


def test_a_namesake_is_added_once():
    ours, theirs = holding(fighter("Aldric", A)), holding(fighter("Aldric", B, au=9))
    once = merge(ours, theirs).document
    assert gist(once) == {"Aldric": {}, "Aldric (2)": {"au": "9"}}
    again = merge(once, theirs)
    assert (again.document, again.conflicts) == (once, [])


def test_the_number_that_the_other_device_gave_does_not_come_back():
    ours, theirs = holding(fighter("Aldric", A)), holding(fighter("Aldric", B, au=9))
    there = merge(theirs, ours).document
    there = there.put(there.find(A).changed({"au": 14}))
    assert gist(merge(ours, there).document) == {"Aldric": {"au": "14"}, "Aldric (2)": {"au": "9"}}


def test_undoing_takes_a_name_back_from_a_newcomer():
    ours = holding(fighter("Wache", A))
    merged = merge(ours, holding(fighter("Hauptmann", A), fighter("Wache", B, au=9)))
    restored = unmerged(merged.document, merged.overwritten, merged.document)
    assert gist(restored) == {"Wache": {}, "Wache (2)": {"au": "9"}}


def test_undoing_leaves_what_was_changed_afterwards():
    merged = merge(holding(fighter("Wache", A)), holding(fighter("Wache", A, au=9)))
    later = merged.document.put(fighter("Wache", A, au=9, ws=7))
    assert gist(unmerged(later, merged.overwritten, merged.document)) == {"Wache": {"ws": "7"}}


def test_a_namesake_who_was_declared_the_same_is_known_from_then_on():
    ours, theirs = holding(fighter("Aldric", A)), holding(fighter("Aldric", B, au=9))
    once = merge(ours, theirs, {B: Verdict.UPDATE}).document
    renamed = theirs.put(fighter("Sir Aldric", B, au=9))
    assert gist(merge(once, renamed).document) == {"Sir Aldric": {"au": "9"}}


@pytest.mark.parametrize("names", [("Ork", "Goblin"), ("Wache (1)", "Wache (2)")])
def test_equal_values_do_not_make_two_fighters_one(names):
    merged = merge(typed(names[0]), typed(names[1])).document
    assert tuple(gist(merged)) == names


def test_a_typed_id_does_not_make_two_fighters_one():
    merged = merge(holding(fighter("Ork", "1")), holding(fighter("Goblin", "1"))).document
    assert list(gist(merged)) == ["Ork", "Goblin"]


def test_a_holder_follows_an_item_that_is_renamed_on_import():
    theirs = holding(item("Netz", B, of=3), fighter("Rufus", C, waffe="Netz:of3"))
    merged = merge(holding(item("Netz", A, of=1)), theirs).document
    assert merged.find(C).values["waffe"] == "Netz (2):of3"
    assert merged.put(merged.find(B).changed({"of": 5})).find(C).values["waffe"] == "Netz (2):of5"


def test_our_holders_follow_an_item_that_is_updated():
    ours = holding(item("Netz", A, of=1), fighter("Rufus", C, waffe="Netz:of1"))
    theirs = holding(replace(item("Wurfnetz", A, of=2), edited=1))
    assert merge(ours, theirs).document.find(C).values["waffe"] == "Wurfnetz:of2"


def test_a_deleted_item_does_not_return_when_its_holder_is_saved():
    rufus = fighter("Rufus", C, waffe="Netz:of1")
    document = holding(item("Netz", A, of=1), rufus).without(A)
    assert document.put_with_equipment(rufus.changed({"au": 9})).equipment == ()


def test_an_encounter_follows_a_fighter_who_is_kept_twice():
    horde = SavedEncounter.of(ENCOUNTER, {"name": "Horde", "kaempfer1": A, "anzahl1": 8}, B)
    ours, theirs = holding(fighter("Ork", A)), holding(fighter("Ork", A, au=9), horde)
    merged = merge(ours, theirs, {A: Verdict.BOTH}).document
    assert [(each.name, size) for each, size in merged.members(merged.find(B))] == [("Ork (2)", 8)]


FIGHTERS = st.lists(
    st.builds(
        fighter,
        st.sampled_from(["Wache", "Wache (2)", "Dieb", "x" * 60]),
        st.sampled_from([A, B, C, "1", "2"]),
        au=st.sampled_from([9, 12]),
    ),
    unique_by=(lambda each: each.id, lambda each: each.name),
).map(Document.of)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(ours=FIGHTERS, theirs=FIGHTERS)
def test_merging_twice_adds_nothing(ours, theirs):
    once = merge(ours, theirs).document
    assert merge(once, theirs).document == once


def fight(*steps, **state):
    return FightRecord(tuple(map(json.dumps, steps)), {"runde": 1, **state})


RUNNING, OTHER, ENDED = fight("a"), fight("b"), fight("c", beendet=True)


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (None, RUNNING, (RUNNING,)),
        (ENDED, RUNNING, (ENDED, RUNNING)),
        (OTHER, RUNNING, (RUNNING, OTHER)),
        (RUNNING, fight("a", "b"), (fight("a", "b"),)),
        (fight("a", "b"), RUNNING, (fight("a", "b"),)),
    ],
    ids=["none", "ended", "another", "played on", "outdated"],
)
def test_no_fight_is_lost_and_the_running_one_is_on_the_table(ours, theirs, expected):
    merged = merge(Document(fight=ours), Document(fight=theirs)).document
    assert (merged.fights.all, merged.fight) == (expected, expected[-1])


def test_a_fight_that_was_ended_after_ours_is_the_latest():
    later = fight("d", beendet=True)
    merged = merge(Document(fight=ENDED), Document(fight=later, earlier=(ENDED,))).document
    assert merged.fights.all == (ENDED, later)


def test_going_back_step_by_step_files_one_copy():
    fights = Fights(fight("a", "b", "c")).showing(fight("a", "b")).showing(fight("a"))
    assert fights.earlier == (fight("a", "b", "c"),)


def test_their_earlier_fights_push_none_of_ours_out():
    ours = Document(earlier=tuple(fight(number) for number in range(MOST_EARLIER)))
    assert merge(ours, Document(earlier=(ENDED,))).document == ours
