"""Adding one document to another without overwriting anything."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import TypeVar

from .document import Document, named_apart, stem
from .entries import Entry, new_id

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Merge:
    """`added` pairs each new entry's old name with the entry. `known` were there already."""

    document: Document
    added: tuple[tuple[str, Entry], ...]
    known: tuple[Entry, ...]
    fight_taken: bool
    fight_left_out: bool


def merge(ours: Document, theirs: Document) -> Merge:
    """Raises `DocumentError` if both together pass a limit. Merging again adds nothing."""
    known = _known(ours, theirs)
    ids = {entry.id for entry in ours.entries}
    names = defaultdict[str, set[str]](set)
    for entry in ours.entries:
        names[entry.schema.name].add(entry.name)
    added: list[tuple[str, Entry]] = []

    def admitted(entry: E) -> E:
        taken = names[entry.schema.name]
        fresh = named_apart(replace(entry, id=new_id()) if entry.id in ids else entry, taken)
        taken.add(fresh.name)
        added.append((entry.name, fresh))
        return fresh

    running = None if ours.fight and ours.fight.is_blank else ours.fight
    document = Document(
        (*ours.fighters, *(admitted(e) for e in theirs.fighters if e.id not in known)),
        (*ours.equipment, *(admitted(e) for e in theirs.equipment if e.id not in known)),
        running or theirs.fight or ours.fight,
    )
    return Merge(
        document,
        tuple(added),
        tuple(entry for entry in theirs.entries if entry.id in known),
        fight_taken=document.fight != ours.fight,
        fight_left_out=theirs.fight not in (None, document.fight),
    )


def _known(ours: Document, theirs: Document) -> set[str]:
    """Their ids that have a twin here: same values, and same id or name. Each twin counts once."""
    twins = defaultdict[object, list[Entry]](list)
    for entry in ours.entries:
        twins[_values(entry)].append(entry)
    known = set[str]()
    for alike in (_same_id, _same_name):
        for entry in theirs.entries:
            candidates = twins[_values(entry)] if entry.id not in known else []
            twin = next((i for i, own in enumerate(candidates) if alike(own, entry)), None)
            if twin is not None:
                del candidates[twin]
                known.add(entry.id)
    return known


def _values(entry: Entry) -> object:
    return entry.schema.name, tuple(entry.values.items())


def _same_id(ours: Entry, theirs: Entry) -> bool:
    return ours.id == theirs.id


def _same_name(ours: Entry, theirs: Entry) -> bool:
    """A long name has been cut to make room for its number."""
    own, other = stem(ours.name), stem(theirs.name)
    return own == other or (own != ours.name and len(own) > 50 and other.startswith(own))
