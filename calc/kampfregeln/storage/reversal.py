"""Taking back a change to the document, while keeping whatever has been changed since."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from .document import Document, told_apart
from .entries import Entry, class_for
from .fights import MOST_EARLIER, FightRecord, Fights
from .marks import Mark
from .merge.lines import lines_of
from .schemas.systems import ALL_SCHEMAS
from .values import changed, difference


@dataclass(frozen=True)
class Reversal:
    """`entries` pairs each changed entry as it was with what it became, and its old position.

    `fights` are the keys of those that there were, and `new_fights` of those that there were
    afterwards, each ending in the one on the table. `lost_fights` are no longer in the document.
    `deleted` are the deletions that the change has revoked.
    """

    entries: tuple[tuple[Entry | None, Entry | None, int], ...]
    fights: tuple[str, ...]
    new_fights: tuple[str, ...]
    lost_fights: tuple[FightRecord, ...]
    deleted: tuple[tuple[str, ...], ...]

    @classmethod
    def between(cls, before: Document, after: Document) -> Self:
        old = {each.id: (n, each) for n, each in enumerate((*before.entries, before.readings))}
        new = {each.id: each for each in (*after.entries, after.readings)}
        entries = []
        for id_ in {**old, **new}:
            position, was = old.get(id_, (0, None))
            if was != new.get(id_):
                entries.append((was, new.get(id_), position))
        keys, new_keys = _keys(before.fights), _keys(after.fights)
        lost = tuple(each for each in before.fights.all if each.key not in new_keys)
        still = {id_ for ids in after.device.deleted for id_ in ids}
        revoked = tuple(ids for ids in before.device.deleted if still.isdisjoint(ids))
        return cls(tuple(entries), keys, new_keys, lost, revoked)

    def applied(self, document: Document, *, as_change: bool) -> Document:
        """Return the document with the change taken back.

        `as_change` makes that a new change, which other devices will follow. Otherwise the old
        marks return, as if nothing had happened, and the same file can be imported again.
        """
        device = document.device.counting_on()
        current = {each.id: each for each in (*document.entries, document.readings)}
        order, unwanted = [each.id for each in document.entries], []
        for was, became, position in self.entries:
            now = current.get((was or became or document.readings).id)
            if was and became and now:
                back = _taken_back(now, was, became)
                current[now.id] = back.marked_since(now, device.last_change) if as_change else back
            elif was and not became and not document.find(was.id):
                current[was.id] = was
                order.insert(position, was.id)
            elif became and not was and now and now.values == became.values:
                unwanted.append(now.id)
        entries = _without_unneeded([current[id_] for id_ in order], unwanted)
        fights = self._fights(document.fights)
        back_ids = [
            *(id_ for e in entries if e.listed for id_ in e.ids),
            *(f.id for f in fights.all),
        ]
        device = device.remembering(*self.deleted).forgetting(back_ids)
        result = Document((), fights, current[document.readings.id], device)
        return result.with_entries(told_apart(entries, Document(tuple(self._old_entries))))

    def as_text(self) -> str:
        entries = [(_plain(was), _plain(became), n) for was, became, n in self.entries]
        lost = [(each.steps, each.state, each.id, str(each.mark)) for each in self.lost_fights]
        return json.dumps([entries, self.fights, self.new_fights, lost, self.deleted])

    @classmethod
    def from_text(cls, text: str) -> Self:
        entries, fights, new_fights, lost, deleted = json.loads(text)
        return cls(
            tuple((_entry(was), _entry(became), n) for was, became, n in entries),
            tuple(fights),
            tuple(new_fights),
            tuple(FightRecord(tuple(s), state, id_, Mark.read(m)) for s, state, id_, m in lost),
            tuple(map(tuple, deleted)),
        )

    @property
    def _old_entries(self) -> Iterable[Entry]:
        return (was for was, _, _ in self.entries if was)

    def _fights(self, now: Fights) -> Fights:
        """A fight that has been played on since stays on the table."""
        if self.fights == self.new_fights:
            return now
        known = {each.key: each for each in (*self.lost_fights, *now.all)}
        untouched = _keys(now)[-1] == self.new_fights[-1]
        current = known.get(self.fights[-1]) if untouched else now.current
        later = [f for f in now.earlier if f.key not in (*self.fights, *self.new_fights)]
        played_on = [*later, *([current] if current and not untouched else ())]
        old = [known[key] for key in self.fights if key in known]
        kept = [f for f in old if not any(new.id == f.id and new.continues(f) for new in played_on)]
        earlier = [each for each in (*kept, *later) if each is not current and not each.is_blank]
        return Fights(current, tuple(earlier[-MOST_EARLIER:]))


def _keys(fights: Fights) -> tuple[str, ...]:
    return *(each.key for each in fights.earlier), fights.current.key if fights.current else ""


def _taken_back(now: Entry, was: Entry, became: Entry) -> Entry:
    """Restore each line that still is as the change has left it."""
    values, marks = dict(now.values), dict(now.marks or {})
    keys = dict.fromkeys(key for e in (was, became, now) for key in (*e.values, *(e.marks or ())))
    later = difference(became.values, now.values)
    for line in lines_of(was, became, keys).values():
        if all(k not in later and now.mark(k).writers == became.mark(k).writers for k in line):
            for key in line:
                values[key] = was.values.get(key, "")
                marks.pop(key, None)
                marks |= {key: was.marks[key]} if was.marks and key in was.marks else {}
    values = changed(now.schema, values, {})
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
    """Drop the unwanted entries, except those that another has come to name meanwhile."""
    gone = set(unwanted)
    while needed := gone & {id_ for e in entries if e.id not in gone for id_ in e.references}:
        gone -= needed
    return [each for each in entries if each.id not in gone]


def _plain(entry: Entry | None) -> list[object] | None:
    if not entry:
        return None
    frame = entry.aliases, entry.number, entry.listed, entry.named
    return [entry.id, entry.schema.name, entry.values, entry.mark_texts, *frame]


def _entry(data: Any) -> Entry | None:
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
