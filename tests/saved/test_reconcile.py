"""Two tabs' changes to one document."""

import pytest

from kampfregeln.saved import codec
from kampfregeln.saved.document import Document
from kampfregeln.saved.entries import SavedFighter
from kampfregeln.saved.fights import FightRecord
from kampfregeln.saved.reconcile import reconciled_params
from kampfregeln.saved.reka import SCHEMA as REKA
from kampfregeln.saved.store import Store
from kampfregeln.saved.taladas import SCHEMA as TALADAS

ARMED = {"waffe1": "Axt", "waffe2": "Dolch", "fertigkeit2": "40"}


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (
            {**ARMED, "fertigkeit1": "86"},
            {**ARMED, "waffe3": "Bogen"},
            {**ARMED, "fertigkeit1": "86", "waffe3": "Bogen"},
        ),
        (
            {**ARMED, "waffe3": "Speer"},
            {**ARMED, "waffe3": "Bogen"},
            {**ARMED, "waffe3": "Bogen", "waffe4": "Speer"},
        ),
        (
            {"waffe1": "Dolch", "fertigkeit1": "40"},
            {**ARMED, "schaden2": "1W4"},
            {"waffe1": "Dolch", "fertigkeit1": "40", "schaden1": "1W4"},
        ),
        ({**ARMED, "st": "70"}, {"waffe1": "Axt"}, {"waffe1": "Axt", "st": "70"}),
    ],
)
def test_weapons_keep_both_changes(ours, theirs, expected):
    assert reconciled_params(TALADAS, ARMED, ours, theirs) == expected


def test_a_conflict_costs_only_the_shield():
    theirs = {"name": "Felix", "fertigkeit": "20", "schild": "parma"}
    params = reconciled_params(REKA, {"name": "F"}, {"name": "F", "waffe": "breitaxt"}, theirs)
    assert params == {"name": "Felix", "fertigkeit": "20", "waffe": "breitaxt"}


def document(round_, **fighters):
    entries = (SavedFighter.of(REKA, {"name": n, "au": au}, n) for n, au in fighters.items())
    return Document(tuple(entries), fight=FightRecord((), {"runde": round_}))


def overtaken(base, here, there):
    unsaved = {"base": codec.write(base), "text": codec.write(here)}
    return Store({"revision": "a", "text": codec.write(there), "unsaved": unsaved})


def test_making_room_in_another_tab_keeps_the_deletion_and_the_unwritten_fight():
    base = document(3, Ada=12, Bert=12, Cora=12)
    store = overtaken(
        base, document(6, Ada=9, Bert=12, Neu=12), document(3, Ada=12, Cora=12, Dort=12)
    )
    assert store.document == document(6, Ada=9, Dort=12, Neu=12)
    assert not store.overruled


def test_a_fight_that_gives_way_is_filed_and_reported():
    store = overtaken(document(3), document(6), document(4))
    assert (store.document.fights.all, store.overruled) == (
        (document(6).fight, document(4).fight),
        True,
    )


def after_an_older_tab(base, older, current):
    given = {"base": codec.write(base), "text": older}
    return Store({"revision": "a", "text": codec.write(current), "older": given})


def test_what_an_older_tab_saves_joins_what_has_been_saved_since():
    older = codec.write(document(5, Ada=9, Bert=12, Alt=12))
    store = after_an_older_tab(
        document(3, Ada=12, Bert=12), older, document(3, Ada=12, Bert=7, Neu=12)
    )
    assert store.document.entries == document(5, Ada=9, Bert=7, Neu=12, Alt=12).entries
    assert store.document.fight == document(5).fight


def test_an_older_tab_neither_deletes_nor_replaces_a_fight_that_has_gone_on():
    store = after_an_older_tab(document(3, Ada=12), codec.write(document(5)), document(4, Ada=12))
    assert [each.name for each in store.document.entries] == ["Ada"]
    assert store.document.fights.all == (document(5).fight, document(4).fight)


def test_what_an_older_tab_has_garbled_is_set_aside():
    store = after_an_older_tab(document(3), "{", document(3, Ada=12))
    assert store.changes()["setAside"] == ["older"]
    assert store.document == document(3, Ada=12)
