"""Bringing together what two tabs have changed since a state that both knew."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from ..calculators.inputs.reader import read
from .document import Document
from .entries import Entry
from .fights import Fights
from .schema import SavedSchema

E = TypeVar("E", bound=Entry)
Params = Mapping[str, str]
_Rows = dict[tuple[str, int], dict[str, str]]


def reconciled_params(
    schema: SavedSchema, base: Params, ours: Params, theirs: Params
) -> dict[str, str]:
    """Theirs with our changes on top. What a lock then rules out, such as a shield, is dropped."""
    texts = _overlaid(base, ours, theirs)
    versions = [_rows(schema, params) for params in (base, ours, theirs)]
    if versions[0] not in versions[1:]:
        texts |= {field.name: "" for row in schema.rows for field in row}
        texts |= _reconciled_rows(schema, *versions)
    return read(schema, texts).params


def reconciled(base: Document, ours: Document, theirs: Document) -> Document:
    """Raises `DocumentError` beyond a limit."""
    document = Document(
        _entries(base.fighters, ours.fighters, theirs.fighters),
        _entries(base.equipment, ours.equipment, theirs.equipment),
        encounters=_entries(base.encounters, ours.encounters, theirs.encounters),
    )
    return document.with_fights(_fights(base.fights, ours.fights, theirs.fights))


def with_older_tab(base: Document, older: Document, current: Document) -> Document:
    """Takes in what a tab of version 1 has saved since `base`, but not what it has deleted.

    Its storage can fall back to an earlier state when the browser is killed, which would look the
    same as deleting.
    """
    missing = [entry for entry in base.entries if not older.find(entry.id)]
    for entry in missing:
        base = base.without(entry.id)
    document, fight = reconciled(replace(base, fight=older.fight), older, current), older.fight
    fights = current.fights
    if fight and fight != base.fight:
        follows = current.fight in (None, base.fight)
        fights = fights.showing(fight) if follows else fights.joined(older.fights).filing(fight)
    return document.with_fights(fights)


def _fights(base: Fights, ours: Fights, theirs: Fights) -> Fights:
    """If both have moved the fight on, theirs stays on the table and ours is filed."""
    fights = theirs
    for gone in (fight for fight in base.earlier if fight not in ours.earlier):
        fights = fights.without(gone)
    if theirs.current == base.current:
        fights = replace(fights, current=ours.current)
    for new in (fight for fight in ours.earlier if fight not in base.earlier):
        fights = fights.filing(new)
    return fights.filing(ours.current) if ours.current and ours.current != base.current else fights


def _overlaid(base: Params, ours: Params, theirs: Params) -> dict[str, str]:
    changed = (name for name in {*base, *ours} if ours.get(name) != base.get(name))
    return {**theirs, **{name: ours.get(name, "") for name in changed}}


def _rows(schema: SavedSchema, params: Params) -> _Rows:
    """By name, since rows move up when one is removed. Namesakes are counted through."""
    rows: _Rows = {}
    for row in schema.rows:
        values = {str(n): params[f.name] for n, f in enumerate(row) if params.get(f.name)}
        name = params.get(row[0].name, "")
        if values:
            rows[name, sum(known == name for known, _ in rows)] = values
    return rows


def _reconciled_rows(
    schema: SavedSchema, base: _Rows, ours: _Rows, theirs: _Rows
) -> dict[str, str]:
    kept = [
        _overlaid(base.get(key, {}), ours.get(key, {}), theirs.get(key, {}))
        for key in {**theirs, **ours}
        if key not in base or (key in ours and key in theirs)
    ]
    rows = zip(schema.rows, kept, strict=False)
    return {row[int(n)].name: text for row, values in rows for n, text in values.items()}


def _entries(*versions: tuple[E, ...]) -> tuple[E, ...]:
    base, ours, theirs = ({entry.id: entry for entry in entries} for entries in versions)
    entries = []
    for id_, entry in {**theirs, **ours}.items():
        if id_ in theirs and ours.get(id_, False) == base.get(id_):
            entries.append(theirs[id_])
        elif id_ in ours and id_ in theirs and id_ in base:
            params = (each[id_].params for each in (base, ours, theirs))
            edited = max(entry.edited, theirs[id_].edited)
            merged = reconciled_params(entry.schema, *params)
            entries.append(replace(entry, params=merged, edited=edited))
        elif id_ in ours and id_ in theirs:
            entries.append(max(entry, theirs[id_], key=lambda each: each.edited))
        # One that is gone on one side stays gone, unless the other has changed it.
        elif entry != base.get(id_):
            entries.append(entry)
    return tuple(entries)
