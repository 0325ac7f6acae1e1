"""Tests that every version of the document can be read, exported and imported, or is refused."""

import json
from bisect import bisect

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kampfregeln.kaempfer.examples import with_examples
from kampfregeln.meine_kaempfer.backup import read_file
from kampfregeln.rules.dice import Dice
from kampfregeln.rules.reka import Trait
from kampfregeln.rules.taladas.character import Character, Weapon
from kampfregeln.storage.document import MOST_FIGHTERS, Document
from kampfregeln.storage.errors import DocumentError, NewerDocumentError
from kampfregeln.storage.fights import FightRecord, Fights, compact_json
from kampfregeln.storage.reading import read_text
from kampfregeln.storage.schemas.reka import FIGHTER
from kampfregeln.storage.schemas.taladas import character_of
from kampfregeln.storage.store import Store, UnknownRevisionError
from kampfregeln.storage.writing import MOST_BYTES, export_text, portable_text, stored_text
from kampfregeln.systems import SYSTEMS
from tests.support.paths import VERSION_1, VERSION_2, VERSION_3

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)

FIXTURES = {"version 1": VERSION_1, "version 2": VERSION_2, "version 3": VERSION_3}


def version_1(**changes):
    return json.dumps({**json.loads(VERSION_1), **changes})


def crowd(count):
    return [{"id": f"k{n}", "system": "reka", "name": f"Wache {n}"} for n in range(count)]


def test_version_1_opens_whole():
    result = read_text(VERSION_1)
    assert result.losses == ()
    joerg, retiarius = result.document.fighters
    assert joerg.name == '<b>Jörg & "Söhne" 🗡'
    weapons = Weapon("Kurzschwert", 85, Dice(1, 6, 2)), Weapon("Bogen", kw=92)
    assert character_of(joerg.inputs) == Character(66, 83, 78, 20, 2, 4, weapons)
    trident, net = (saved.item for saved in result.document.equipment)
    assert FIGHTER.fighter(retiarius.inputs).weapon == trident
    assert (trident.of, trident.stated, net.au) == (3, Trait.VERY_LONG | Trait.SPEAR, 2)
    assert FIGHTER.fighter(retiarius.inputs).of.total == 14 + 3 - 3 - 2


def test_version_2_opens_whole():
    result = read_file(VERSION_2.encode())
    document, given = result.document, json.loads(VERSION_2)
    assert (result.losses, document.readings.values["schwer"]) == ((), "dreifach")
    for entry in (*given["kaempfer"], *given["ausruestung"], *given["begegnungen"]):
        values = {"name": entry["name"], **entry["werte"]}
        assert document.find(entry["id"]).params.items() >= values.items()
    assert document.encounters[0].listing.split() == ["2", "×", "Gallier"]
    for old, new in zip((*given["archiv"], given["kampf"]), document.fights.all, strict=True):
        assert [json.loads(s)["text"] for s in new.steps] == [s["text"] for s in old["schritte"]]
    assert document.fights.current.is_running


def test_version_3_opens_whole():
    result = read_file(VERSION_3.encode())
    aldric, marcus, gaul = result.document.fighters
    assert (result.losses, result.outdated) == ((), False)
    assert (aldric.params["waffe2"], marcus.health.harm) == ("Langdolch", 1)
    assert (gaul.params["waffe"], len(result.document.equipment)) == ("Netz:of2", 1)
    texts = [(each.name, each.system, each.in_force) for each in result.document.house_texts]
    assert texts == [("Abwehr", "reka", True), ("Überraschung", "taladas", False)]
    assert result.document.readings.values == {"schwer": "dreifach", "haus-glied": "-20"}
    assert json.loads(export_text(result.document)) == json.loads(VERSION_3)


