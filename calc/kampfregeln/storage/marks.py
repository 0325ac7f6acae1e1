"""Marks, by which a merge tells which of two values is the newer one.

A value's mark says which change wrote it, and which earlier ones it has replaced. A change is named
by its device and that device's counter, so no clock is asked. A value that nobody has changed yet
is named by a checksum of its text, which every device arrives at alike.
"""

import re
from binascii import crc32
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from .errors import DocumentError

_CHANGE = re.compile(r"([0-9a-f]{4,12})(?::([0-9]{1,12}))?")


class Change(NamedTuple):
    """One change, named by the id of its device and by that device's counter."""

    device: str
    number: int

    def __str__(self) -> str:
        return f"{self.device}:{self.number}" if self.number else self.device


class Age(Enum):
    """How an incoming value stands to ours."""

    NEWER = auto()
    OLDER = auto()
    CHANGED_ON_BOTH = auto()


class Mark(NamedTuple):
    """The history of one value, written as in `5e61a72c:5/9b02c7d1:3`.

    `writers` wrote the value; there are several if devices chose it independently. `seen` holds
    each device's latest change that the value has taken into account, the writers included. The
    text has the writers before the slash and the rest of `seen` after it.
    """

    writers: tuple[Change, ...] = ()
    seen: tuple[Change, ...] = ()

    @classmethod
    def unchanged(cls, text: str) -> "Mark":
        """Return the mark of a value with this text that nobody has changed."""
        first = (Change(f"{crc32(text.encode(errors='replace')) >> 16:04x}", 0),)
        return cls(first, first)

    @classmethod
    def read(cls, text: object) -> "Mark":
        """Parse a mark as `str` writes it. Raises `DocumentError`."""
        own, _, earlier = str(text).partition("/")
        writers = _read_changes(own)
        return cls(_latest(writers), _latest((*writers, *_read_changes(earlier))))

    def __str__(self) -> str:
        earlier = " ".join(str(each) for each in self.seen if each not in self.writers)
        return " ".join(map(str, self.writers)) + (f"/{earlier}" if earlier else "")

    def knows(self, other: "Mark") -> bool:
        """Tell whether this value was written in knowledge of the other one, or is that one."""
        seen = dict(self.seen)
        return any(seen.get(device, -1) >= number for device, number in other.writers)

    def age_of(self, theirs: "Mark") -> Age:
        """Tell whether their value is newer or older than this one, or neither."""
        if self.knows(theirs) == theirs.knows(self):
            return Age.CHANGED_ON_BOTH
        return Age.OLDER if self.knows(theirs) else Age.NEWER

    def after(self, change: Change) -> "Mark":
        """Return the mark of the value that `change` puts in this one's place."""
        # A browser's profile may have been set back to a time when its counter was lower.
        number = max(change.number, dict(self.seen).get(change.device, 0) + 1)
        own = (Change(change.device, number),)
        return Mark(own, _latest((*self.seen, *own)))

    def over(self, other: "Mark") -> "Mark":
        """Return this mark once its value has been preferred to the other one."""
        return Mark(self.writers, _latest((*self.seen, *other.seen)))

    def agreeing_with(self, theirs: "Mark") -> "Mark":
        """Return the one mark for two that belong to the same value."""
        age = self.age_of(theirs)
        if age is Age.CHANGED_ON_BOTH:
            return Mark(_latest((*self.writers, *theirs.writers)), self.over(theirs).seen)
        return theirs.over(self) if age is Age.NEWER else self.over(theirs)


def _read_changes(text: str) -> list[Change]:
    """Parse a list of changes with spaces between them. Raises `DocumentError`."""
    found = [_CHANGE.fullmatch(part) for part in text.split()]
    if not all(found):
        raise DocumentError("Bei einem Wert ist unlesbar, wann er geändert wurde.")
    return [Change(each[1], int(each[2] or 0)) for each in found if each]


def _latest(changes: Iterable[Change]) -> tuple[Change, ...]:
    """Return the latest change of each device, sorted by device."""
    return tuple(map(Change._make, dict(sorted(changes)).items()))
