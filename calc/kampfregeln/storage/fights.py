"""The stored fights: the one on the table and the earlier ones.

This is what storing and merging need to know of a fight. Only `spieltisch/` reads its combatants.
"""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from .ids import derived_id
from .marks import Mark

MOST_EARLIER = 10
_ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False, sort_keys=True)


def compact_json(data: object) -> str:
    """Return JSON without spaces and with sorted keys, so that equal data gives equal text."""
    return _ENCODER.encode(data)


@dataclass(frozen=True)
class FightRecord:
    """A stored fight: its current `state`, and the `steps` that led there (see `steps.py`).

    Each step is compact ASCII JSON already, so a long fight costs no more to write out. The `mark`
    is that of the last step or undo. A fight from an earlier release has none.
    """

    steps: tuple[str, ...]
    state: dict[str, Any]
    id: str = ""
    mark: Mark = Mark()  # noqa: RUF009  It is immutable.

    @property
    def is_blank(self) -> bool:
        """Whether it is only a line-up that everybody has left again."""
        return self.state.get("runde") == 0 and not self.state.get("reihenfolge")

    @property
    def is_open(self) -> bool:
        """Whether it is being lined up or fought, and has not been ended."""
        return not self.is_blank and not self.state.get("beendet")

    @property
    def has_begun(self) -> bool:
        return bool(self.state.get("runde"))

    @property
    def is_running(self) -> bool:
        return self.is_open and self.has_begun

    @cached_property
    def key(self) -> str:
        """A checksum that tells this state of this fight from any other."""
        return derived_id(self.id, len(self.steps), self.steps[-3:], self.state)

    @cached_property
    def story(self) -> list[str]:
        """The log's lines as JSON fragments, without the patches that a migration may rewrite."""
        return [step.partition(',"zurueck":')[0] for step in self.steps]

    @cached_property
    def as_json(self) -> str:
        steps, state = ",".join(self.steps), compact_json(self.state)
        return f'{{"id":"{self.id}","schritte":[{steps}],"stand":{state},"marke":"{self.mark}"}}'

    def holds(self, other: "FightRecord") -> bool:
        """Tell whether `other` is this fight, as it is now or as it was earlier."""
        if other.mark.writers:
            # Two devices may each have taken the same step, such as ending it.
            return other.id == self.id and (self.mark.knows(other.mark) or self.key == other.key)
        return other.id == self.id or self.continues(other)

    def continues(self, other: "FightRecord") -> bool:
        """Tell whether this log begins with all of the other one."""
        return bool(other.steps) and other.story == self.story[: len(other.steps)]


@dataclass(frozen=True)
class Fights:
    """The fight on the table and the `earlier` ones, from the oldest to the latest."""

    current: FightRecord | None = None
    earlier: tuple[FightRecord, ...] = ()

    def holds(self, fight: FightRecord) -> bool:
        """Tell whether the fight adds nothing: it is blank, or here in this or a later state."""
        return fight.is_blank or any(own.holds(fight) for own in self.all)

    @property
    def all(self) -> tuple[FightRecord, ...]:
        return (*self.earlier, self.current) if self.current else self.earlier

    def with_current(self, fight: FightRecord | None) -> "Fights":
        """Return the fights with `fight` on the table, and the one it replaces filed away."""
        kept = [own for own in self.all if not (own.is_blank or (fight and fight.holds(own)))]
        return Fights(fight, tuple(kept[-MOST_EARLIER:]))

    def without(self, fight: FightRecord) -> "Fights":
        """Return the fights without this earlier one."""
        return replace(self, earlier=tuple(own for own in self.earlier if own != fight))

    def merged_with(self, theirs: "Fights") -> "Fights":
        """Return our fights merged with those of another device.

        Their current fight comes on the table if it is ours played on, if ours is missing, or if
        ours has ended and theirs is open or came after it. Their other fights join the earlier ones
        as far as there is room, so none of ours is pushed out for those.
        """
        fights, own, new = self, self.current, theirs.current
        if new and not self.holds(new):
            continues = own and new.holds(own)
            follows = own and not own.is_open and (new.is_open or theirs.holds(own))
            if continues or follows or not own or own.is_blank:
                fights = fights.with_current(new)
        for fight in reversed(theirs.all):
            if fights.holds(fight):
                continue
            longer = tuple(fight if fight.holds(each) else each for each in fights.earlier)
            if fights.current and fight.holds(fights.current):
                fights = fights.with_current(fight)
            elif longer != fights.earlier:
                fights = replace(fights, earlier=longer)
            elif len(longer) < MOST_EARLIER:
                fights = replace(fights, earlier=(fight, *longer))
        return fights
