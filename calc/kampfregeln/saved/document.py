"""The one document, and the changes that can be made to it."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from ..calculators.inputs.names import LONGEST_NAME
from .encounters import SavedEncounter
from .entries import Entry, SavedFighter
from .equipment import SavedItem, brought_by, refitted
from .errors import DocumentError
from .fights import MOST_EARLIER, FightRecord, Fights
from .schema import NAME

E = TypeVar("E", bound=Entry)

MOST_FIGHTERS = 500
MOST_ITEMS = 100
MOST_ENCOUNTERS = 100


@dataclass(frozen=True)
class Document:
    fighters: tuple[SavedFighter, ...] = ()
    equipment: tuple[SavedItem, ...] = ()
    fight: FightRecord | None = None
    encounters: tuple[SavedEncounter, ...] = ()
    earlier: tuple[FightRecord, ...] = ()

    def __post_init__(self) -> None:
        check_counts(*map(len, (self.fighters, self.equipment, self.encounters, self.earlier)))

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "Document":
        return cls(
            tuple(each for each in entries if isinstance(each, SavedFighter)),
            tuple(each for each in entries if isinstance(each, SavedItem)),
            encounters=tuple(each for each in entries if isinstance(each, SavedEncounter)),
        )

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.fighters, *self.equipment, *self.encounters)

    @property
    def fights(self) -> Fights:
        return Fights(self.fight, self.earlier)

    def with_fights(self, fights: Fights) -> "Document":
        return replace(self, fight=fights.current, earlier=fights.earlier)

    def find(self, id_: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == id_), None)

    def members(self, encounter: SavedEncounter) -> list[tuple[SavedFighter, int]]:
        """Without those who have been deleted. The first decides the system."""
        by_id = {fighter.id: fighter for fighter in self.fighters}
        found = [(by_id[id_], size) for id_, size in encounter.groups if id_ in by_id]
        return [group for group in found if group[0].system == found[0][0].system]

    def put(self, entry: Entry, position: int | None = None) -> "Document":
        """In place of the entry with the same id, else at `position`, else last."""
        before = self.find(entry.id)
        if before:
            now = max(int(time.time()), before.edited + 1)
            entry = before if entry == before else replace(entry, edited=now)
        if isinstance(entry, SavedFighter):
            return replace(self, fighters=_put(self.fighters, entry, position))
        if isinstance(entry, SavedEncounter):
            return replace(self, encounters=_put(self.encounters, entry, position))
        assert isinstance(entry, SavedItem)
        fighters = self.fighters
        if isinstance(before, SavedItem):
            fighters = tuple(refitted(fighter, {before.key: entry}) for fighter in fighters)
        return replace(self, fighters=fighters, equipment=_put(self.equipment, entry, position))

    def put_with_equipment(self, entry: Entry) -> "Document":
        """Also lists the own items that a fighter brings along, unless their names are taken."""
        taken = {saved.name for saved in self.equipment}
        brought = {item.name: item for item in self.equipment_of(entry)}
        new = [item for name, item in brought.items() if name not in taken]
        document = self.put(entry)
        return replace(document, equipment=(*document.equipment, *new)[:MOST_ITEMS])

    def equipment_of(self, entry: Entry) -> list[SavedItem]:
        """His own items, except those that somebody holds although they have been deleted."""
        brought = brought_by(entry) if isinstance(entry, SavedFighter) else []
        if not brought:
            return []
        held = {text for fighter in self.fighters for text in fighter.values.values()}
        listed = {saved.key for saved in self.equipment}
        return [each for each in brought if each.key in listed or each.item.id not in held]

    def without(self, id_: str) -> "Document":
        """Fighters keep an item that is taken off the list."""
        return self.of([each for each in self.entries if each.id != id_]).with_fights(self.fights)

    def names(self, like: Entry) -> set[str]:
        """Of the other entries on the same schema."""
        return {e.name for e in self.entries if e.schema is like.schema and e.id != like.id}


def check_counts(*counts: int) -> None:
    limits = {
        "Kämpfer": MOST_FIGHTERS,
        "Ausrüstungsstücke": MOST_ITEMS,
        "Begegnungen": MOST_ENCOUNTERS,
        "frühere Kämpfe": MOST_EARLIER,
    }
    for count, (what, most) in zip(counts, limits.items(), strict=True):
        if count > most:
            raise DocumentError(f"Das sind {count} {what}, Platz ist für {most}.")


def numbered(name: str, number: int) -> str:
    suffix = f" ({number})"
    return re.sub(r" \(\d{1,3}\)$", "", name)[: LONGEST_NAME - len(suffix)].rstrip() + suffix


def named_apart(entry: E, taken: set[str]) -> E:
    """The entry, called "Name (2)" or the like if its name is taken."""
    name, number = entry.name, 1
    while name in taken:
        number += 1
        name = numbered(entry.name, number)
    return entry if number == 1 else entry.changed({NAME.name: name})


def _put(entries: tuple[E, ...], entry: E, position: int | None) -> tuple[E, ...]:
    if any(each.id == entry.id for each in entries):
        return tuple(entry if each.id == entry.id else each for each in entries)
    cut = len(entries) if position is None else position
    return (*entries[:cut], entry, *entries[cut:])
