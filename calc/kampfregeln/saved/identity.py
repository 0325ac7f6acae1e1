"""Which of our entries an incoming one is. docs/dev/storage.md gives the reasons."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .codec import NO_ID
from .document import numbered
from .entries import Entry, derived_id


class Match(NamedTuple):
    """Unless it is `certain`, the two only share a name."""

    ours: Entry
    certain: bool


def matches(ours: Sequence[Entry], theirs: Sequence[Entry]) -> dict[str, Match]:
    """By their ids. Each of ours is matched once at most, by the strongest sign."""
    free = {(entry.schema, entry.id): entry for entry in ours}
    their_ids = {entry.id for entry in theirs}
    named = dict[object, list[Entry]]()
    for entry in ours:
        named.setdefault((entry.schema, entry.name), []).append(entry)

    def by_copy(entry: Entry) -> Entry | None:
        id_ = copy_id(entry)
        return None if id_ in their_ids else free.get((entry.schema, id_))

    def by_id(entry: Entry) -> Entry | None:
        own = free.get((entry.schema, entry.id))
        same = own and (is_unique(own.id) or own.name == entry.name or is_numbered(own, entry.name))
        return own if same and not entry.id.startswith(NO_ID) else None

    def by_name(entry: Entry) -> Entry | None:
        namesakes = [
            e for e in named.get((entry.schema, entry.name), ()) if (e.schema, e.id) in free
        ]
        return min(namesakes, key=lambda own: own.values != entry.values, default=None)

    found: dict[str, Match] = {}
    signs: tuple[Callable[[Entry], Entry | None], ...] = by_copy, by_id, by_name
    for sign in signs:
        for entry in theirs:
            if entry.id not in found and (own := sign(entry)):
                del free[own.schema, own.id]
                found[entry.id] = Match(own, sign is not by_name)
    return found


def copy_id(entry: Entry) -> str:
    """For an entry that is added although its id is taken, so that it is known the next time."""
    return derived_id(entry.id, entry.schema.name, entry.params)


def is_unique(id_: str) -> bool:
    """An example's id is the same on every device, and one that was typed may be."""
    return bool(re.fullmatch("[0-9a-f]{12}", id_))


def is_numbered(entry: Entry, name: str) -> bool:
    """Whether it is called what is made of this name where that is taken."""
    number = re.search(r" \((\d{1,3})\)$", entry.name)
    return bool(number and entry.name == numbered(name, int(number[1])))
