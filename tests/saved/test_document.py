"""The stored document: its format, and files made of it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kampfregeln.rules.dice import Dice
from kampfregeln.rules.reka import Trait
from kampfregeln.rules.taladas.character import Character, Weapon
from kampfregeln.saved import codec
from kampfregeln.saved.differences import lineup_text
from kampfregeln.saved.document import MOST_FIGHTERS, Document
from kampfregeln.saved.errors import DocumentError, NewerDocumentError
from kampfregeln.saved.examples import EXAMPLES
from kampfregeln.saved.fights import FightRecord
from kampfregeln.saved.files import export_text, read_file
from kampfregeln.saved.reka import FIGHTER
from kampfregeln.saved.store import Store, UnknownRevisionError
from kampfregeln.saved.taladas import character_of
from tests.support.paths import VERSION_1, VERSION_2

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def version_1(**changes):
    return json.dumps({**json.loads(VERSION_1), **changes})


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
    assert json.loads(codec.write(salvage.document)) == {**json.loads(VERSION_1), "version": 2}


def test_version_2_opens_whole():
    salvage = read_file(VERSION_2.encode())
    document = salvage.document
    assert (salvage.losses, salvage.readings["schwer"]) == ((), "dreifach")
    assert [each.name for each in document.fighters if each.hero] == ["Aldric", "Marcus"]
    assert lineup_text(document, document.encounters[0]).split() == ["2", "×", "Gallier"]
    assert (len(document.earlier), document.fight.is_running) == (1, True)
    assert json.loads(codec.write(document, salvage.readings)) == json.loads(VERSION_2)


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
    "Versionsangabe": version_1(version="eins").encode(),
    "neueren Version": version_1(version=3).encode(),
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
@pytest.mark.parametrize("fixture", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
@given(data=st.data(), value=JSON)
def test_any_value_in_any_place_is_read_or_refused(fixture, data, value):
    root = parent = json.loads(fixture)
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
    store = Store({"revision": "a", "text": version_1(version=3)})
    with pytest.raises(DocumentError, match="neueren Version"):
        store.save(Document(EXAMPLES))
    assert store.changes() is None
    with pytest.raises(NewerDocumentError):
        codec.read(version_1(version=3))
