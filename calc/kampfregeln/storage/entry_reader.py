"""Reads a document's entries from JSON, which a program has written or a person has typed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from ..german import quoted
from ..inputs.errors import InputError
from ..inputs.reader import parameter_name, read_strictly
from .entries import ITEM_SIGN, Entry, SavedFighter, SavedItem, class_for
from .envelope import plain_key
from .errors import DocumentError
from .ids import LOCAL, LONGEST_ID, UNIQUE_ID, derived_id, new_id
from .marks import Mark
from .schemas.base import NAME, SavedSchema
from .schemas.encounter import ENCOUNTER, GROUPS
from .values import Params, column_of, is_valid, to_values, with_row_ids

# The keys of an entry's object that are not among its values.
_ENTRY_KEYS = {"id", "auch", "system", "name", "nummer", "geloescht", "zeilen", "werte", "marken"}
# Version 2 stored the time of the last change. Marks have replaced it.
_IGNORED_KEYS = {"geaendert"}
_ROW = re.compile(r"([0-9]{1,9}):([0-9a-f]{4})")
_ALIAS = re.compile(f"{LOCAL}?{UNIQUE_ID.pattern}")


class EntryReader:
    """A reader for the entries of one document.

    Give it the items, then the fighters, then the encounters, since each may refer to those before.
    `losses` gets a sentence for each part that cannot be read. `as_given` has each entry and its
    parameters by the id that the text gives it. `has_new_ids` says that an id had to be replaced.
    """

    def __init__(self, losses: list[str]) -> None:
        self.losses, self.has_new_ids = losses, False
        self.as_given: dict[str, tuple[Entry, Params]] = {}
        self._ids: set[str] = set()
        self._fighters_by_name: dict[str, str] = {}

    def entries(self, found: list[Any], schemas: Mapping[str, SavedSchema]) -> list[Entry]:
        """Return the entries that can be read. `schemas` has their schema for each `system`."""
        entries = []
        for number, data in enumerate(found, 1):
            name = data.get("name") if isinstance(data, dict) else None
            who = quoted(name) if isinstance(name, str) and name else f"Eintrag {number}"
            try:
                entries.append(self._read_entry(data, schemas, who))
            except (DocumentError, InputError) as error:
                self.losses.append(f"{who} ist unlesbar. {error}")
        return entries

    def _read_entry(self, data: object, schemas: Mapping[str, SavedSchema], who: str) -> Entry:
        """Read one entry, which messages call `who`. Raises `DocumentError` or `InputError`."""
        if not isinstance(data, dict):
            raise DocumentError("Der Aufbau ist unbekannt.")
        record = {parameter_name(key): value for key, value in data.items()}
        schema = schemas.get(plain_key(record.get("system")))
        if not schema:
            raise DocumentError("Das Spielsystem fehlt oder ist unbekannt.")
        params = self._read_params(schema, record, who)
        id_, aliases = self._identity(record, schema, params)
        number = record.get("nummer")
        entry = class_for(schema)(
            id_,
            schema,
            _keyed_values(schema, params, record.get("zeilen")),
            marks=read_marks(record.get("marken")),
            aliases=aliases,
            number=number if type(number) is int and 1 < number < 1000 else 0,
        )
        if isinstance(entry, SavedItem) and record.get("geloescht") is True:
            entry = replace(entry, listed=False)
        if isinstance(entry, SavedFighter):
            self._fighters_by_name.setdefault(entry.name, id_)
        for given in (record.get("id"), *aliases):
            self.as_given.setdefault(str(given), (entry, params))
        return entry

    def _read_params(self, schema: SavedSchema, record: dict[str, Any], who: str) -> dict[str, str]:
        """Return an entry's checked parameters, which refer to other entries by their ids."""
        name = record.get("name", None if schema.needs_name else "")
        values = record.get("werte") or {}
        if not isinstance(name, str) or not isinstance(values, dict):
            raise DocumentError("Name oder Werte fehlen.")
        # Whoever types a file may put a value beside the name.
        beside = [
            (key, value) for key, value in record.items() if key not in _ENTRY_KEYS | _IGNORED_KEYS
        ]
        given, unknown = _known_params(schema, [*values.items(), *beside])
        items = self._referenced_items(schema, given)
        spelled = {key: item.item.id for key, item in items.items()}
        parsed = read_strictly(schema, {**given, **spelled, NAME.name: name})
        if error := schema.missing(parsed.inputs):
            raise error
        params = parsed.params
        self.losses += [f"Die Angabe {quoted(key)} bei {who} ist unbekannt." for key in unknown]
        if schema is ENCOUNTER:
            named = (row.fighter.name for row in GROUPS if row.fighter.name in params)
            params |= {key: self._fighter_id(params[key]) for key in named}
        return params | {key: ITEM_SIGN + item.id for key, item in items.items()}

    def _referenced_items(
        self, schema: SavedSchema, given: Mapping[str, object]
    ) -> dict[str, SavedItem]:
        """Return the item for each parameter that refers to one of the right slot, as `@ID`."""
        items = {}
        for key, text in given.items():
            if column_of(key) in schema.item_columns and str(text).startswith(ITEM_SIGN):
                item, _ = self.as_given.get(str(text)[1:], (None, None))
                if isinstance(item, SavedItem) and item.slot is schema.by_name[key].kind:
                    items[key] = item
        return items

    def _fighter_id(self, given: str) -> str:
        """Return the id of the fighter whom an encounter means. A typed file may use his name."""
        if given in self.as_given and not UNIQUE_ID.fullmatch(given):
            return self.as_given[given][0].id
        return self._fighters_by_name.get(given, given)

    def _identity(
        self, record: dict[str, Any], schema: SavedSchema, params: Params
    ) -> tuple[str, tuple[str, ...]]:
        """Return an entry's id and its aliases.

        A missing or repeated id is replaced, and so is one such as „1“, which may stand for
        somebody else in the next file. A `LOCAL` alias then recognises the entry if it comes again.
        """
        given, others = record.get("id"), record.get("auch")
        ids = [given, *(others if isinstance(others, list) else ())]
        if not (isinstance(given, str) and UNIQUE_ID.fullmatch(given)) or given in self._ids:
            self.has_new_ids = True
            is_typed = isinstance(given, str) and 0 < len(given) <= LONGEST_ID
            facts = (given, params.get(NAME.name)) if is_typed else sorted(params.items())
            ids = [new_id(), LOCAL + derived_id(schema.name, facts)]
        valid = (id_ for id_ in ids if isinstance(id_, str) and _ALIAS.fullmatch(id_))
        id_, *aliases = dict.fromkeys(each for each in valid if each not in self._ids)
        self._ids |= {id_, *aliases}
        return id_, tuple(aliases)


