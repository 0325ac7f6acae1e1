"""The document as JSON text. Version 2 only adds to version 1, so one reader takes both."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, TypeVar

from ..calculators.german import NBSP, quoted
from ..calculators.inputs.errors import InputError
from ..calculators.inputs.reader import parameter_name
from ..calculators.readings import READINGS
from .document import Document, check_counts
from .encounters import ENCOUNTER, SavedEncounter
from .entries import LONGEST_ID, Entry, SavedFighter, derived_id
from .envelope import FORMAT, VERSION, opened, plain
from .equipment import ITEM, SavedItem
from .errors import DocumentError
from .fights import FightRecord, compact
from .schema import NAME, SavedSchema
from .systems import FIGHTER_SCHEMAS

E = TypeVar("E", bound=Entry)

MOST_BYTES = 2_000_000
SIZE_LIMIT = f"{MOST_BYTES // 1_000_000}{NBSP}MB"
NO_ID = "ohne-"
_LISTS = ("kaempfer", "ausruestung", "begegnungen", "archiv")
_KEYS = {"format", "version", *_LISTS, "auslegungen", "kampf"}
_ENTRY_KEYS = {"id", "system", "name", "geaendert", "werte"}


@dataclass(frozen=True)
class Salvage:
    """All that could be read, and a sentence for each part that could not.

    Only a file or a group's link has `readings`.
    """

    document: Document
    losses: tuple[str, ...] = ()
    readings: Mapping[str, str] = field(default_factory=dict)
    version: int = VERSION


def write(document: Document, readings: Mapping[str, str] | None = None) -> str:
    """ASCII only. What changes with every tap in a fight comes last.

    The sections that version 1 lacks are left out while they are empty, so that a document which
    was within the size limit stays so.
    """
    optional = {
        "auslegungen": readings and compact(readings),
        "begegnungen": document.encounters and _listed(document.encounters),
        "archiv": document.earlier and _listed(document.earlier),
    }
    sections = {
        "kaempfer": _listed(document.fighters),
        "ausruestung": _listed(document.equipment),
        **{key: text for key, text in optional.items() if text},
        "kampf": document.fight.as_json if document.fight else "null",
    }
    body = ",".join(f'"{key}":{text}' for key, text in sections.items())
    return f'{{"format":"{FORMAT}","version":{VERSION},{body}}}'


def read(text: str | bytes) -> Salvage:
    """Raises `DocumentError` if the text is no document of ours."""
    data = opened(text)
    losses = [f"Der Abschnitt {quoted(key)} ist unbekannt." for key in sorted(data.keys() - _KEYS)]
    lists = [_section(data, key, losses) for key in _LISTS]
    check_counts(*map(len, lists))
    fighters, equipment, encounters, earlier = lists
    reader = _EntryReader(losses)
    document = Document(
        reader.entries(fighters, SavedFighter, FIGHTER_SCHEMAS),
        reader.entries(equipment, SavedItem, {ITEM.system: ITEM, "": ITEM}),
        _fight(data.get("kampf"), "Der laufende Kampf", losses),
        reader.entries(
            encounters, SavedEncounter, dict.fromkeys(("", *FIGHTER_SCHEMAS), ENCOUNTER)
        ),
        tuple(filter(None, (_fight(each, "Ein früherer Kampf", losses) for each in earlier))),
    )
    readings = _readings(data.get("auslegungen") or {}, losses)
    return Salvage(document, tuple(losses), readings, int(data["version"]))


def nameless_id(entry: Entry, occurrence: int = 0) -> str:
    """For an entry that comes without one. It lasts until the merge, and tells nothing."""
    return NO_ID + derived_id(entry.schema.name, entry.name, occurrence)


def _listed(parts: Iterable[Entry | FightRecord]) -> str:
    return f"[{','.join(part.as_json for part in parts)}]"


def _section(data: dict[str, Any], key: str, losses: list[str]) -> list[Any]:
    found = data.get(key)
    if not isinstance(found, list | None):
        losses.append(f"Der Abschnitt {quoted(key)} ist keine Liste.")
    return found if isinstance(found, list) else []


class _EntryReader:
    def __init__(self, losses: list[str]) -> None:
        self.losses, self.ids = losses, set[str]()

    def entries(
        self, found: list[Any], kind: type[E], schemas: Mapping[str, SavedSchema]
    ) -> tuple[E, ...]:
        entries = []
        for number, data in enumerate(found, 1):
            name = data.get("name") if isinstance(data, dict) else None
            who = quoted(name) if isinstance(name, str) and name else f"Eintrag {number}"
            try:
                entries.append(self._entry(data, kind, schemas))
            except (DocumentError, InputError) as error:
                self.losses.append(f"{who} ist unlesbar. {error}")
        return tuple(entries)

    def _entry(self, data: object, kind: type[E], schemas: Mapping[str, SavedSchema]) -> E:
        if not isinstance(data, dict):
            raise DocumentError("Der Aufbau ist unbekannt.")
        frame = {parameter_name(key): value for key, value in data.items()}
        schema = schemas.get(plain(frame.get("system")))
        name, values = frame.get("name"), frame.get("werte") or {}
        if not schema:
            raise DocumentError("Das Spielsystem fehlt oder ist unbekannt.")
        if not isinstance(name, str) or not isinstance(values, dict):
            raise DocumentError("Name oder Werte fehlen.")
        # Whoever types a file may put a value beside the name.
        beside = [(key, value) for key, value in frame.items() if key not in _ENTRY_KEYS]
        params, unknown = _known_params(schema, [*values.items(), *beside])
        entry = kind.of(schema, {**params, NAME.name: name}, "?")
        self.losses += [
            f"Die Angabe {quoted(k)} bei {quoted(name)} ist unbekannt." for k in unknown
        ]
        time = re.fullmatch(r"([0-9]{1,12})(\.0)?", str(frame.get("geaendert")))
        edited = int(time[1]) if time else 0
        return replace(entry, id=self._id(frame.get("id"), entry), edited=edited)

    def _id(self, given: object, entry: Entry) -> str:
        """The same at every reading, since buttons that were drawn earlier name it."""
        sound = isinstance(given, str) and given.isascii() and 0 < len(given) <= LONGEST_ID
        id_ = str(given)
        if not sound or id_ in self.ids:
            candidates = (nameless_id(entry, occurrence) for occurrence in count())
            id_ = next(each for each in candidates if each not in self.ids)
        self.ids.add(id_)
        return id_


def _known_params(
    schema: SavedSchema, pairs: Iterable[tuple[str, object]]
) -> tuple[dict[str, object], list[str]]:
    """And the names of the others."""
    params, unknown = dict[str, object](), []
    for key, value in pairs:
        name = parameter_name(key)
        name = name if name in schema.by_name else plain(key)
        if name not in schema.by_name:
            unknown.append(key)
        elif not isinstance(value, str | int | float | None):
            raise DocumentError(f"{quoted(key)} ist weder Text noch Zahl.")
        elif params.setdefault(name, value) != value:
            raise DocumentError(f"{quoted(key)} ist doppelt angegeben.")
    return params, unknown


def _readings(data: object, losses: list[str]) -> dict[str, str]:
    if not isinstance(data, dict):
        losses.append("Die Auslegungen sind unlesbar.")
        return {}
    known, readings = {reading.name: reading for reading in READINGS}, {}
    for key, text in data.items():
        reading = known.get(plain(key))
        try:
            if reading:
                readings[reading.name] = reading.kind.write(reading.read(str(text)))
            else:
                losses.append(f"Die Auslegung {quoted(key)} ist unbekannt.")
        except InputError as error:
            losses.append(str(error))
    return readings


def _fight(data: object, what: str, losses: list[str]) -> FightRecord | None:
    """Only the Spieltisch looks inside, so a calculator need not load its code."""
    if data in (None, {"schritte": [], "stand": {}}):
        return None
    if isinstance(data, dict) and data.keys() >= {"schritte", "stand"}:
        steps, state = data["schritte"], data["stand"]
        if isinstance(steps, list) and isinstance(state, dict):
            try:
                compact(state)
                return FightRecord(tuple(map(compact, steps)), state)
            except (ValueError, RecursionError):
                pass
    losses.append(f"{what} ist unlesbar.")
    return None
