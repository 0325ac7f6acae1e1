"""The stored fight during one request, and the one way in which it is changed."""

from binascii import crc32
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from ....rules.reka import Roll
from ....rules.reka.die import roll_die
from ....rules.table import Fight
from ....saved import fight as codec
from ....saved.combatants import COMBATANT_SHEETS
from ....saved.document import FightRecord
from ....saved.errors import DocumentError
from ...dice_controls import throw_face
from ...html import Attribute, Child, Html
from ...panel import Desk
from ...state import PRIVATE

TOP = "tisch"
RECENT_LINES = 5
CHOSEN_SYSTEM = PRIVATE + "system"
# What takes the place of the round: a fighter's values, the whole log, and so on.
SCREEN = PRIVATE + "ansicht"

Action = Callable[["Table", str], None]


class Table:
    """`unreadable` says why a stored fight is not shown. A new one then sets it aside."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.texts, self.unreadable = desk, desk.texts, ""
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
        wishes = (self.texts.get(CHOSEN_SYSTEM, ""), stored, *saved, "taladas")
        return next(system for system in wishes if system in COMBATANT_SHEETS)

    @property
    def screen(self) -> str:
        return self.texts.get(SCREEN, "")

    @property
    def moment(self) -> str:
        """Differs after every step, even after one that takes the place of an undone one."""
        steps = self.record.steps
        return f"{len(steps)}-{crc32(''.join(steps[-RECENT_LINES:]).encode()):x}"

    def show(self, screen: str = "") -> None:
        self.texts[SCREEN] = screen
        self.desk.focus = self.desk.id(TOP)

    def roll(self) -> Roll:
        return roll_die(self.desk.readings.wuerfel, throw_face)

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
