"""Bringing together what two tabs have changed since a state that both knew."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from ..calculators.base import Sheet
from ..calculators.reader import read
from .document import Document
from .fighters import Entry
from .sheets import WEAPON_PARAMS, WEAPON_ROWS

E = TypeVar("E", bound=Entry)
Params = Mapping[str, str]


def reconciled_params(sheet: Sheet, base: Params, ours: Params, theirs: Params) -> dict[str, str]:
    """Theirs with our changes on top. What a lock then rules out, such as a shield, is dropped."""
    texts = _overlaid(base, ours, theirs)
    if _weapons(base) not in (_weapons(ours), _weapons(theirs)):
        texts = {name: text for name, text in texts.items() if name not in WEAPON_PARAMS}
        texts |= _reconciled_weapons(*map(_weapons, (base, ours, theirs)))
    return read(sheet, texts).params


def reconciled(base: Document, ours: Document, theirs: Document) -> Document:
    """If both have moved the fight on, theirs stands. Raises `DocumentError` beyond a limit."""
    return Document(
        _entries(base.fighters, ours.fighters, theirs.fighters),
        _entries(base.equipment, ours.equipment, theirs.equipment),
        ours.fight if theirs.fight == base.fight else theirs.fight,
    )


def _overlaid(base: Params, ours: Params, theirs: Params) -> dict[str, str]:
    changed = (name for name in {*base, *ours} if ours.get(name) != base.get(name))
    return {**theirs, **{name: ours.get(name, "") for name in changed}}


def _weapons(params: Params) -> dict[tuple[str, int], dict[str, str]]:
    """By name, since rows move up when one is removed. Namesakes are counted through."""
    weapons: dict[tuple[str, int], dict[str, str]] = {}
    for row in WEAPON_ROWS:
        values = {str(n): params[f.name] for n, f in enumerate(row.all) if params.get(f.name)}
        name = params.get(row.name.name, "")
        if values:
            weapons[name, sum(known == name for known, _ in weapons)] = values
    return weapons


def _reconciled_weapons(*versions: dict[tuple[str, int], dict[str, str]]) -> dict[str, str]:
    base, ours, theirs = versions
    kept = [
        _overlaid(base.get(key, {}), ours.get(key, {}), theirs.get(key, {}))
        for key in {**theirs, **ours}
        if key not in base or (key in ours and key in theirs)
    ]
    rows = zip(WEAPON_ROWS, kept, strict=False)
    return {row.all[int(n)].name: text for row, values in rows for n, text in values.items()}


def _entries(*versions: tuple[E, ...]) -> tuple[E, ...]:
    base, ours, theirs = ({entry.id: entry for entry in entries} for entries in versions)
    entries = []
    for id_, entry in {**theirs, **ours}.items():
        if id_ in ours and id_ in theirs and id_ in base:
            params = (each[id_].params for each in (base, ours, theirs))
            entries.append(replace(entry, params=reconciled_params(entry.sheet, *params)))
        # One that is gone on one side stays gone, unless the other has changed it.
        elif entry != base.get(id_):
            entries.append(entry)
    return tuple(entries)
