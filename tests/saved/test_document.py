"""The stored document: its format, files made of it, and merging."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kampfregeln.rules.dice import Dice
from kampfregeln.rules.reka import Trait
from kampfregeln.rules.taladas.character import Character, Weapon
from kampfregeln.saved import codec
from kampfregeln.saved.document import MOST_FIGHTERS, Document, FightRecord
from kampfregeln.saved.entries import SavedFighter
from kampfregeln.saved.errors import DocumentError, NewerDocumentError
from kampfregeln.saved.examples import EXAMPLES
from kampfregeln.saved.files import export_text, read_file
from kampfregeln.saved.merge import merge
from kampfregeln.saved.reka import FIGHTER
from kampfregeln.saved.reka import SCHEMA as REKA
from kampfregeln.saved.store import Store, UnknownRevisionError
from kampfregeln.saved.taladas import character_of
from tests.support.paths import VERSION_1

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def version_1(**changes):
    return json.dumps({**json.loads(VERSION_1), **changes})


def fighter(name, id_="", **values):
    return SavedFighter.of(REKA, {"name": name, **values}, id_)


def crowd(count):
    return [{"id": f"k{n}", "system": "reka", "name": f"Wache {n}"} for n in range(count)]


def test_version_1_opens_whole():
    salvage = codec.read(VERSION_1)
    assert salvage.losses == ()
    joerg, retiarius = salvage.document.fighters
    assert joerg.name == '<b>Jörg & "Söhne" 🗡'
    weapons = Weapon("Kurzschwert", 85, Dice(1, 6, 2)), Weapon("Bogen", kw=92)
    assert character_of(joerg.inputs) == Character(66, 83, 78, 20, 2, 4, weapons)
    trident, net = (saved.item for saved in salvage.document.equipment)
    assert FIGHTER.fighter(retiarius.inputs).weapon == trident
    assert (trident.of, trident.stated, net.au) == (3, Trait.VERY_LONG | Trait.SPEAR, 2)
    assert FIGHTER.fighter(retiarius.inputs).of.total == 14 + 3 - 3 - 2
    assert json.loads(codec.write(salvage.document)) == json.loads(VERSION_1)


def test_examples_are_those_of_the_rules():
    by_name = {example.name: example for example in EXAMPLES}
    archer, swordsman = (
        character_of(by_name["Sandora"].inputs),
        character_of(by_name["Arrakh"].inputs),
    )
    assert (archer.kw(archer.weapons[0]), swordsman.kw(swordsman.weapons[0])) == (92, 78)
    barbatus = FIGHTER.fighter(by_name["Barbatus"].inputs)
    assert (barbatus.in_.total, barbatus.of.total, barbatus.df.total) == (9, 19, 13)


REFORMATTED = {
    "plain": lambda text: text.encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE, no BOM": lambda text: text.encode("utf-16-be"),
    "UTF-16 LE, no BOM": lambda text: text.encode("utf-16-le"),
    "sorted and escaped": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "numbers unquoted": lambda text: text.replace('"st": "66"', '"st": 66.0').encode(),
}


@pytest.mark.parametrize("reformat", REFORMATTED.values(), ids=REFORMATTED)
def test_an_export_imports_however_it_was_reformatted(reformat):
    document = codec.read(VERSION_1).document
    salvage = read_file(reformat(export_text(document)))
    assert (salvage.document, salvage.losses) == (document, ())


REFUSED = {
    "leer": b" \n",
    "kein Text": b"\x89PNG\r\n\x1a\n\xff\xfe",
    "kein JSON": b"Name;St\nArrakh;66",
    "keine Daten von Kampfregeln": b'{"version": 1, "kaempfer": []}',
    "unvollständig": VERSION_1[:300].encode(),
    "beschädigt": b'{"format": "kampfregeln", "kampf": ' + b"[" * 100_000,
    "Versionsangabe": version_1(version="1").encode(),
    "neueren Version": version_1(version=2).encode(),
    "größer als 2": VERSION_1.encode().ljust(codec.MOST_BYTES + 1),
    "501 Kämpfer": version_1(kaempfer=crowd(MOST_FIGHTERS + 1)).encode(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_is_refused_with_its_cause(cause):
    with pytest.raises(DocumentError, match=cause):
        read_file(REFUSED[cause])


def test_a_file_at_both_limits_is_taken():
    content = version_1(kaempfer=crowd(MOST_FIGHTERS)).encode().ljust(codec.MOST_BYTES)
    assert len(read_file(content).document.fighters) == MOST_FIGHTERS


def test_a_large_export_stays_importable():
    steps = tuple(codec.compact({"a": [1] * 60}) for _ in range(10_000))
    assert len(export_text(Document(fight=FightRecord(steps, {})))) <= codec.MOST_BYTES


def test_half_a_surrogate_pair_in_a_log_survives_an_export():
    document = Document(fight=FightRecord((codec.compact({"text": "ö\ud83d"}),), {}))
    assert codec.read(export_text(document).encode()).document == document


def test_one_bad_entry_does_not_cost_the_others():
    bad = {"id": "x", "system": "reka", "name": "Riese", "werte": {"ws": "99"}}
    salvage = codec.read(version_1(kaempfer=[bad, 7, *crowd(1)]))
    assert [each.name for each in salvage.document.fighters] == ["Wache 0"]
    assert "„Riese“ ist unlesbar. WS ohne Rüstung" in salvage.losses[0]
    assert "Eintrag 2" in salvage.losses[1]


def test_entries_without_an_id_of_their_own_keep_the_one_they_get():
    text = version_1(kaempfer=[*crowd(1), *crowd(1), {"system": "reka", "name": "Ohne"}])
    first, second = (codec.read(text).document.fighters for _ in range(2))
    assert len({each.id for each in first}) == 3
    assert first == second


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


@seeded
@given(data=st.data(), value=JSON)
def test_any_value_in_any_place_is_read_or_refused(data, value):
    root = parent = json.loads(VERSION_1)
    while True:
        key = data.draw(
            st.sampled_from(list(parent if isinstance(parent, dict) else range(len(parent))))
        )
        if not (
            parent[key] and isinstance(parent[key], dict | list) and data.draw(st.integers(0, 4))
        ):
            break
        parent = parent[key]
    parent[key] = value
    try:
        document = read_file(json.dumps(root).encode()).document
    except DocumentError:
        assert parent is root and key in ("format", "version")
    else:
        assert read_file(export_text(document).encode()).document == document


def test_merging_overwrites_nothing():
    ours = Document((fighter("Wache", "a", au=14), fighter("Hauptmann", "b")))
    theirs = Document((fighter("Wache", "a", au=9), fighter("Umbenannt", "b"), fighter("Neu", "c")))
    merged = merge(ours, theirs).document
    assert merged.fighters[:2] == ours.fighters
    assert [(f.name, f.values) for f in merged.fighters[2:]] == [
        ("Wache (2)", {"au": "9"}),
        ("Neu", {}),
    ]
    assert len({f.id for f in merged.fighters}) == 4


FIGHTERS = st.lists(
    st.builds(
        fighter,
        st.sampled_from(["Wache", "Wache (2)", "Dieb", "x" * 60]),
        st.sampled_from("abcde"),
        au=st.sampled_from([9, 12]),
    ),
    unique_by=lambda each: each.id,
).map(lambda fighters: Document(tuple(fighters)))


@settings(seeded, max_examples=300)
@given(ours=FIGHTERS, theirs=FIGHTERS)
def test_merging_twice_adds_nothing(ours, theirs):
    once = merge(ours, theirs)
    assert len(once.added) + len(once.known) == len(theirs.fighters)
    assert merge(once.document, theirs).document == once.document


def test_a_running_fight_is_not_replaced():
    ours, theirs = (Document(fight=FightRecord((), {"runde": n})) for n in (1, 2))
    assert merge(ours, theirs).document == ours
    assert merge(ours, theirs).fight_left_out
    assert merge(Document(), theirs).document == theirs


def test_only_the_changed_end_travels():
    steps = tuple(codec.compact({"schritt": n}) for n in range(1000))
    before = Document(EXAMPLES, fight=FightRecord(steps, {"runde": 1}))
    after = Document(EXAMPLES, fight=FightRecord((*steps, "{}"), {"runde": 2}))
    store = Store({"revision": "a", "text": codec.write(before)})
    store.save(after)
    changes = store.changes()
    assert codec.write(before)[: changes["keep"]] + changes["tail"] == codec.write(after)
    assert len(changes["tail"]) < 40
    assert Store({"revision": changes["revision"]}).document is after
    with pytest.raises(UnknownRevisionError):
        Store({"revision": "never seen"})


def test_a_newer_document_is_never_replaced():
    store = Store({"revision": "a", "text": version_1(version=2)})
    with pytest.raises(DocumentError, match="neueren Version"):
        store.save(Document(EXAMPLES))
    assert store.changes() is None
    with pytest.raises(NewerDocumentError):
        codec.read(version_1(version=2))
