"""Takes back a change to the document, while keeping whatever has been changed since."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from .document import Document, with_namesakes_numbered
from .entries import Entry, class_for
from .fights import MOST_EARLIER, FightRecord, Fights
from .marks import Mark
from .merge.lines import lines_of
from .schemas.systems import ALL_SCHEMAS
from .values import apply_changes, difference


@dataclass(frozen=True)
class Reversal:
    """All that is needed to take back one change to the document, such as an import.

    `entries` has each changed entry as it was, as it became, and its old position; None stands for
    one that did not exist. `fights` and `new_fights` are the keys of the fights before and after
    the change, each ending in the one on the table. `lost_fights` are no longer in the document.
    `deleted` are the deletions that the change has revoked.
    """

    entries: tuple[tuple[Entry | None, Entry | None, int], ...]
    fights: tuple[str, ...]
    new_fights: tuple[str, ...]
    lost_fights: tuple[FightRecord, ...]
    deleted: tuple[tuple[str, ...], ...]

    @classmethod
    def between(cls, before: Document, after: Document) -> Self:
        """Record how to get from the document `after` back to `before`."""
        old = {each.id: (n, each) for n, each in enumerate((*before.entries, before.readings))}
        new = {each.id: each for each in (*after.entries, after.readings)}
        entries = []
        for id_ in {**old, **new}:
            position, was = old.get(id_, (0, None))
            if was != new.get(id_):
                entries.append((was, new.get(id_), position))
        keys, new_keys = _fight_keys(before.fights), _fight_keys(after.fights)
        lost = tuple(each for each in before.fights.all if each.key not in new_keys)
        still_deleted = {id_ for ids in after.device.deleted for id_ in ids}
        revoked = tuple(ids for ids in before.device.deleted if still_deleted.isdisjoint(ids))
        return cls(tuple(entries), keys, new_keys, lost, revoked)

    def apply_to(self, document: Document, *, as_change: bool) -> Document:
        """Return the document with the change taken back.

        An entry that the change added is removed only if nobody has changed or used it since.

        `as_change` makes the reversal a new change, which other devices will follow. Otherwise the
        old marks return, as if nothing had happened, and the same file can be imported again.
        """
        device = document.device.with_next_change()
        current = {each.id: each for each in (*document.entries, document.readings)}
        order, unwanted = [each.id for each in document.entries], []
        for was, became, position in self.entries:
            now = current.get((was or became or document.readings).id)
            if was and became and now:
                restored = _restored_entry(now, was, became)
                current[now.id] = (
                    restored.marked_since(now, device.last_change) if as_change else restored
                )
            elif was and not became and not document.find(was.id):
                current[was.id] = was
                order.insert(position, was.id)
            elif became and not was and now and now.values == became.values:
                unwanted.append(now.id)
        entries = _without_unneeded([current[id_] for id_ in order], unwanted)
        fights = self._restored_fights(document.fights)
        present_ids = [
            *(id_ for e in entries if e.listed for id_ in e.ids),
            *(f.id for f in fights.all),
        ]
        device = device.with_deletions(*self.deleted).without_deletions(present_ids)
        result = Document((), fights, current[document.readings.id], device)
        return result.with_entries(
            with_namesakes_numbered(entries, Document(tuple(self._old_entries)))
        )

    def as_text(self) -> str:
        """Return the reversal as JSON, for a form to remember."""
        entries = [
            (_entry_as_list(was), _entry_as_list(became), n) for was, became, n in self.entries
        ]
        lost = [(each.steps, each.state, each.id, str(each.mark)) for each in self.lost_fights]
        return json.dumps([entries, self.fights, self.new_fights, lost, self.deleted])

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read what `as_text` has written."""
        entries, fights, new_fights, lost, deleted = json.loads(text)
        return cls(
            tuple(
                (_entry_from_list(was), _entry_from_list(became), n) for was, became, n in entries
            ),
            tuple(fights),
            tuple(new_fights),
            tuple(FightRecord(tuple(s), state, id_, Mark.read(m)) for s, state, id_, m in lost),
            tuple(map(tuple, deleted)),
        )

    @property
    def _old_entries(self) -> Iterable[Entry]:
        return (was for was, _, _ in self.entries if was)

    def _restored_fights(self, now: Fights) -> Fights:
        """Return the fights as they were. One that has been played on since stays on the table."""
        if self.fights == self.new_fights:
            return now
        known = {each.key: each for each in (*self.lost_fights, *now.all)}
        untouched = _fight_keys(now)[-1] == self.new_fights[-1]
        current = known.get(self.fights[-1]) if untouched else now.current
        later = [f for f in now.earlier if f.key not in (*self.fights, *self.new_fights)]
        played_on = [*later, *([current] if current and not untouched else ())]
        old = [known[key] for key in self.fights if key in known]
        kept = [f for f in old if not any(new.id == f.id and new.continues(f) for new in played_on)]
        earlier = [each for each in (*kept, *later) if each is not current and not each.is_blank]
        return Fights(current, tuple(earlier[-MOST_EARLIER:]))


def _fight_keys(fights: Fights) -> tuple[str, ...]:
    """Return the fights' keys. The last is that of the fight on the table, or empty without one."""
    return *(each.key for each in fights.earlier), fights.current.key if fights.current else ""


def _restored_entry(now: Entry, was: Entry, became: Entry) -> Entry:
    """Return the entry with each line restored that still is as the change has left it."""
    values, marks = dict(now.values), dict(now.marks or {})
    keys = dict.fromkeys(key for e in (was, became, now) for key in (*e.values, *(e.marks or ())))
    later = difference(became.values, now.values)
    for line in lines_of(was, became, keys).values():
        if all(k not in later and now.mark(k).writers == became.mark(k).writers for k in line):
            for key in line:
                values[key] = was.values.get(key, "")
                marks.pop(key, None)
                marks |= {key: was.marks[key]} if was.marks and key in was.marks else {}
    values = apply_changes(now.schema, values, {})
    has_old_name = values.get("name") == was.values.get("name")
    return replace(
        now,
        values=values,
        marks=marks,
        aliases=tuple(
            id_ for id_ in now.aliases if id_ in was.aliases or id_ not in became.aliases
        ),
        number=was.number if has_old_name else now.number,
        listed=was.listed if now.listed == became.listed else now.listed,
        named={**was.named, **now.named},
    )


def _without_unneeded(entries: list[Entry], unwanted: list[str]) -> list[Entry]:
    """Drop the unwanted entries, except those that another has come to refer to meanwhile."""
    gone = set(unwanted)
    while needed := gone & {id_ for e in entries if e.id not in gone for id_ in e.references}:
        gone -= needed
    return [each for each in entries if each.id not in gone]


def _entry_as_list(entry: Entry | None) -> list[object] | None:
    """Return the entry as a list that can be written as JSON."""
    if not entry:
        return None
    frame = entry.aliases, entry.number, entry.listed, entry.named
    return [entry.id, entry.schema.name, entry.values, entry.mark_texts, *frame]


def _entry_from_list(data: Any) -> Entry | None:
    """Rebuild an entry from what `_entry_as_list` has returned."""
    if not data:
        return None
    id_, schema, values, marks, aliases, number, listed, named = data
    return class_for(ALL_SCHEMAS[schema])(
        id_,
        ALL_SCHEMAS[schema],
        values,
        marks={key: Mark.read(text) for key, text in marks.items()},
        aliases=tuple(aliases),
        number=number,
        listed=listed,
        named=named,
    )
