"""Merges two documents: finds which of our entries each of theirs is, and what becomes of it.

"Ours" is the stored document, and "theirs" the one from a file or a link.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ..document import Document, with_namesakes_numbered
from ..entries import Entry, SavedEncounter, SavedFighter, SavedItem
from ..fights import Fights
from ..ids import LOCAL, derived_id
from ..marks import Change
from ..schemas.base import NAME, FighterSchema
from ..schemas.encounter import GROUPS
from ..values import PLACE, column_of, difference, field_of
from .lines import NO, YES, Line, merge_entry, with_our_row_ids

# The name of the visitor's choice to bring back the fights that were deleted here.
DELETED_FIGHTS = "kaempfe"


class Status(Enum):
    """How one of their entries relates to our document."""

    NEW = auto()
    SAME = auto()
    # It shares only its name with one of ours, so the visitor says whether they are one.
    NAMESAKE = auto()
    DELETED_HERE = auto()


class Arrival(NamedTuple):
    """One of their entries, and what the merge does with it.

    `id` is the one that it has here afterwards, or empty if it stays away. `ours` is the entry that
    it is or may be, and `lines` are their differences. `accepted` answers the question that the
    `status` raises: a namesake is the same as ours, or a deleted entry comes back.
    """

    theirs: Entry
    status: Status
    id: str = ""
    ours: Entry | None = None
    lines: Sequence[Line] = ()
    accepted: bool = False


class Merge(NamedTuple):
    """The merged document, with all that a preview tells about it.

    `deleted_fights` counts their fights that were deleted here.
    """

    document: Document
    arrivals: list[Arrival]
    readings: Arrival
    deleted_fights: int
    takes_deleted_fights: bool


def merge(ours: Document, theirs: Document, choices: Mapping[str, str] | None = None) -> Merge:
    """Merge their document into ours. Raises `DocumentError` if both together pass a limit.

    `choices` has the visitor's answers, by the id of their entry or by the name of a `Line`.
    """
    merger = _Merger(ours, theirs, choices or {})
    # In this order, because fighters refer to items and encounters to both.
    in_order = *theirs.items, *theirs.fighters, *theirs.encounters, *theirs.house_texts
    arrivals = [merger.take(entry) for entry in in_order]
    readings, lines = merge_entry(
        ours.readings, theirs.readings, merger.choices, merger.next_change
    )
    fights, deleted = merger.their_fights()
    entries = with_namesakes_numbered(
        [entry.with_ids_replaced(merger.ids) for entry in merger.entries.values()], ours
    )
    document = replace(ours, readings=readings, device=merger.device).with_entries(entries)
    document = document.with_fights(ours.fights.merged_with(fights))
    document.check_limits()
    of_readings = Arrival(theirs.readings, Status.SAME, readings.id, ours.readings, lines)
    return Merge(
        document, arrivals, of_readings, deleted, merger.choices.get(DELETED_FIGHTS) == YES
    )


class _Merger:
    """A merge in progress, which takes in their entries one by one.

    `entries` and `device` are the result so far. `ids` leads from every id that an entry has
    anywhere to the one that it has here. An entry of ours is `_claimed` once one of theirs is known
    to be it.
    """

    def __init__(self, ours: Document, theirs: Document, choices: Mapping[str, str]) -> None:
        self._ours, self._theirs, self.choices, self.device = ours, theirs, choices, ours.device
        self.entries = {entry.id: entry for entry in ours.entries}
        self.ids = {id_: entry.id for entry in ours.entries for id_ in entry.ids}
        self._deleted = {id_: ids for ids in ours.device.deleted for id_ in ids}
        self._claimed = {self.ids.get(id_) for entry in theirs.entries for id_ in entry.ids}
        # Version 2 let a weapon become a shield under its old id. That makes it another item.
        self._replacement_ids = {
            entry.id: derived_id(entry.id)
            for entry in theirs.entries
            if (own := ours.find(entry.id)) and own.kind is not entry.kind
        }
        self._namesakes: dict[object, list[Entry]] = {}
        for entry in ours.entries:
            self._namesakes.setdefault((entry.kind, entry.values.get(NAME.name)), []).append(entry)

    def next_change(self) -> Change:
        """Count one more change of this device and return it."""
        self.device = self.device.with_next_change()
        return self.device.last_change

    def take(self, given: Entry) -> Arrival:
        """Merge in one of their entries.

        It is one of ours if they share an id, or have the same name and values. If only the name is
        the same, or if it was deleted here, the visitor's answer decides.
        """
        theirs = self._with_our_ids(given)
        known = (self.entries[self.ids[id_]] for id_ in theirs.ids if id_ in self.ids)
        if own := next((each for each in known if each.kind is theirs.kind), None):
            return self._merge_into(own, theirs, Status.SAME)
        if any(id_ in self._deleted for id_ in theirs.ids):
            return self._take_deleted(theirs)
        own, certain = self._namesake_of(theirs)
        if own and certain:
            return self._merge_into(own, theirs, Status.SAME)
        if own and self._says_yes(theirs, usually=self._have_same_holder(own, given)):
            return self._merge_into(own, theirs, Status.NAMESAKE)._replace(accepted=True)
        status = Status.NAMESAKE if own else Status.NEW
        return Arrival(theirs, status, self._add(theirs), own)

    def their_fights(self) -> tuple[Fights, int]:
        """Return their fights that may come, and the number of those that were deleted here."""
        fights, ours = self._theirs.fights, self._ours.fights
        here = {each.id for each in ours.all}
        gone = [f for f in fights.all if f.id in self._deleted and f.id not in here]
        if self.choices.get(DELETED_FIGHTS) == YES:
            self.device = self.device.without_deletions(each.id for each in gone)
            return fights, len(gone)
        earlier = tuple(each for each in fights.earlier if each not in gone)
        return Fights(None if fights.current in gone else fights.current, earlier), len(gone)

    def _says_yes(self, theirs: Entry, *, usually: bool = False) -> bool:
        """Tell whether the visitor says yes to this entry. Without an answer, `usually` counts."""
        return self.choices.get(theirs.id, YES if usually else NO) == YES

    def _merge_into(self, own: Entry, theirs: Entry, status: Status) -> Arrival:
        """Merge their entry into ours, which is the same one, and keep their ids as aliases."""
        own, theirs = (
            own.with_ids_replaced(self.ids),
            with_our_row_ids(theirs, own.with_ids_replaced(self.ids)),
        )
        result, lines = merge_entry(own, theirs, self.choices, self.next_change)
        result = self._with_out_settled(
            result, theirs if any(_takes_their_harm(line, own) for line in lines) else own
        )
        # An entry without an id gets a new one whenever its file is read. Keep only the first.
        seen_before = any(id_.startswith(LOCAL) and id_ in own.ids for id_ in theirs.ids)
        new_ids = [id_ for id_ in theirs.ids if id_ not in self.ids]
        self.ids |= dict.fromkeys(new_ids, own.id)
        self._claimed.add(own.id)
        result = replace(result, aliases=(*own.aliases, *(() if seen_before else new_ids)))
        accepted = False
        if theirs.listed and not own.listed:
            status, accepted = Status.DELETED_HERE, self._says_yes(theirs)
            result = replace(result, listed=accepted)
        if result.listed:
            self.device = self.device.without_deletions(result.ids)
        self.entries[own.id] = result
        return Arrival(theirs, status, own.id, own, lines, accepted)

    def _with_out_settled(self, result: Entry, harmed: Entry) -> Entry:
        """Put a hero out or back in, where one side's harm meets the other side's limit.

        `harmed` is the version that his harm comes from.
        """
        if not (isinstance(result, SavedFighter) and isinstance(harmed, SavedFighter)):
            return result
        settled = result.settled(harmed)
        same = settled.values == result.values
        return result if same else settled.marked_since(result, self.next_change())

    def _take_deleted(self, theirs: Entry) -> Arrival:
        """Handle an entry that was deleted here, which stays away unless the visitor wants it.

        An unwanted item comes without being listed, and stays only if somebody holds it.
        """
        earlier = (id_ for each in theirs.ids for id_ in self._deleted.get(each, ()))
        ids = tuple(id_ for id_ in dict.fromkeys((*theirs.ids, *earlier)) if id_ not in self.ids)
        whole, accepted = replace(theirs, aliases=ids[1:]), self._says_yes(theirs)
        if accepted:
            self.device = self.device.without_deletions(ids)
            return Arrival(theirs, Status.DELETED_HERE, self._add(whole), accepted=True)
        if not any(id_.startswith(LOCAL) for id_ in theirs.ids) and {*ids} - self._deleted.keys():
            self.device = self.device.with_deletions(ids)
        is_item = isinstance(theirs, SavedItem)
        id_ = self._add(replace(whole, listed=False)) if is_item else ""
        return Arrival(theirs, Status.DELETED_HERE, id_)

    def _add(self, theirs: Entry) -> str:
        """Add their entry as a new one and return its id."""
        aliases = tuple(each for each in theirs.aliases if each not in self.ids)
        self.ids |= dict.fromkeys((theirs.id, *aliases), theirs.id)
        self.entries[theirs.id] = replace(theirs, aliases=aliases, marks=theirs.marks or {})
        return theirs.id

    def _namesake_of(self, theirs: Entry) -> tuple[Entry | None, bool]:
        """Return the entry of ours that theirs may be, and whether equal values make it certain."""
        named = self._namesakes.get((theirs.kind, theirs.values.get(NAME.name)), [])
        free = [own for own in named if own.id not in self._claimed or not theirs.listed]
        if twin := next(
            (own for own in free if _are_twins(own.with_ids_replaced(self.ids), theirs)), None
        ):
            return self.entries[twin.id], True
        askable = theirs.listed and NAME.name in theirs.values
        return next((own for own in free if askable and own.listed), None), False

    def _have_same_holder(self, own: Entry, theirs: Entry) -> bool:
        """Tell whether the same fighter holds our item here and their item there.

        A link that spells a fighter out has no id for his item, so this is the best sign of it.
        """
        holders = (each for each in self._theirs.fighters if theirs.id in each.references)
        ours = (self._ours.find(id_) for holder in holders for id_ in holder.ids)
        return any(holder and own.id in holder.references for holder in ours)

    def _with_our_ids(self, theirs: Entry) -> Entry:
        """Return their entry with our ids in its references.

        A typed encounter may give the name of a fighter of ours, whose id the typist does not know.
        """
        theirs = theirs.with_ids_replaced(self._replacement_ids).with_ids_replaced(self.ids)
        theirs = replace(theirs, id=self._replacement_ids.get(theirs.id, theirs.id))
        if not isinstance(theirs, SavedEncounter):
            return theirs
        ids = {fighter.name: fighter.id for fighter in self._ours.fighters}
        column = column_of(GROUPS[0].fighter.name)
        named = {k: ids[t] for k, t in theirs.values.items() if column_of(k) == column and t in ids}
        return theirs.with_changes(named) if named else theirs


def _takes_their_harm(line: Line, own: Entry) -> bool:
    """Tell whether the line is a fighter's harm, and their side of it is taken."""
    return line.taken and any(field.name in line.keys for field in own.schema.decided_together)


def _are_twins(own: Entry, theirs: Entry) -> bool:
    """Tell whether two entries differ in nothing but a fighter's condition and the rows' order."""
    schema = own.schema
    condition = schema.condition if isinstance(schema, FighterSchema) else ()
    unlike = difference(own.values, with_our_row_ids(replace(theirs, marks=None), own).values)
    return all(column_of(key) == PLACE or field_of(schema, key) in condition for key in unlike)
