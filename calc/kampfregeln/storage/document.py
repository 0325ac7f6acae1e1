"""The one document, and the changes that a visitor can make to it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Self, TypeVar

from ..inputs.readings import READINGS
from .entries import Entry, SavedEncounter, SavedFighter, SavedItem, numbered
from .errors import DocumentError
from .fights import MOST_EARLIER, FightRecord, Fights
from .holders import naming_items, spelled_items, with_resolved_references
from .ids import new_id
from .marks import Change
from .schemas.base import NAME, READINGS_SCHEMA
from .values import row_ids

E = TypeVar("E", bound=Entry)

MOST_FIGHTERS = 600
MOST_ITEMS = 100
MOST_ENCOUNTERS = 100
MOST_DELETIONS = 5000
DEFAULT_READINGS_ENTRY = Entry(READINGS_SCHEMA.name, READINGS_SCHEMA, {})
# Readings without marks list every value that was given, so this says nothing about any.
NO_READINGS = replace(DEFAULT_READINGS_ENTRY, marks=None)


@dataclass(frozen=True)
class Device:
    """What belongs to this browser alone, and is in no export.

    `counter` numbers its changes. `deleted` has the ids of each deleted entry or fight. `shared`
    says for some entries whether they go into the group's link. `notes` wait to be read.
    """

    id: str = ""
    counter: int = 0
    deleted: tuple[tuple[str, ...], ...] = ()
    shared: Mapping[str, bool] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    @property
    def last_change(self) -> Change:
        return Change(self.id, self.counter)

    def counting_on(self) -> Self:
        return replace(self, id=self.id or new_id()[:8], counter=self.counter + 1)

    def remembering(self, *deleted: tuple[str, ...]) -> Self:
        others = self.forgetting(id_ for ids in deleted for id_ in ids).deleted
        return replace(self, deleted=(*others, *deleted)[-MOST_DELETIONS:])

    def forgetting(self, ids: Iterable[str]) -> Self:
        back = set(ids)
        return replace(self, deleted=tuple(each for each in self.deleted if back.isdisjoint(each)))


@dataclass(frozen=True)
class Document:
    """`readings` are the visitor's as they were last sent or received, with their marks."""

    entries: tuple[Entry, ...] = ()
    fights: Fights = field(default_factory=Fights)
    readings: Entry = field(default_factory=lambda: DEFAULT_READINGS_ENTRY)
    device: Device = field(default_factory=Device)

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "Document":
        return cls().with_entries(entries)

    @cached_property
    def fighters(self) -> tuple[SavedFighter, ...]:
        return tuple(each for each in self.entries if isinstance(each, SavedFighter))

    @cached_property
    def items(self) -> tuple[SavedItem, ...]:
        """Also those that are deleted but still held."""
        return tuple(each for each in self.entries if isinstance(each, SavedItem))

    @cached_property
    def equipment(self) -> tuple[SavedItem, ...]:
        return tuple(each for each in self.items if each.listed)

    @cached_property
    def encounters(self) -> tuple[SavedEncounter, ...]:
        return tuple(each for each in self.entries if isinstance(each, SavedEncounter))

    @cached_property
    def _by_id(self) -> dict[str, Entry]:
        return {id_: entry for entry in self.entries for id_ in entry.ids}

    def find(self, id_: str) -> Entry | None:
        return self._by_id.get(id_)

    def fighter(self, id_: str) -> SavedFighter | None:
        found = self.find(id_)
        return found if isinstance(found, SavedFighter) else None

    def with_entries(self, entries: Sequence[Entry]) -> Self:
        """Return the document with exactly these entries, marks and all."""
        return replace(self, entries=with_resolved_references(entries))

    def put(self, entry: Entry) -> Self:
        """Add an entry, or change the one with its id, as this device's next change.

        It gets a free name, and an own item that it brings along joins the list.
        """
        before = self.find(entry.id)
        if before and (before.values, before.number) == (entry.values, entry.number):
            return self
        if len(row_ids(entry.values)) > len(entry.schema.rows):
            raise DocumentError(f"Für so viele Zeilen ist bei „{entry.name}“ kein Platz.")
        if NAME.name in entry.values and not (before and before.name == entry.name):
            entry = _named_apart(entry, self.names_beside(entry))
        brought = self._items_brought_by(entry)
        entry = replace(
            entry, values=naming_items(entry.schema, entry.values, (*self.items, *brought))
        )
        if not before:
            added = self.with_entries((*self.entries, *brought, entry))
            return replace(added, device=self.device.forgetting(entry.ids))
        device = self.device.counting_on()
        entry = entry.marked_since(before, device.last_change)
        entries = [entry if each is before else each for each in self.entries]
        return replace(self.with_entries((*entries, *brought)), device=device)

    def without(self, id_: str) -> Self:
        """Delete an entry. Those who hold an item keep it."""
        gone = self.find(id_)
        if not gone:
            return self
        remains = [replace(gone, listed=False)] * isinstance(gone, SavedItem)
        entries = [kept for each in self.entries for kept in (remains if each is gone else [each])]
        return replace(self.with_entries(entries), device=self.device.remembering(gone.ids))

    def with_fights(self, fights: Fights) -> Self:
        """Return the document with these fights. One that had begun and is gone stays deleted."""
        ids = {each.id for each in fights.all}
        gone = [
            f for f in self.fights.all if f.id not in ids and f.has_begun and not fights.holds(f)
        ]
        device = self.device.remembering(*((f.id,) for f in gone)) if gone else self.device
        return replace(self, fights=fights, device=device)

    def with_fight(self, record: FightRecord | None) -> Self:
        """Put the next state of the fight on the table, as this device's next change."""
        device = self.device.counting_on()
        if record:
            mark = record.mark.after(device.last_change)
            record = replace(record, id=record.id or new_id(), mark=mark)
        return replace(self, fights=replace(self.fights, current=record), device=device)

    def with_readings(self, own: Mapping[str, str]) -> Self:
        """Mark the readings that the visitor has switched since they were last looked at."""
        switched = self.readings.with_params(own)
        if switched.values == self.readings.values:
            return self
        device = self.device.counting_on()
        readings = switched.marked_since(self.readings, device.last_change)
        return replace(self, readings=readings, device=device)

    @property
    def all_readings(self) -> dict[str, str]:
        return {f.name: self.readings.values.get(f.name, f.default_text) for f in READINGS}

    def names_beside(self, entry: Entry) -> set[str]:
        """Return the names of the other listed entries with the same schema."""
        peers = (each for each in self.entries if each.schema is entry.schema and each.listed)
        return {each.name for each in peers if each.id != entry.id}

    def check_limits(self) -> None:
        lists = self.fighters, self.equipment, self.encounters, self.fights.earlier
        check_counts(*map(len, lists))

    def _items_brought_by(self, entry: Entry) -> list[SavedItem]:
        """An item whose name is taken, such as an older version from a link, stays unlisted."""
        items = [*self.items]
        for _, new in spelled_items(entry.schema, entry.values):
            if all((each.slot, each.item) != (new.slot, new.item) for each in items):
                names = [each.name for each in items if each.listed]
                items.append(replace(new, listed=new.name not in names and len(names) < MOST_ITEMS))
        return items[len(self.items) :]


