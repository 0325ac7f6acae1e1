"""Tests that a tab keeps the changes which it could not write before another tab wrote."""

from dataclasses import replace

import pytest

from kampfregeln.storage.store import Store
from kampfregeln.storage.writing import stored_text
from tests.storage.entries import A, B, C, edited, entry, fight, fighter, gist, holding

ARMED = {"waffe1": "Axt", "waffe2": "Dolch", "fertigkeit2": "40"}


def overtaken(base, here, there):
    unsaved = {"base": stored_text(base), "text": stored_text(here)}
    return Store({"revision": "a", "text": stored_text(there), "unsaved": unsaved})


def in_round(document, number):
    current = document.fights.current or fight(A)
    return document.with_fight(replace(current, state={"runde": number}))


@pytest.mark.parametrize(
    ("here", "there", "expected"),
    [
        (
            {"fertigkeit1": "86"},
            {"waffe3": "Bogen"},
            {**ARMED, "fertigkeit1": "86", "waffe3": "Bogen"},
        ),
        (
            {"waffe1": "Dolch", "fertigkeit1": "40", "waffe2": "", "fertigkeit2": ""},
            {"schaden2": "1W4"},
            {"waffe1": "Dolch", "fertigkeit1": "40", "schaden1": "1W4"},
        ),
        ({"st": "70"}, {"waffe2": "", "fertigkeit2": ""}, {"waffe1": "Axt", "st": "70"}),
    ],
)
def test_a_fighter_keeps_both_changes(here, there, expected):
    base = holding(entry("taladas", "Ada", A, **ARMED))
    store = overtaken(base, edited(base, **here), edited(base, **there))
    assert gist(store.document) == {"Ada": expected}


def test_making_room_in_another_tab_keeps_the_deletion_and_the_unwritten_fight():
    base = in_round(holding(fighter("Ada", A), fighter("Bert", B), fighter("Cora", C)), 3)
    here = in_round(edited(base, au=9).without(C).put(fighter("Hier", "d" * 12)), 6)
    store = overtaken(base, here, base.without(B).put(fighter("Dort", "e" * 12)))
    assert gist(store.document) == {"Ada": {"au": "9"}, "Dort": {}, "Hier": {}}
    assert (store.document.fights, store.fight_displaced) == (here.fights, False)


def test_a_fight_that_gives_way_is_filed_and_reported():
    base = in_round(holding(), 3)
    store = overtaken(base, in_round(base, 6), in_round(base, 4))
    assert [each.state["runde"] for each in store.document.fights.all] == [6, 4]
    assert store.fight_displaced
