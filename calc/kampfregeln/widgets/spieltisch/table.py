"""The stored fight during one request, and the one way in which it is changed."""

from binascii import crc32
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from ...calculators.systems import DEFAULT_SYSTEM, SYSTEMS
from ...rules.table import Fight
from ...rules.table.fight import Roller
from ...saved.document import FightRecord
from ...saved.entries import SavedFighter
from ...saved.errors import DocumentError
from ...saved.spieltisch import record as codec
from ..adapter import adapter_of
from ..kit.html import Attribute, Child, Html
from ..panel import Desk
from .memory import TableMemory
from .tracker import Tracker

TOP = "tisch"
RECENT_LINES = 5

Action = Callable[["Table", str], None]


class Table:
    """`unreadable` says why a stored fight is not shown. A new one then sets it aside."""

    def __init__(self, desk: Desk[TableMemory]) -> None:
        self.desk, self.memory, self.texts = desk, desk.memory, desk.texts
        self.unreadable = ""
        try:
            self._open(desk.store.document.fight or codec.NOTHING)
        except DocumentError as error:
            desk.store.set_aside()
            self.unreadable = str(error)
            self._open(codec.NOTHING)

    def _open(self, record: FightRecord) -> None:
        self.record, self.fight = record, codec.fight_of(record)
        self.recent = codec.lines(record.steps[-RECENT_LINES:])

    @property
    def system(self) -> str:
        """It can be chosen for as long as nobody is lined up."""
        stored: str = self.record.state.get("system", "")
        if self.fight.fighters:
            return stored
        saved = [fighter.system for fighter in self.desk.store.document.fighters[-1:]]
        wishes = (self.memory.system or "", stored, *saved, DEFAULT_SYSTEM)
        return next(system for system in wishes if system in SYSTEMS)

    @property
    def tracker(self) -> Tracker[Any]:
        return adapter_of(self.system).tracker

    @property
    def dice(self) -> Roller | None:
        return self.tracker.dice(self)

    @property
    def moment(self) -> str:
        """Differs after every step, even after one that takes the place of an undone one."""
        steps = self.record.steps
        return f"{len(steps)}-{crc32(''.join(steps[-RECENT_LINES:]).encode()):x}"

    def show(self, screen: str = "") -> None:
        self.memory.screen = screen
        self.desk.focus = self.desk.id(TOP)

    def join(self, saved: SavedFighter) -> None:
        """From then on, the saved fighter and the one in the fight have nothing in common."""
        fighter, remark = self.tracker.joining(saved)
        id_, fight = self.fight.next_id, self.fight.joined(fighter, self.dice)
        self.step(fight, f"{fight[id_].name} kommt dazu. {remark}".rstrip())

    def step(self, fight: Fight[Any], line: str) -> None:
        """Go on to `fight`. The log tells it as `line`, and it can be undone."""
        self.keep(codec.extended(self.record, self.system, fight, line))
        self.desk.spoken = f"{line} {fight.current.name} ist dran." if fight.current else line

    def keep(self, record: FightRecord) -> None:
        store = self.desk.store
        # Or a state that cannot be read again would replace one that can.
        codec.fight_of(record)
        store.save(replace(store.document, fight=record if record.state else None))
        self._open(record)

    def once_button(
        self, action: str, *content: Child, detail: str = "", **extra: Attribute
    ) -> Html:
        """For an action marked `once`."""
        return self.desk.button(action, *content, argument=f"{self.moment}:{detail}", **extra)


def once(action: Action) -> Action:
    """Passes over a button that was drawn for an earlier step: a double tap, or a second tab."""

    @wraps(action)
    def guarded(table: Table, argument: str) -> None:
        moment, _, detail = argument.partition(":")
        if moment == table.moment:
            action(table, detail)

    return guarded
