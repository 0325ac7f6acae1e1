"""The document that holds all that is saved, and the changes that a visitor can make to it.

A document is immutable, so each change returns a new one. `marks.py` explains "marks".
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Self, TypeVar

from ..inputs.readings import READINGS
from .entries import Entry, SavedEncounter, SavedFighter, SavedHouseText, SavedItem, numbered
from .errors import DocumentError
from .fights import MOST_EARLIER, FightRecord, Fights
from .holders import spelled_items, with_item_ids, with_resolved_references
from .ids import new_id
from .marks import Change
from .schemas.base import NAME, READINGS_SCHEMA
from .values import row_ids

E = TypeVar("E", bound=Entry)

MOST_FIGHTERS = 600
MOST_ITEMS = 100
MOST_ENCOUNTERS = 100
MOST_HOUSE_TEXTS = 40
MOST_DELETIONS = 5000
DEFAULT_READINGS_ENTRY = Entry(READINGS_SCHEMA.name, READINGS_SCHEMA, {})
# Readings without marks speak only for the values that they list, so merging these changes nothing.
NO_READINGS = replace(DEFAULT_READINGS_ENTRY, marks=None)


@dataclass(frozen=True)
class Device:
    """The part of the document that belongs to this browser alone, and is in no export.

    `counter` numbers the device's changes. `deleted` has the ids of each deleted entry or fight, so
    that an import does not bring it back unasked. `shared` says for some entries whether they go
    into the group's link. `notes` are a migration's messages that wait to be read.
    """

    id: str = ""
    counter: int = 0
    deleted: tuple[tuple[str, ...], ...] = ()
    shared: Mapping[str, bool] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    @property
    def last_change(self) -> Change:
        return Change(self.id, self.counter)

    def with_next_change(self) -> Self:
        """Return the device with one more change counted. It gets its id with the first."""
        return replace(self, id=self.id or new_id()[:8], counter=self.counter + 1)

    def with_deletions(self, *deleted: tuple[str, ...]) -> Self:
        """Return the device with these deletions noted, each as all the ids of what is gone."""
        others = self.without_deletions(id_ for ids in deleted for id_ in ids).deleted
        return replace(self, deleted=(*others, *deleted)[-MOST_DELETIONS:])

    def without_deletions(self, ids: Iterable[str]) -> Self:
        """Return the device without the deletions that have any of these ids."""
        restored = set(ids)
        return replace(
            self, deleted=tuple(each for each in self.deleted if restored.isdisjoint(each))
        )


@dataclass(frozen=True)
class Document:
    """All that a visitor has saved.

    `entries` are the fighters, items, encounters and house texts. `readings` are the visitor's as
    they were last sent or received, with their marks.
    """

    entries: tuple[Entry, ...] = ()
    fights: Fights = field(default_factory=Fights)
    readings: Entry = field(default_factory=lambda: DEFAULT_READINGS_ENTRY)
    device: Device = field(default_factory=Device)

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "Document":
        """Make a document that holds only these entries."""
        return cls().with_entries(entries)

    @cached_property
    def fighters(self) -> tuple[SavedFighter, ...]:
        return tuple(each for each in self.entries if isinstance(each, SavedFighter))

    @cached_property
    def items(self) -> tuple[SavedItem, ...]:
        """All items, including those that are deleted but still held by a fighter."""
        return tuple(each for each in self.entries if isinstance(each, SavedItem))

    @cached_property
    def equipment(self) -> tuple[SavedItem, ...]:
        """The items that have not been deleted."""
        return tuple(each for each in self.items if each.listed)

    @cached_property
    def encounters(self) -> tuple[SavedEncounter, ...]:
        return tuple(each for each in self.entries if isinstance(each, SavedEncounter))

    @cached_property
    def house_texts(self) -> tuple[SavedHouseText, ...]:
        return tuple(each for each in self.entries if isinstance(each, SavedHouseText))

    @cached_property
    def _by_id(self) -> dict[str, Entry]:
        return {id_: entry for entry in self.entries for id_ in entry.ids}

    def find(self, id_: str) -> Entry | None:
        """Return the entry that has this id or alias, if there is one."""
        return self._by_id.get(id_)

    def fighter(self, id_: str) -> SavedFighter | None:
        found = self.find(id_)
        return found if isinstance(found, SavedFighter) else None

    def with_entries(self, entries: Sequence[Entry]) -> Self:
        """Return the document with these entries in place of its own, marking no change."""
        return replace(self, entries=with_resolved_references(entries))

    def put(self, entry: Entry) -> Self:
        """Return the document with the entry added, or in place of the one with its id.

        Changed values are marked as this device's next change. The entry gets a free name, and an
        own item that it spells out joins the list. Raises `DocumentError` if it has too many rows.
        """
        before = self.find(entry.id)
        if before and (before.values, before.number) == (entry.values, entry.number):
            return self
        if len(row_ids(entry.values)) > len(entry.schema.rows):
            raise DocumentError(
                f"Für so viele Waffen oder Gruppen ist bei „{entry.name}“ kein Platz."
            )
        if NAME.name in entry.values and not (before and before.name == entry.name):
            entry = _with_free_name(entry, self.names_beside(entry))
        brought = self._items_brought_by(entry)
        entry = replace(
            entry, values=with_item_ids(entry.schema, entry.values, (*self.items, *brought))
        )
        if not before:
            added = self.with_entries((*self.entries, *brought, entry))
            return replace(added, device=self.device.without_deletions(entry.ids))
        device = self.device.with_next_change()
        entry = entry.marked_since(before, device.last_change)
        entries = [entry if each is before else each for each in self.entries]
        return replace(self.with_entries((*entries, *brought)), device=device)

    def without(self, id_: str) -> Self:
        """Return the document without an entry. A deleted item stays with those who hold it."""
        gone = self.find(id_)
        if not gone:
            return self
        remains = [replace(gone, listed=False)] * isinstance(gone, SavedItem)
        entries = [kept for each in self.entries for kept in (remains if each is gone else [each])]
        return replace(self.with_entries(entries), device=self.device.with_deletions(gone.ids))

    def with_fights(self, fights: Fights) -> Self:
        """Return the document with these fights. A begun fight that is gone counts as deleted."""
        ids = {each.id for each in fights.all}
        gone = [
            f for f in self.fights.all if f.id not in ids and f.has_begun and not fights.holds(f)
        ]
        device = self.device.with_deletions(*((f.id,) for f in gone)) if gone else self.device
        return replace(self, fights=fights, device=device)

    def with_fight(self, record: FightRecord | None) -> Self:
        """Return the document with `record` on the table, marked as this device's next change."""
        device = self.device.with_next_change()
        if record:
            mark = record.mark.after(device.last_change)
            record = replace(record, id=record.id or new_id(), mark=mark)
        return replace(self, fights=replace(self.fights, current=record), device=device)

    def with_readings(self, own: Mapping[str, str]) -> Self:
        """Return the document with the visitor's readings, marking those that were switched."""
        switched = self.readings.with_params(own)
        if switched.values == self.readings.values:
            return self
        device = self.device.with_next_change()
        readings = switched.marked_since(self.readings, device.last_change)
        return replace(self, readings=readings, device=device)

    @property
    def all_readings(self) -> dict[str, str]:
        """The text of every reading by its name, including those at their default."""
        return {f.name: self.readings.values.get(f.name, f.default_text) for f in READINGS}

    def names_beside(self, entry: Entry) -> set[str]:
        """Return the names of the other listed entries that must not share this one's."""
        peers = (
            each for each in self.entries if each.listed and each.name_group == entry.name_group
        )
        return {each.name for each in peers if each.id != entry.id}

    def check_limits(self) -> None:
        """Raise `DocumentError` if there are too many entries of a kind, or earlier fights."""
        lists = (
            self.fighters,
            self.equipment,
            self.encounters,
            self.fights.earlier,
            self.house_texts,
        )
        check_counts(*map(len, lists))

    def _items_brought_by(self, entry: Entry) -> list[SavedItem]:
        """Return a new item for each that the entry spells out and the document lacks.

        An item stays unlisted if its name is taken, as by an older version from a link, or if the
        list is full.
        """
        items = [*self.items]
        for _, new in spelled_items(entry.schema, entry.values):
            if all((each.slot, each.item) != (new.slot, new.item) for each in items):
                names = [each.name for each in items if each.listed]
                items.append(replace(new, listed=new.name not in names and len(names) < MOST_ITEMS))
        return items[len(self.items) :]


