"""The one document, and the changes that can be made to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ..calculators.inputs.errors import InputError
from ..calculators.inputs.names import LONGEST_NAME
from ..calculators.reka.equipment import Equipment
from ..calculators.reka.own_items import is_own
from .entries import Entry, SavedFighter
from .equipment import SavedItem
from .errors import DocumentError
from .schema import NAME

E = TypeVar("E", bound=Entry)

MOST_FIGHTERS = 500
MOST_ITEMS = 100


@dataclass(frozen=True)
class FightRecord:
    """Each step is compact ASCII JSON already, so a long fight costs no more to write out."""

    steps: tuple[str, ...]
    state: dict[str, Any]

    @property
    def is_blank(self) -> bool:
        """A line-up that everybody has left again."""
        return self.state.get("runde") == 0 and not self.state.get("reihenfolge")


@dataclass(frozen=True)
class Document:
    fighters: tuple[SavedFighter, ...] = ()
    equipment: tuple[SavedItem, ...] = ()
    fight: FightRecord | None = None

    def __post_init__(self) -> None:
        check_counts(len(self.fighters), len(self.equipment))

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.fighters, *self.equipment)

    def find(self, id_: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == id_), None)

    def put(self, entry: Entry, position: int | None = None) -> "Document":
        """In place of the entry with the same id, else at `position`, else last."""
        if isinstance(entry, SavedFighter):
            return replace(self, fighters=_put(self.fighters, entry, position))
        assert isinstance(entry, SavedItem)
        before = self.find(entry.id)
        fighters = self.fighters
        if isinstance(before, SavedItem) and before.slot is entry.slot:
            fighters = tuple(_refitted(fighter, before, entry) for fighter in fighters)
        return replace(self, fighters=fighters, equipment=_put(self.equipment, entry, position))

    def with_equipment_of(self, entry: Entry) -> "Document":
        """Lists the own items that a fighter brings along, unless their names are taken."""
        known = {(saved.slot, saved.name) for saved in self.equipment}
        held = _own_items(entry)
        new = [SavedItem.from_item(slot, it) for slot, it in held if (slot, it.name) not in known]
        return replace(self, equipment=(*self.equipment, *new)[:MOST_ITEMS])

    def without(self, id_: str) -> "Document":
        """Fighters keep an item that is taken off the list."""
        return replace(
            self,
            fighters=tuple(fighter for fighter in self.fighters if fighter.id != id_),
            equipment=tuple(item for item in self.equipment if item.id != id_),
        )

    def names(self, like: Entry) -> set[str]:
        """Of the other entries on the same schema."""
        return {e.name for e in self.entries if e.schema is like.schema and e.id != like.id}


def check_counts(fighters: int, items: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise DocumentError(f"Das sind {fighters} Kämpfer, Platz ist für {MOST_FIGHTERS}.")
    if items > MOST_ITEMS:
        raise DocumentError(f"Das sind {items} Ausrüstungsstücke, Platz ist für {MOST_ITEMS}.")


def stem(name: str) -> str:
    """The name without the number that tells namesakes apart."""
    return re.sub(r" \(\d{1,3}\)$", "", name)


def named_apart(entry: E, taken: set[str]) -> E:
    """The entry, called "Name (2)" or the like if its name is taken."""
    name, number = entry.name, 1
    while name in taken:
        number += 1
        suffix = f" ({number})"
        name = stem(entry.name)[: LONGEST_NAME - len(suffix)].rstrip() + suffix
    return entry if number == 1 else entry.changed({NAME.name: name})


def _put(entries: tuple[E, ...], entry: E, position: int | None) -> tuple[E, ...]:
    if any(each.id == entry.id for each in entries):
        return tuple(entry if each.id == entry.id else each for each in entries)
    cut = len(entries) if position is None else position
    return (*entries[:cut], entry, *entries[cut:])


def _own_items(entry: Entry) -> Iterator[tuple[Equipment[Any], Any]]:
    for field in entry.schema.fields:
        item = entry.inputs[field]
        if isinstance(field.kind, Equipment) and item and is_own(item):
            yield field.kind, item


def _refitted(fighter: SavedFighter, before: SavedItem, after: SavedItem) -> SavedFighter:
    """Whoever holds an item gets its new numbers, unless they rule out his shield."""
    held = [f.name for f in fighter.schema.fields if f.kind is before.slot]
    changes = {name: after.item.id for name in held if fighter.params.get(name) == before.item.id}
    try:
        return fighter.changed(changes) if changes else fighter
    except InputError:
        return fighter
