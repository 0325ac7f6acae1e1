"""The stored fight during one request, and the one way in which it is changed."""

from binascii import crc32
from collections.abc import Callable
from functools import wraps
from typing import Any

from ...calculators.systems import DEFAULT_SYSTEM, SYSTEMS
from ...rules.table import Fight, Options, Participant
from ...rules.table.fight import Roller
from ...saved.differences import counted_names
from ...saved.errors import DocumentError
from ...saved.fights import FightRecord, Fights
from ...saved.spieltisch import record as codec
from ...ui.html import Attribute, Child, Html
from ..adapter import adapter_of
from ..panel import Desk
from .memory import TableMemory
from .tracker import Tracker

TOP = "tisch"
RECENT_LINES = 5
# In bytes. However full the document is, a fight can be ended, filed and then deleted.
_ROOM_TO_END = 2000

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

    def join(self, *groups: tuple[Participant, int], remark: str = "") -> None:
        """So many of each, in one step."""
        fight, names, remarks = self.fight, [], [remark]
        fight.check_room(sum(count for _, count in groups))
        for newcomer, count in groups:
            (fighter, own_remark), id_ = self.tracker.readied(newcomer), fight.next_id
            for _ in range(count):
                fight = fight.joined(fighter, self.dice)
            names.append((fighter.name if count > 1 else fight[id_].name, count))
            remarks.append(own_remark)
        verb = "kommt" if len(fight.fighters) == len(self.fight.fighters) + 1 else "kommen"
        sentences = f"{counted_names(names)} {verb} dazu.", *dict.fromkeys(filter(None, remarks))
        self.step(fight, " ".join(sentences))

    def line_up_anew(
        self, system: str, options: Options, *groups: tuple[Participant, int], remark: str = ""
    ) -> None:
        """In place of a line-up, in one step. A fight that has begun joins the earlier ones."""
        if self.fight.round:
            self.clear()
        self.memory.system, self.fight = system, Fight(options=options)
        self.join(*groups, remark=remark)

    def step(self, fight: Fight[Any], line: str) -> None:
        """Go on to `fight`. The log tells it as `line`, and it can be undone."""
        mood = _mood(self.fight, fight)
        self.keep(codec.extended(self.record, self.system, fight, line))
        self.memory.mood = f"{self.moment} {mood}" if mood else None
        self.desk.spoken = f"{line} {fight.current.name} ist dran." if fight.current else line

    def keep(self, record: FightRecord) -> None:
        fights = self.desk.store.document.fights
        grows = record.is_open and len(record.steps) > len(self.record.steps)
        self.rearrange(Fights(record if record.state else None, fights.earlier), grows=grows)

    def rearrange(self, fights: Fights, *, grows: bool = False) -> None:
        store, record = self.desk.store, fights.current or codec.NOTHING
        # Or a state that cannot be read again would replace one that can.
        codec.fight_of(record)
        store.save(store.document.with_fights(fights), _ROOM_TO_END if grows else -_ROOM_TO_END)
        self._open(record)

    def clear(self) -> None:
        """The fight joins the earlier ones."""
        self.memory.system = self.system
        self.rearrange(self.desk.store.document.fights.showing(None))
        self.show()

    def once_button(
        self, action: str, *content: Child, detail: str = "", **extra: Attribute
    ) -> Html:
        """For an action marked `once`."""
        return self.desk.button(action, *content, argument=self.once_argument(detail), **extra)

    def once_argument(self, detail: str) -> str:
        return f"{self.moment}:{detail}"


def _mood(before: Fight[Any], after: Fight[Any]) -> str:
    """As the heroes see it, if one side alone has suffered."""
    was = {each.id: each for each in before.fighters}
    pairs = ((was.get(each.id, each), each) for each in after.fighters)
    sides = {new.hero for old, new in pairs if new.harm > old.harm or new.out > old.out}
    return "" if len(sides) != 1 or not after.has_sides else "bad" if sides.pop() else "good"


def once(action: Action) -> Action:
    """Passes over a button that was drawn for an earlier step: a double tap, or a second tab."""

    @wraps(action)
    def guarded(table: Table, argument: str) -> None:
        moment, _, detail = argument.partition(":")
        if moment == table.moment:
            action(table, detail)

    return guarded
