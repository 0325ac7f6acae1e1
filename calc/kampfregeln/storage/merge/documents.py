"""Merging two documents: which of our entries each of theirs is, and what becomes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ..document import Document, told_apart
from ..entries import Entry, SavedEncounter, SavedFighter
from ..fights import Fights
from ..ids import LOCAL, derived_id
from ..marks import Change
from ..schemas.base import NAME, FighterSchema
from ..schemas.encounter import GROUPS
from ..values import PLACE, column_of, difference, field_of
from .lines import NO, YES, Line, aligned, merged

DELETED_FIGHTS = "kaempfe"


class Status(Enum):
    NEW = auto()
    SAME = auto()
    # It shares only its name with one of ours, so the visitor says whether they are one.
    NAMESAKE = auto()
    DELETED_HERE = auto()


class Arrival(NamedTuple):
    """One of their entries. `id` is the one that it has here afterwards, if it is here.

    `accepted` answers the question that its `status` raises: it is ours, or it comes back.
    """

    theirs: Entry
    status: Status
    id: str = ""
    ours: Entry | None = None
    lines: Sequence[Line] = ()
    accepted: bool = False


class Merge(NamedTuple):
    """`deleted_fights` counts those of theirs that were deleted here."""

    document: Document
    arrivals: list[Arrival]
    readings: Arrival
    deleted_fights: int
    takes_deleted_fights: bool


def merge(ours: Document, theirs: Document, choices: Mapping[str, str] | None = None) -> Merge:
    """Take in their document. Raises `DocumentError` if both together pass a limit.

    `choices` has the visitor's answers by the id of their entry, or by the name of a line.
    """
    merger = _Merger(ours, theirs, choices or {})
    # Each kind may name those before it.
    arrivals = [merger.take(e) for e in (*theirs.items, *theirs.fighters, *theirs.encounters)]
    readings, lines = merged(ours.readings, theirs.readings, merger.choices, merger.next_change)
    fights, deleted = merger.their_fights()
    entries = told_apart([entry.redirected(merger.ids) for entry in merger.entries.values()], ours)
    document = replace(ours, readings=readings, device=merger.device).with_entries(entries)
    document = document.with_fights(ours.fights.joined(fights))
    document.check_limits()
    of_readings = Arrival(theirs.readings, Status.SAME, readings.id, ours.readings, lines)
    return Merge(
        document, arrivals, of_readings, deleted, merger.choices.get(DELETED_FIGHTS) == YES
    )


class _Merger:
    """`ids` leads from every id that an entry has anywhere to the one that it has here."""

    def __init__(self, ours: Document, theirs: Document, choices: Mapping[str, str]) -> None:
        self._ours, self._theirs, self.choices, self.device = ours, theirs, choices, ours.device
        self.entries = {entry.id: entry for entry in ours.entries}
        self.ids = {id_: entry.id for entry in ours.entries for id_ in entry.ids}
        self._deleted = {id_: ids for ids in ours.device.deleted for id_ in ids}
        self._claimed = {self.ids.get(id_) for entry in theirs.entries for id_ in entry.ids}
        # Version 2 let a weapon become a shield under its old id. That makes it another item.
        self._stand_ins = {
            entry.id: derived_id(entry.id)
            for entry in theirs.entries
            if (own := ours.find(entry.id)) and own.kind is not entry.kind
        }
        self._namesakes: dict[object, list[Entry]] = {}
        for entry in ours.entries:
            self._namesakes.setdefault((entry.kind, entry.values.get(NAME.name)), []).append(entry)

    def next_change(self) -> Change:
        self.device = self.device.counting_on()
        return self.device.last_change

    def take(self, given: Entry) -> Arrival:
        theirs = self._naming_our_entries(given)
        known = (self.entries[self.ids[id_]] for id_ in theirs.ids if id_ in self.ids)
        if own := next((each for each in known if each.kind is theirs.kind), None):
            return self._merge_into(own, theirs, Status.SAME)
        if any(id_ in self._deleted for id_ in theirs.ids):
            return self._deleted_here(theirs)
        own, certain = self._namesake_of(theirs)
        if own and certain:
            return self._merge_into(own, theirs, Status.SAME)
        if own and self._answer(theirs, usually=self._have_one_holder(own, given)):
            return self._merge_into(own, theirs, Status.NAMESAKE)._replace(accepted=True)
        status = Status.NAMESAKE if own else Status.NEW
        return Arrival(theirs, status, self._add(theirs), own)

    def their_fights(self) -> tuple[Fights, int]:
        """Return those that may come, and the number of those that were deleted here."""
        fights, ours = self._theirs.fights, self._ours.fights
        here = {each.id for each in ours.all}
        gone = [f for f in fights.all if f.id in self._deleted and f.id not in here]
        if self.choices.get(DELETED_FIGHTS) == YES:
            self.device = self.device.forgetting(each.id for each in gone)
            return fights, len(gone)
        earlier = tuple(each for each in fights.earlier if each not in gone)
        return Fights(None if fights.current in gone else fights.current, earlier), len(gone)

    def _answer(self, theirs: Entry, *, usually: bool = False) -> bool:
        return self.choices.get(theirs.id, YES if usually else NO) == YES

    def _merge_into(self, own: Entry, theirs: Entry, status: Status) -> Arrival:
        own, theirs = own.redirected(self.ids), aligned(theirs, own.redirected(self.ids))
        result, lines = merged(own, theirs, self.choices, self.next_change)
        result = self._settled(
            result, theirs if any(_is_taken_condition(x, own) for x in lines) else own
        )
        # An entry without an id of its own gets another at every reading. One is enough.
        seen_before = any(id_.startswith(LOCAL) and id_ in own.ids for id_ in theirs.ids)
        new_ids = [id_ for id_ in theirs.ids if id_ not in self.ids]
        self.ids |= dict.fromkeys(new_ids, own.id)
        self._claimed.add(own.id)
        result = replace(result, aliases=(*own.aliases, *(() if seen_before else new_ids)))
        accepted = False
        if theirs.listed and not own.listed:
            status, accepted = Status.DELETED_HERE, self._answer(theirs)
            result = replace(result, listed=accepted)
        if result.listed:
            self.device = self.device.forgetting(result.ids)
        self.entries[own.id] = result
        return Arrival(theirs, status, own.id, own, lines, accepted)

    def _settled(self, result: Entry, harmed: Entry) -> Entry:
        """Put a hero out or back in, where one side's harm meets the other side's limit.

        `harmed` is the version that his harm comes from.
        """
        if not (isinstance(result, SavedFighter) and isinstance(harmed, SavedFighter)):
            return result
        settled = result.settled(harmed)
        same = settled.values == result.values
        return result if same else settled.marked_since(result, self.next_change())

    def _deleted_here(self, theirs: Entry) -> Arrival:
        """An item comes without being listed, and stays only if somebody holds it."""
        earlier = (id_ for each in theirs.ids for id_ in self._deleted.get(each, ()))
        ids = tuple(id_ for id_ in dict.fromkeys((*theirs.ids, *earlier)) if id_ not in self.ids)
        whole, accepted = replace(theirs, aliases=ids[1:]), self._answer(theirs)
        if accepted:
            self.device = self.device.forgetting(ids)
            return Arrival(theirs, Status.DELETED_HERE, self._add(whole), accepted=True)
        if not any(id_.startswith(LOCAL) for id_ in theirs.ids) and {*ids} - self._deleted.keys():
            self.device = self.device.remembering(ids)
        is_item = not isinstance(theirs, SavedFighter | SavedEncounter)
        id_ = self._add(replace(whole, listed=False)) if is_item else ""
        return Arrival(theirs, Status.DELETED_HERE, id_)

    def _add(self, theirs: Entry) -> str:
        aliases = tuple(each for each in theirs.aliases if each not in self.ids)
        self.ids |= dict.fromkeys((theirs.id, *aliases), theirs.id)
        self.entries[theirs.id] = replace(theirs, aliases=aliases, marks=theirs.marks or {})
        return theirs.id

    def _namesake_of(self, theirs: Entry) -> tuple[Entry | None, bool]:
        """Return one of ours that it may be, and whether equal values make that certain."""
        named = self._namesakes.get((theirs.kind, theirs.values.get(NAME.name)), [])
        free = [own for own in named if own.id not in self._claimed or not theirs.listed]
        if twin := next(
            (own for own in free if _are_twins(own.redirected(self.ids), theirs)), None
        ):
            return self.entries[twin.id], True
        askable = theirs.listed and NAME.name in theirs.values
        return next((own for own in free if askable and own.listed), None), False

    def _have_one_holder(self, own: Entry, theirs: Entry) -> bool:
        """A spelled-out link names a fighter's item by no id, but he is known to hold ours."""
        holders = (each for each in self._theirs.fighters if theirs.id in each.references)
        ours = (self._ours.find(id_) for holder in holders for id_ in holder.ids)
        return any(holder and own.id in holder.references for holder in ours)

    def _naming_our_entries(self, theirs: Entry) -> Entry:
        """A typed encounter may name a fighter of ours, whose id the typist does not know."""
        theirs = theirs.redirected(self._stand_ins).redirected(self.ids)
        theirs = replace(theirs, id=self._stand_ins.get(theirs.id, theirs.id))
        if not isinstance(theirs, SavedEncounter):
            return theirs
        ids = {fighter.name: fighter.id for fighter in self._ours.fighters}
        column = column_of(GROUPS[0].fighter.name)
        named = {k: ids[t] for k, t in theirs.values.items() if column_of(k) == column and t in ids}
        return theirs.with_changes(named) if named else theirs


def _is_taken_condition(line: Line, own: Entry) -> bool:
    return line.taken and any(field.name in line.keys for field in own.schema.decided_together)


def _are_twins(own: Entry, theirs: Entry) -> bool:
    """Tell whether they differ in nothing but a fighter's condition."""
    schema = own.schema
    condition = schema.condition if isinstance(schema, FighterSchema) else ()
    unlike = difference(own.values, aligned(replace(theirs, marks=None), own).values)
    return all(column_of(key) == PLACE or field_of(schema, key) in condition for key in unlike)
