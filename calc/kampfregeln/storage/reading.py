"""Reads a document from a text of any format version."""

from dataclasses import dataclass, replace
from typing import Any

from ..german import quoted
from ..inputs.errors import InputError
from .document import MOST_FIGHTERS, NO_READINGS, Device, Document, check_counts
from .entries import Entry
from .entry_reader import EntryReader, read_marks
from .envelope import VERSION, parse_envelope, plain_key
from .fights import FightRecord, Fights, compact_json
from .ids import UNIQUE_ID, derived_id
from .marks import Mark
from .schemas.base import READINGS_SCHEMA
from .schemas.encounter import ENCOUNTER
from .schemas.house_text import HOUSE_TEXT
from .schemas.item import ITEM
from .schemas.systems import FIGHTER_SCHEMAS

_LISTS = ("kaempfer", "ausruestung", "begegnungen", "archiv", "hausregeln")
_KEYS = {"format", "version", *_LISTS, "kampf", "auslegungen", "marken", "geraet"}
_READINGS = {plain_key(field.name): field for field in READINGS_SCHEMA.fields}
# Each fighter may hold four weapons, a shield and an armour that were all deleted from the list.
_MOST_UNLISTED = 6 * MOST_FIGHTERS


@dataclass(frozen=True)
class ParseResult:
    """The document as far as it could be read, and in `losses` a sentence for each other part.

    An `outdated` text would not read the same again, because it was migrated or got new ids. If it
    is the stored text, it has to be replaced.
    """

    document: Document
    losses: tuple[str, ...] = ()
    outdated: bool = False


def read_text(text: str | bytes) -> ParseResult:
    """Read a document's JSON. Raises `DocumentError` if it is none of ours or passes a limit."""
    return read_data(parse_envelope(text))


def read_data(data: dict[str, Any]) -> ParseResult:
    """Read a document from its JSON object, and migrate it if its version is an old one."""
    losses = [f"Der Abschnitt {quoted(key)} ist unbekannt." for key in sorted(data.keys() - _KEYS)]
    fighters, items, encounters, earlier, texts = (_section(data, key, losses) for key in _LISTS)
    # Refuse a document that is too large before the work of reading it begins.
    too_many_items = len(items) * (len(items) > _MOST_UNLISTED + 100)
    check_counts(len(fighters), too_many_items, len(encounters), len(earlier), len(texts))
    reader = EntryReader(losses)
    equipment = reader.entries(items, {ITEM.system: ITEM, "": ITEM})
    entries = [
        *reader.entries(fighters, FIGHTER_SCHEMAS),
        *equipment,
        *reader.entries(encounters, dict.fromkeys(("", *FIGHTER_SCHEMAS), ENCOUNTER)),
        *reader.entries(texts, {"": HOUSE_TEXT}),
    ]
    fights = Fights(
        _read_fight(data.get("kampf"), "Der laufende Kampf", losses),
        tuple(filter(None, (_read_fight(each, "Ein früherer Kampf", losses) for each in earlier))),
    )
    document = Document((), fights, _read_readings(data, losses), _read_device(data.get("geraet")))
    document = document.with_entries(entries)
    document.check_limits()
    is_old = data["version"] < VERSION
    if is_old:
        from .migration import migrated  # Imported late, so only old data causes its download.

        document = migrated(document, data["version"], reader.as_given)
    gained_items = len(document.entries) > len(entries)
    return ParseResult(document, tuple(losses), is_old or reader.has_new_ids or gained_items)


def _section(data: dict[str, Any], key: str, losses: list[str]) -> list[Any]:
    """Return the list under `key`. If something else stands there, add that to `losses`."""
    found = data.get(key)
    if not isinstance(found, list | None):
        losses.append(f"Der Abschnitt {quoted(key)} ist keine Liste.")
    return found if isinstance(found, list) else []


def _read_readings(data: dict[str, Any], losses: list[str]) -> Entry:
    """Read the readings and their marks, adding what cannot be read to `losses`."""
    given, texts = data.get("auslegungen") or {}, {}
    if not isinstance(given, dict):
        losses.append("Die Auslegungen sind unlesbar.")
        return NO_READINGS
    for key, text in given.items():
        reading = _READINGS.get(plain_key(key))
        try:
            if reading:
                texts[reading.name] = reading.kind.write(reading.read(str(text)))
            else:
                losses.append(f"Die Auslegung {quoted(key)} ist unbekannt.")
        except InputError as error:
            losses.append(str(error))
    marks = read_marks(data.get("marken"))
    if marks is None or not texts:
        return replace(NO_READINGS, values=texts)
    return replace(Entry.of(READINGS_SCHEMA, texts, NO_READINGS.id), marks=marks)


def _read_fight(data: object, what: str, losses: list[str]) -> FightRecord | None:
    """Read a fight, or add to `losses` that the one called `what` cannot be read.

    Only its outer shape is checked. The Spieltisch looks inside, so a calculator need not load that
    code.
    """
    if data in (None, {"schritte": [], "stand": {}}):
        return None
    if isinstance(data, dict) and data.keys() >= {"schritte", "stand"}:
        steps, state, id_ = data["schritte"], data["stand"], str(data.get("id"))
        if isinstance(steps, list) and isinstance(state, dict):
            try:
                compact_json(state)
                record = FightRecord(tuple(map(compact_json, steps)), state)
                id_ = id_ if UNIQUE_ID.fullmatch(id_) else derived_id(record.story or state)
                return replace(record, id=id_, mark=Mark.read(data.get("marke", "")))
            except (ValueError, RecursionError):
                pass
    losses.append(f"{what} ist unlesbar.")
    return None


def _read_device(data: Any) -> Device:
    """Read the device's section. If it is spoilt, start anew under another id: no entry is lost."""
    try:
        (change,) = Mark.read(f"{data['id'] or '0000'}:{data['zaehler']}").writers
        return Device(
            data["id"],
            change.number,
            tuple(tuple(ids.split()) for ids in data["geloescht"]),
            {id_: bool(goes) for id_, goes in data["teilen"].items()},
            tuple(map(str, data["hinweise"])),
        )
    except (TypeError, LookupError, AttributeError, ValueError):
        return Device()