def check_counts(*counts: int) -> None:
    """Raise `DocumentError` for too many fighters, items, encounters, earlier fights or texts.

    The `counts` come in that order.
    """
    limits = {
        "Kämpfer": MOST_FIGHTERS,
        "Ausrüstungsstücke": MOST_ITEMS,
        "Begegnungen": MOST_ENCOUNTERS,
        "frühere Kämpfe": MOST_EARLIER,
        "Hausregeln in Worten": MOST_HOUSE_TEXTS,
    }
    for number, (what, most) in zip(counts, limits.items(), strict=True):
        if number > most:
            raise DocumentError(f"Das sind {number} {what}. Es passen nur {most}.")


def with_namesakes_numbered(entries: Sequence[Entry], before: Document) -> list[Entry]:
    """Return the entries with namesakes numbered. An entry that had its name `before` keeps it."""
    taken: set[tuple[object, str]] = set()
    result = {entry.id: entry for entry in entries}

    def is_renamed(entry: Entry) -> bool:
        old = before.find(entry.id)
        return not old or not old.listed or old.name != entry.name

    for entry in sorted(entries, key=is_renamed):
        if entry.listed and NAME.name in entry.values:
            numbers = count(2)
            while (entry.name_group, entry.name) in taken:
                entry = replace(entry, number=next(numbers))
            taken.add((entry.name_group, entry.name))
            result[entry.id] = entry
    return [*result.values()]


def _with_free_name(entry: E, taken: set[str]) -> E:
    """Return the entry, renamed to „Name (2)“ or the like if its name is taken."""
    if entry.name not in taken:
        return entry
    stem = re.sub(r" \(\d{1,3}\)$", "", entry.name)
    free = next(name for n in count(2) if (name := numbered(stem, n)) not in taken)
    return entry.with_changes({NAME.name: free})