def check_counts(*counts: int) -> None:
    limits = {
        "Kämpfer": MOST_FIGHTERS,
        "Ausrüstungsstücke": MOST_ITEMS,
        "Begegnungen": MOST_ENCOUNTERS,
        "frühere Kämpfe": MOST_EARLIER,
    }
    for number, (what, most) in zip(counts, limits.items(), strict=True):
        if number > most:
            raise DocumentError(f"Das sind {number} {what}, Platz ist für {most}.")


def told_apart(entries: Sequence[Entry], before: Document) -> list[Entry]:
    """Number the namesakes among the entries. Whoever had a name `before` keeps it."""
    taken: set[tuple[object, str]] = set()
    result = {entry.id: entry for entry in entries}

    def is_renamed(entry: Entry) -> bool:
        old = before.find(entry.id)
        return not old or not old.listed or old.name != entry.name

    for entry in sorted(entries, key=is_renamed):
        if entry.listed and NAME.name in entry.values:
            numbers = count(2)
            while (entry.schema, entry.name) in taken:
                entry = replace(entry, number=next(numbers))
            taken.add((entry.schema, entry.name))
            result[entry.id] = entry
    return [*result.values()]


def _named_apart(entry: E, taken: set[str]) -> E:
    """Return the entry, renamed to „Name (2)“ or the like if its name is taken."""
    if entry.name not in taken:
        return entry
    stem = re.sub(r" \(\d{1,3}\)$", "", entry.name)
    free = next(name for n in count(2) if (name := numbered(stem, n)) not in taken)
    return entry.with_changes({NAME.name: free})
