"""The one way in: files, hand-over links, a group's link and the examples all pass here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, TypeVar, cast

from .codec import NO_ID
from .document import Document, named_apart
from .entries import Entry, new_id
from .equipment import refitted
from .identity import Match, copy_id, is_numbered, is_unique, matches
from .reconcile import reconciled_params
from .schema import NAME

E = TypeVar("E", bound=Entry)


class Verdict(StrEnum):
    """What becomes of an entry that is here already, with other values."""

    UPDATE = "aktualisieren"
    KEEP = "behalten"
    BOTH = "beide"


class Conflict(NamedTuple):
    """`theirs` is as it would be saved, and still has its id. Not `certain`, it is a namesake."""

    ours: Entry
    theirs: Entry
    certain: bool
    verdict: Verdict

    @property
    def ours_is_newer(self) -> bool:
        return self.certain and self.ours.edited > self.theirs.edited


@dataclass
class Merge:
    """`added` pairs each new entry's old name with the entry. `known` were there already.

    `overwritten` holds our entries as they were, under the ids that they have now.
    """

    document: Document
    added: list[tuple[str, Entry]] = field(default_factory=list)
    known: list[Entry] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)
    overwritten: list[Entry] = field(default_factory=list)


def merge(ours: Document, theirs: Document, verdicts: Mapping[str, Verdict] | None = None) -> Merge:
    """`verdicts` go by their ids. Raises `DocumentError` if both together pass a limit.

    Equipment comes first and encounters last, so that holders and members follow what has become
    of the entries they name.
    """
    merger = _Merger(ours, verdicts or {})
    equipment = merger.merged(ours.equipment, theirs.equipment, lambda item: item)
    own_items = {old.key: new for old, new in _successors(ours.equipment, equipment)}
    their_items = {item.key: merger.outcome(item) for item in theirs.equipment}
    fighters = merger.merged(
        [refitted(fighter, own_items) for fighter in ours.fighters],
        theirs.fighters,
        lambda fighter: refitted(fighter, their_items),
    )
    own_ids = {old.id: new.id for old, new in _successors(ours.fighters, fighters)}
    # Whoever types a file knows a fighter by his name.
    their_ids = {fighter.name: fighter.id for fighter in fighters}
    their_ids |= {key: merger.outcome(f).id for f in theirs.fighters for key in (f.name, f.id)}
    encounters = merger.merged(
        [encounter.redirected(own_ids) for encounter in ours.encounters],
        theirs.encounters,
        lambda encounter: encounter.redirected(their_ids),
    )
    document = Document(fighters, equipment, encounters=encounters)
    return replace(merger.report, document=document.with_fights(ours.fights.joined(theirs.fights)))


def unmerged(document: Document, overwritten: Sequence[Entry], updated: Document) -> Document:
    """Takes back what made `updated` of our entries, but no later change.

    What was added stays, and gives their names back.
    """
    for was in overwritten:
        imported, current = updated.find(was.id), document.find(was.id)
        if not (imported and current):
            continue
        versions = imported.params, was.params, current.params
        old = replace(was, params=reconciled_params(was.schema, *versions))
        for other in document.entries:
            if (other.schema, other.name) == (old.schema, old.name) and other.id != old.id:
                taken = document.names(other) | {each.name for each in overwritten}
                document = document.put(named_apart(other, taken))
        document = document.put(old)
    return document


def _successors(before: Sequence[E], after: Sequence[E]) -> list[tuple[E, E]]:
    """Of those that have changed. Ours keep their places in a merge."""
    return [(old, new) for old, new in zip(before, after, strict=False) if old != new]


def _with_our_number(theirs: E, own: Entry, taken: "_Names") -> E:
    """Each device numbers its own namesakes, so „Aldric (2)“ is no new name for „Aldric“."""
    given_there = is_unique(own.id) and is_numbered(theirs, own.name)
    given_here = is_numbered(own, theirs.name) and taken.is_taken(theirs)
    return theirs.changed({NAME.name: own.name}) if given_there or given_here else theirs


class _Merger:
    def __init__(self, ours: Document, verdicts: Mapping[str, Verdict]) -> None:
        self.report, self._verdicts = Merge(ours), verdicts
        self._ids = {entry.id for entry in ours.entries}
        self._outcomes: dict[str, Entry] = {}

    def outcome(self, theirs: E) -> E:
        """The entry that stands for one of theirs from now on."""
        return cast(E, self._outcomes[theirs.id])

    def merged(
        self, ours: Sequence[E], theirs: Sequence[E], follow: Callable[[E], E]
    ) -> tuple[E, ...]:
        found = matches(ours, theirs)
        taken = _Names(ours)
        updates = {
            each.id: _with_our_number(follow(each), found[each.id].ours, taken)
            for each in theirs
            if each.id in found
        }
        verdicts = {id_: self._verdict(found[id_], update) for id_, update in updates.items()}
        # Names that are given up are free, so that two entries can swap theirs.
        updated = {found[id_].ours.id for id_, given in verdicts.items() if given is Verdict.UPDATE}
        entries = {own.id: own for own in ours}
        names = _Names([own for own in ours if own.id not in updated])
        for entry in sorted(theirs, key=lambda each: verdicts.get(each.id) is not Verdict.UPDATE):
            verdict = verdicts.get(entry.id, Verdict.BOTH)
            if verdict is Verdict.BOTH and entry.id in found and copy_id(entry) in entries:
                outcome = entries[copy_id(entry)]
            elif verdict is Verdict.BOTH:
                outcome = names.admit(replace(follow(entry), id=self._free_id(entry)))
                entries[outcome.id] = outcome
                self.report.added.append((entry.name, outcome))
            else:
                outcome = own = entries[found[entry.id].ours.id]
                if verdict is Verdict.UPDATE:
                    outcome = self._updated(found[entry.id], updates[entry.id], names)
                    entries[own.id] = outcome
            self._outcomes[entry.id] = outcome
        return tuple(entries.values())

    def _verdict(self, match: Match, theirs: Entry) -> Verdict:
        own = match.ours
        if own.params == theirs.params:
            self.report.known.append(theirs)
            return Verdict.KEEP
        conflict = Conflict(own, theirs, match.certain, Verdict.UPDATE)
        usual = Verdict.KEEP if conflict.ours_is_newer else Verdict.UPDATE
        verdict = self._verdicts.get(theirs.id, usual if match.certain else Verdict.BOTH)
        self.report.conflicts.append(conflict._replace(verdict=verdict))
        return verdict

    def _updated(self, match: Match, theirs: E, names: "_Names") -> E:
        """A namesake who turns out to be the same takes their id, and is known by it next time."""
        own = match.ours
        adopts = not match.certain and is_unique(theirs.id)
        id_ = theirs.id if adopts and theirs.id not in self._ids else own.id
        self._ids.add(id_)
        self.report.overwritten.append(replace(own, id=id_))
        return names.admit(replace(theirs, id=id_))

    def _free_id(self, entry: Entry) -> str:
        ids = entry.id, copy_id(entry), new_id()
        id_ = next(each for each in ids if each not in self._ids and not each.startswith(NO_ID))
        self._ids.add(id_)
        return id_


class _Names:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._taken = dict[str, set[str]]()
        for entry in entries:
            self._of(entry).add(entry.name)

    def is_taken(self, entry: Entry) -> bool:
        return entry.name in self._of(entry)

    def admit(self, entry: E) -> E:
        entry = named_apart(entry, self._of(entry))
        self._of(entry).add(entry.name)
        return entry

    def _of(self, entry: Entry) -> set[str]:
        return self._taken.setdefault(entry.schema.name, set())
