"""Keeps fighters and the items that they hold in step.

A saved fighter refers to an own item as `@ID` and never copies it. Forms and links spell the item
out instead, with its name and all its values in one text.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from ..inputs.errors import InputError
from ..inputs.reka.equipment import Equipment
from ..inputs.reka.own_items import SEPARATOR
from .entries import ITEM_SIGN, Entry, SavedFighter, SavedItem
from .schemas.base import SavedSchema
from .values import Values, column_of, field_of


def spelled_items(schema: SavedSchema, values: Values) -> Iterator[tuple[str, SavedItem]]:
    """Yield a new item for each value that spells one out, with the value's key."""
    for key, text in values.items() if schema.item_columns else ():
        if SEPARATOR in text and column_of(key) in schema.item_columns:
            field = field_of(schema, key)
            assert field
            try:
                yield key, SavedItem.from_item(cast(Equipment[Any], field.kind), field.read(text))
            except InputError:
                continue


def with_item_ids(
    schema: SavedSchema, values: Values, items: Iterable[SavedItem]
) -> dict[str, str]:
    """Return the values with an item's id wherever they spell out one of these items."""
    spelled = dict(spelled_items(schema, values))
    # A listed item comes last, and so wins over its twin.
    ordered = sorted(items, key=lambda item: item.listed) if spelled else ()
    ids = {(each.slot, each.item): ITEM_SIGN + each.id for each in ordered}
    return {
        **values,
        **{k: ids.get((item.slot, item.item), values[k]) for k, item in spelled.items()},
    }


def with_resolved_references(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """Return the entries with every reference resolved.

    An item that a holder spells out, or that is missing, is added without being listed. One that
    is neither listed nor held is dropped.
    """
    items = {id_: each for each in entries if isinstance(each, SavedItem) for id_ in each.ids}
    added: list[SavedItem] = []
    holders = [_with_items_resolved(entry, items, added) for entry in entries] + [*added]
    spellings = {id_: each.spelling for each in holders if _can_be_named(each) for id_ in each.ids}
    held = {id_ for each in holders for id_ in each.references}
    kept = (each for each in holders if each.listed or not held.isdisjoint(each.ids))
    return tuple(_with_spellings(entry, spellings) for entry in kept)


def _can_be_named(entry: Entry) -> bool:
    """Tell whether others may refer to the entry, which must be an item or a fighter.

    A foe who has become a hero is with the party, and no longer part of any encounter.
    """
    return entry.schema.needs_name and not (isinstance(entry, SavedFighter) and entry.hero)


def _with_items_resolved(
    entry: Entry, items: dict[str, SavedItem], added: list[SavedItem]
) -> Entry:
    """Return the entry with an id for each item that it holds.

    An item that is not among `items` yet is made, and put into both `items` and `added`.
    """
    if not entry.schema.item_columns:
        return entry
    values = dict(entry.values)
    if gone := {ITEM_SIGN + id_ for id_ in entry.references if id_ not in items}:
        values |= {key: entry.spelled[key] for key, text in values.items() if text in gone}
    for _, new in spelled_items(entry.schema, values):
        if all((each.slot, each.item) != (new.slot, new.item) for each in items.values()):
            items[new.id] = replace(new, listed=False)
            added.append(items[new.id])
    values = with_item_ids(entry.schema, values, items.values())
    return entry if values == entry.values else replace(entry, values=values)


def _with_spellings(entry: Entry, spellings: dict[str, str]) -> Entry:
    """Return the entry with `named` filled in for the entries that it refers to."""
    named = {id_: spellings[id_] for id_ in entry.references if id_ in spellings}
    return entry if named == entry.named else replace(entry, named=named)
