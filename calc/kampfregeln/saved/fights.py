"""The fight on the table and the earlier ones, as far as they concern others than the table."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

MOST_EARLIER = 10


def compact(data: object) -> str:
    """With sorted keys, so that equal data gives equal text."""
    return _ENCODER.encode(data)


_ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False, sort_keys=True)


@dataclass(frozen=True)
class FightRecord:
    """Each step is compact ASCII JSON already, so a long fight costs no more to write out."""

    steps: tuple[str, ...]
    state: dict[str, Any]

    @property
    def is_blank(self) -> bool:
        """A line-up that everybody has left again."""
        return self.state.get("runde") == 0 and not self.state.get("reihenfolge")

    @property
    def is_open(self) -> bool:
        return not self.is_blank and not self.state.get("beendet")

    @property
    def is_running(self) -> bool:
        return self.is_open and bool(self.state.get("runde"))

    @cached_property
    def as_json(self) -> str:
        return f'{{"schritte":[{",".join(self.steps)}],"stand":{compact(self.state)}}}'

    def holds(self, other: "FightRecord") -> bool:
        """Whether `other` is this fight, now or some steps ago."""
        if len(other.steps) >= len(self.steps) or not other.steps:
            return other == self
        return other.steps == self.steps[: len(other.steps)]


@dataclass(frozen=True)
class Fights:
    """The `earlier` ones run from the oldest to the latest."""

    current: FightRecord | None = None
    earlier: tuple[FightRecord, ...] = ()

    def holds(self, fight: FightRecord) -> bool:
        return fight.is_blank or any(own.holds(fight) for own in self.all)

    @property
    def all(self) -> tuple[FightRecord, ...]:
        return (*self.earlier, self.current) if self.current else self.earlier

    def showing(self, fight: FightRecord | None) -> "Fights":
        """With `fight` on the table. The one that was there joins the earlier ones."""
        known = self.current and any(each.holds(self.current) for each in self.earlier)
        ours = self.earlier if known else self.all
        kept = [own for own in ours if not (own.is_blank or (fight and fight.holds(own)))]
        return Fights(fight, tuple(kept[-MOST_EARLIER:]))

    def filing(self, fight: FightRecord) -> "Fights":
        """With `fight` as the latest of the earlier ones, unless it is known."""
        if self.holds(fight):
            return self
        kept = [own for own in self.earlier if not fight.holds(own)]
        return replace(self, earlier=(*kept, fight)[-MOST_EARLIER:])

    def without(self, fight: FightRecord) -> "Fights":
        return replace(self, earlier=tuple(own for own in self.earlier if own != fight))

    def joined(self, theirs: "Fights") -> "Fights":
        """Theirs comes on the table if it is ours played on, or ours is over or missing.

        The rest of theirs is filed as far as there is room, so none of ours is pushed out for it.
        """
        fights, own, new = self, self.current, theirs.current
        if new and not self.holds(new):
            continues = own and new.holds(own)
            follows = own and not own.is_open and (new.is_open or theirs.holds(own))
            if continues or follows or not own or own.is_blank:
                fights = fights.showing(new)
        for fight in reversed(theirs.all):
            if fights.holds(fight):
                continue
            longer = tuple(fight if fight.holds(each) else each for each in fights.earlier)
            if fights.current and fight.holds(fights.current):
                fights = fights.showing(fight)
            elif longer != fights.earlier:
                fights = replace(fights, earlier=longer)
            elif len(longer) < MOST_EARLIER:
                fights = replace(fights, earlier=(fight, *longer))
        return fights
