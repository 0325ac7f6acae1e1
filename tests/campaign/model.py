"""What a device should hold, in plain sets: no counters, no row ids, no stored text.

An entry is a dict of values. Each change is a number that is used once, and a value knows the
changes that wrote it and all that it has replaced.
"""

from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

READINGS = "Auslegungen"
_changes = count()


class Value(NamedTuple):
    text: object
    writers: frozenset
    seen: frozenset

    @classmethod
    def first(cls, text):
        return cls(text, frozenset([f"first {text}"]), frozenset([f"first {text}"]))

    def knows(self, other):
        return bool(self.seen & other.writers)

    def changed_to(self, text):
        change = frozenset([next(_changes)])
        return Value(text, change, self.seen | change)

    def preferred_to(self, other):
        chosen = self._replace(seen=self.seen | other.seen)
        return chosen.changed_to(self.text) if other.knows(self) else chosen


ABSENT = Value.first(None)


@dataclass
class Model:
    """`hidden` are the items that are deleted but still held."""

    entries: dict = field(default_factory=dict)
    deleted: set = field(default_factory=set)
    hidden: set = field(default_factory=set)

    def copy(self, only=None):
        entries = {k: dict(v) for k, v in self.entries.items() if only is None or k in only}
        return Model(entries, set(self.deleted), set(self.hidden))

    def texts(self):
        return {
            key: {name: value.text for name, value in values.items() if value.text is not None}
            for key, values in self.entries.items()
        }

    def add(self, key, **texts):
        self.entries[key] = {name: Value.first(text) for name, text in texts.items()}

    def change(self, key, name, text):
        old = self.entries[key].get(name, ABSENT)
        if old.text != text:
            self.entries[key][name] = old.changed_to(text)
        self._drop_unheld()

    def delete(self, key):
        self.deleted.add(key)
        self.hidden.add(key)
        self._drop_unheld()

    def with_items(self, keys):
        return {*keys, *self._held_by(keys)}

    def take(self, theirs, *, prefer_theirs, bring_back):
        """Returns the number of values that were changed on both sides."""
        questions = 0
        for key, values in theirs.entries.items():
            returns = bring_back and key not in theirs.hidden
            if key in self.entries:
                questions += self._merge(self.entries[key], values, prefer_theirs)
            else:
                self.entries[key] = dict(values)
                self.hidden |= {key} & (self.deleted | theirs.hidden)
            if returns:
                self.hidden.discard(key)
                self.deleted.discard(key)
        self._drop_unheld()
        return questions

    def undo(self, before, after):
        """Takes back the import that led from `before` to `after`, but nothing that came later."""
        added = set()
        for key in after.entries.keys() & self.entries.keys():
            now, imported = self.entries[key], after.entries[key]
            if key not in before.entries:
                added |= {key} if self.texts()[key] == after.texts()[key] else set()
                continue
            for name, value in imported.items():
                if now[name].writers == value.writers:
                    now[name] = before.entries[key].get(name, ABSENT)
            if key in before.hidden and key not in after.hidden:
                self.hidden.add(key)
        for key in before.entries.keys() - after.entries.keys() - self.entries.keys():
            self.entries[key] = before.entries[key]
            self.hidden.add(key)
        while needed := added & self._held_by(self.entries.keys() - added):
            added -= needed
        self.entries = {key: values for key, values in self.entries.items() if key not in added}
        self.deleted |= before.deleted - after.deleted - (self.entries.keys() - self.hidden)
        self._drop_unheld()

    def _merge(self, ours, theirs, prefer_theirs):
        questions = 0
        for name in {**ours, **theirs}:
            own, other = ours.get(name, ABSENT), theirs.get(name, ABSENT)
            on_both = own.knows(other) == other.knows(own)
            if own.text == other.text and on_both:
                ours[name] = Value(own.text, own.writers | other.writers, own.seen | other.seen)
                continue
            questions += on_both
            takes = prefer_theirs if on_both else other.knows(own)
            ours[name] = other.preferred_to(own) if takes else own.preferred_to(other)
        return questions

    def _held_by(self, keys):
        named = (
            self.entries[key].get(name, ABSENT).text for key in keys for name in ("item", "foe")
        )
        return {key for key in named if key}

    def _drop_unheld(self):
        holders = (values for key, values in self.entries.items() if key not in self.hidden)
        held = {values["item"].text for values in holders if "item" in values}
        self.entries = {k: v for k, v in self.entries.items() if k in held or k not in self.hidden}
        self.hidden &= self.entries.keys()
