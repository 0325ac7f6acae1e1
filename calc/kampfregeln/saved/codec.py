"""The document as JSON text."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any, NoReturn, TypeVar

from ..calculators.german import NBSP, quoted
from ..calculators.inputs.errors import InputError
from .document import Document, FightRecord, check_counts
from .entries import Entry, SavedFighter
from .equipment import ITEM, SavedItem
from .errors import DocumentError, NewerDocumentError
from .schema import NAME, SavedSchema
from .systems import FIGHTER_SCHEMAS

E = TypeVar("E", bound=Entry)

FORMAT = "kampfregeln"
VERSION = 1
MOST_BYTES = 2_000_000
SIZE_LIMIT = f"{MOST_BYTES // 1_000_000}{NBSP}MB"
_KEYS = {"format", "version", "kaempfer", "ausruestung", "kampf"}
_ENTRY_KEYS = {"id", "system", "name", "werte"}
_LONGEST_ID = 64
_DAMAGED = "Die Daten sind beschädigt oder unvollständig."


@dataclass(frozen=True)
class Salvage:
    """All that could be read, and a sentence for each part that could not."""

    document: Document
    losses: tuple[str, ...]


def write(document: Document) -> str:
    """ASCII only. What changes with every tap in a fight comes last."""
    fight = "null"
    if document.fight:
        steps, state = ",".join(document.fight.steps), compact(document.fight.state)
        fight = f'{{"schritte":[{steps}],"stand":{state}}}'
    return (
        f'{{"format":"{FORMAT}","version":{VERSION},"kaempfer":[{_listed(document.fighters)}],'
        f'"ausruestung":[{_listed(document.equipment)}],"kampf":{fight}}}'
    )


def compact(data: object) -> str:
    """With sorted keys, so that equal data gives equal text."""
    return json.dumps(data, separators=(",", ":"), allow_nan=False, sort_keys=True)


def read(text: str | bytes) -> Salvage:
    """Raises `DocumentError` if the text is no document of ours."""
    data = _envelope(text)
    losses = [f"Der Abschnitt {quoted(key)} ist unbekannt." for key in sorted(data.keys() - _KEYS)]
    lists = {key: data.get(key, []) for key in ("kaempfer", "ausruestung")}
    for key, entries in lists.items():
        if not isinstance(entries, list):
            losses.append(f"Der Abschnitt {quoted(key)} ist keine Liste.")
            lists[key] = []
    check_counts(len(lists["kaempfer"]), len(lists["ausruestung"]))
    ids = set[str]()
    fighters = _entries(lists["kaempfer"], SavedFighter, FIGHTER_SCHEMAS, ids, losses)
    equipment = _entries(lists["ausruestung"], SavedItem, {ITEM.system: ITEM}, ids, losses)
    return Salvage(Document(fighters, equipment, _fight(data.get("kampf"), losses)), tuple(losses))


def _listed(entries: Iterable[Entry]) -> str:
    return ",".join(entry.as_json for entry in entries)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _envelope(text: str | bytes) -> dict[str, Any]:
    try:
        data = json.loads(text, parse_constant=_refuse_constant)
    except UnicodeDecodeError:
        raise DocumentError("Die Datei ist kein Text in UTF-8 oder UTF-16.") from None
    except json.JSONDecodeError as error:
        raise DocumentError(_why_no_json(error.doc)) from None
    except (ValueError, RecursionError):
        raise DocumentError(_DAMAGED) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise DocumentError("Das sind keine Daten von Kampfregeln.")
    version = data.get("version")
    if not isinstance(version, int | float) or isinstance(version, bool) or version < VERSION:
        raise DocumentError("Den Daten fehlt eine gültige Versionsangabe.")
    if version > VERSION:
        raise NewerDocumentError(
            "Die Daten stammen von einer neueren Version der Website. Aktualisiere erst die Seite."
        )
    return data


def _why_no_json(text: str) -> str:
    if not text.strip():
        return "Die Datei ist leer."
    return _DAMAGED if FORMAT in text[:200] else "Das sind keine Daten von Kampfregeln (kein JSON)."


def _entries(
    found: list[Any],
    kind: type[E],
    schemas: Mapping[str, SavedSchema],
    ids: set[str],
    losses: list[str],
) -> tuple[E, ...]:
    entries = []
    for number, data in enumerate(found, 1):
        try:
            entries.append(_entry(data, kind, schemas, ids))
        except (DocumentError, InputError) as error:
            name = data.get("name") if isinstance(data, dict) else None
            who = quoted(name) if isinstance(name, str) and name else f"Eintrag {number}"
            losses.append(f"{who} ist unlesbar. {error}")
    return tuple(entries)


def _entry(data: object, kind: type[E], schemas: Mapping[str, SavedSchema], ids: set[str]) -> E:
    if not isinstance(data, dict) or data.keys() - _ENTRY_KEYS:
        raise DocumentError("Der Aufbau ist unbekannt.")
    id_, system, name = data.get("id"), data.get("system"), data.get("name")
    values = data.get("werte", {})
    if not isinstance(system, str) or system not in schemas:
        raise DocumentError("Das Spielsystem ist unbekannt.")
    if not isinstance(name, str) or not isinstance(values, dict):
        raise DocumentError("Name oder Werte fehlen.")
    if not all(isinstance(value, str | int | float) for value in values.values()):
        raise DocumentError("Ein Wert ist weder Text noch Zahl.")
    if not (isinstance(id_, str) and id_.isascii() and 0 < len(id_) <= _LONGEST_ID) or id_ in ids:
        # The same at every reading, since buttons that were drawn earlier name it.
        id_ = next(f"eintrag-{n}" for n in count(len(ids)) if f"eintrag-{n}" not in ids)
    ids.add(id_)
    return kind.of(schemas[system], {**values, NAME.name: name}, id_)


def _fight(data: object, losses: list[str]) -> FightRecord | None:
    """Only the Spieltisch looks inside, so a calculator need not load its code."""
    if data is None:
        return None
    if isinstance(data, dict) and data.keys() == {"schritte", "stand"}:
        steps, state = data["schritte"], data["stand"]
        if isinstance(steps, list) and isinstance(state, dict):
            try:
                compact(state)
                return FightRecord(tuple(map(compact, steps)), state)
            except (ValueError, RecursionError):
                pass
    losses.append("Der laufende Kampf ist unlesbar.")
    return None