@pytest.mark.parametrize("text", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def test_a_migration_runs_once(text, new_device, drive):
    device = new_device(text)
    for name in ("kaempfer", "spieltisch", "gefecht", "kaempfer"):
        drive(name, device=device)
    assert (device.writes, device.data["version"], device.aside) == (1, 3, [])


REFORMATTED = {
    "plain": lambda text: text.encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE, no BOM": lambda text: text.encode("utf-16-be"),
    "UTF-16 LE, no BOM": lambda text: text.encode("utf-16-le"),
    "sorted and escaped": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "numbers unquoted": lambda text: text.replace('"mu": "71"', '"mu": 71.0').encode(),
}


@pytest.mark.parametrize("reformat", REFORMATTED.values(), ids=REFORMATTED)
def test_an_export_imports_however_it_was_reformatted(reformat):
    document = read_text(VERSION_3).document
    result = read_file(reformat(export_text(document)))
    assert (result.document, result.losses) == (document, ())


REFUSED = {
    "leer": b" \n",
    "kein Text": b"\x89PNG\r\n\x1a\n\xff\xfe",
    "kein JSON": b"Name;St\nArrakh;66",
    "keine Daten von Kampfregeln": b'{"version": 1, "kaempfer": []}',
    "unvollständig": VERSION_1[:300].encode(),
    "beschädigt": b'{"format": "kampfregeln", "kampf": ' + b"[" * 100_000,
    "Versionsangabe": version_1(version="eins").encode(),
    "neueren Version": version_1(version=4).encode(),
    "größer als 3": VERSION_1.encode().ljust(MOST_BYTES + 1),
    "601 Kämpfer": version_1(kaempfer=crowd(MOST_FIGHTERS + 1)).encode(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_is_refused_with_its_cause(cause):
    with pytest.raises(DocumentError, match=cause):
        read_file(REFUSED[cause])


def test_a_file_at_both_limits_is_taken():
    content = version_1(kaempfer=crowd(MOST_FIGHTERS)).encode().ljust(MOST_BYTES)
    assert len(read_file(content).document.fighters) == MOST_FIGHTERS


def test_the_fullest_document_can_be_exported_and_imported_with_its_readings():
    def filled(count):
        steps = (compact_json({"text": "ö" * 100, "zurueck": {}}),) * count
        fight = FightRecord(steps, {"runde": 1}, "a" * 12)
        return Document(fights=Fights(fight)).with_readings({"schwer": "dreifach"})

    def is_refused(count):
        try:
            Store(None).save(filled(count), may_use_reserve=True)
        except DocumentError:
            return True
        return False

    fullest = filled(bisect(range(10_000), False, key=is_refused) - 1)
    file = export_text(fullest).encode()
    assert 0.99 * MOST_BYTES < len(file) <= MOST_BYTES
    read = read_text(file).document
    assert (read.fights, read.readings.values) == (fullest.fights, {"schwer": "dreifach"})


def test_half_a_surrogate_pair_in_a_log_survives_an_export():
    document = Document(
        fights=Fights(FightRecord((compact_json({"text": "ö\ud83d"}),), {}, "a" * 12))
    )
    assert read_text(export_text(document).encode()).document.fights == document.fights


def test_one_bad_entry_does_not_cost_the_others():
    bad = {"id": "x", "system": "reka", "name": "Riese", "werte": {"ws": "99"}}
    result = read_text(version_1(kaempfer=[bad, 7, *crowd(1)]))
    assert [each.name for each in result.document.fighters] == ["Wache 0"]
    assert "„Riese“ ist unlesbar. WS ohne Rüstung" in result.losses[0]
    assert "Eintrag 2" in result.losses[1]


def test_entries_without_an_id_of_their_own_keep_the_one_they_get(new_device, drive):
    device = new_device(
        version_1(kaempfer=[*crowd(1), *crowd(1), {"system": "reka", "name": "Ohne"}])
    )
    drive("kaempfer", device=device)
    first, second = (device.document.fighters for _ in range(2))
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
@pytest.mark.parametrize("fixture", FIXTURES.values(), ids=FIXTURES)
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
        assert portable_text(read_file(export_text(document).encode()).document) == portable_text(
            document
        )


def test_only_the_changed_end_travels():
    steps = tuple(compact_json({"schritt": n}) for n in range(1000))
    before = Document((), Fights(FightRecord(steps, {"runde": 1}, "a" * 12)))
    after = Document((), Fights(FightRecord((*steps, "{}"), {"runde": 2}, "a" * 12)))
    store = Store({"revision": "a", "text": stored_text(before)})
    store.save(after)
    changes = store.changes()
    assert stored_text(before)[: changes["keep"]] + changes["tail"] == stored_text(after)
    assert len(changes["tail"]) < 400
    assert Store({"revision": changes["revision"]}).document == after
    with pytest.raises(UnknownRevisionError):
        Store({"revision": "never seen"})


def test_a_newer_document_is_never_replaced():
    store = Store({"revision": "a", "text": version_1(version=4)})
    with pytest.raises(DocumentError, match="neueren Version"):
        store.save(with_examples(Document(), *SYSTEMS))
    assert store.changes() is None
    with pytest.raises(NewerDocumentError):
        read_text(version_1(version=4))