def read_marks(data: object) -> dict[str, Mark] | None:
    """Return the marks by key, or None if they are missing or spoilt.

    A merge compares the values of an entry without marks, and asks where they differ.
    """
    if not isinstance(data, dict) or not is_valid(dict.fromkeys(data, "")):
        return None
    try:
        marks = {key: Mark.read(text) for key, text in data.items()}
    except DocumentError:
        return None
    return marks if all(mark.writers for mark in marks.values()) else None


def _keyed_values(schema: SavedSchema, params: Params, rows: object) -> dict[str, str]:
    """Key the parameters as `values.py` does, with the stored places and ids in `rows`.

    The rows get new ids if the stored ones do not fit, as when somebody has added or removed a row
    by hand.
    """
    found = [_ROW.fullmatch(str(each)) for each in rows] if isinstance(rows, list) else []
    ids = [(int(each[1]), each[2]) for each in found if each]
    if ids and ids == sorted(ids) and len({id_ for _, id_ in ids}) == len(ids):
        try:
            return with_row_ids(schema, params, ids)
        except ValueError:
            pass
    return to_values(schema, params)


def _known_params(
    schema: SavedSchema, pairs: Iterable[tuple[str, object]]
) -> tuple[dict[str, object], list[str]]:
    """Return the parameters that the schema has, and the names of the others."""
    params, unknown = dict[str, object](), []
    for key, value in pairs:
        name = parameter_name(key)
        name = name if name in schema.by_name else plain_key(key)
        if name not in schema.by_name:
            unknown.append(key)
        elif not isinstance(value, str | int | float | None):
            raise DocumentError(f"{quoted(key)} ist weder Text noch Zahl.")
        elif params.setdefault(name, value) != value:
            raise DocumentError(f"{quoted(key)} ist doppelt angegeben.")
    return params, unknown
