"""The stored fight during one request, and the one way in which it is changed."""

from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from importlib import import_module
from typing import Any

from ..aufstellung.lineup import LineUp
from ..calculators.german import counted_names, listed
from ..calculators.systems import DEFAULT_SYSTEM, SYSTEMS
from ..rules.table import Fight, Options
from ..rules.table.fight import Roller
from ..storage.document import MOST_FIGHTERS, Document
from ..storage.errors import DocumentError
from ..storage.fights import FightRecord, Fights
from ..storage.undo import Undo
from ..ui.html import Attribute, Child, Html
from ..widgets.panel import Desk
from . import origins
from . import record as codec
from .memory import TableMemory
from .tracker import Tracker

TOP = "tisch"
RECENT_LINES = 5

Action = Callable[["Table", str], None]

_MOST_PARTY_UNDOS = 10


class Table:
    """`unreadable` says why a stored fight is not shown. A new one then sets it aside."""

    def __init__(self, desk: Desk[TableMemory]) -> None:
        self.desk, self.memory, self.texts = desk, desk.memory, desk.texts
        self.unreadable = ""
        try:
            self._open(desk.store.document.fights.current or codec.NOTHING)
        except DocumentError as error:
            desk.store.set_aside()
            self.unreadable = str(error)
            self._open(codec.NOTHING)

    def _open(self, record: FightRecord) -> None:
        self.record, self.fight = record, codec.fight_of(record)
        if self.fight.fighters:
            self.fight = origins.followed(self.fight, self.document, record.state["system"])
        self.recent = codec.lines(record.steps[-RECENT_LINES:])

    @property
    def document(self) -> Document:
        return self.desk.store.document

    @property
    def system(self) -> str:
        """It can be chosen for as long as nobody is lined up."""
        stored: str = self.record.state.get("system", "")
        if self.fight.fighters:
            return stored
        saved = [fighter.system for fighter in self.document.fighters[-1:]]
        wishes = (self.memory.system or "", stored, *saved, DEFAULT_SYSTEM)
        return next(system for system in wishes if system in SYSTEMS)

    @property
    def tracker(self) -> Tracker[Any]:
        return tracker_of(self.system)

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

    def join(self, line_up: LineUp, *, guests: bool = False, anew: Options | None = None) -> None:
        """Add its fighters in one step, or begin `anew` with them under these options."""
        if anew and self.fight.round:
            self.clear()
        fight, names, remarks = Fight[Any](options=anew) if anew else self.fight, [], []
        groups = [*origins.newcomers(line_up, self.document, fight, guests=guests)]
        fight.check_room(sum(map(len, groups)))
        tracker = tracker_of(line_up.system)
        for copies in groups:
            id_ = fight.next_id
            for fighter in copies:
                fight = fight.joined(fighter, tracker.dice(self))
            names.append((copies[0].name if len(copies) > 1 else fight[id_].name, len(copies)))
            remarks.append(tracker.arrival_remark(copies[0]))
        verb = "kommt" if sum(size for _, size in names) == 1 else "kommen"
        sentences = f"{counted_names(names)} {verb} dazu.", *dict.fromkeys(filter(None, remarks))
        self.memory.system = line_up.system
        self._advance(fight, " ".join(sentences), self.document, line_up.system)

    def step(self, fight: Fight[Any], line: str) -> None:
        """Go on to `fight`. The log tells it as `line`, and it can be undone."""
        fight, document = origins.recorded(self.fight, fight, self.document, self.system)
        self._advance(fight, line, document, self.system)

    def enlist(self, *ids: int) -> None:
        """Make these fighters heroes of the party. That is no step of the fight."""
        fight, document = self.fight, self.document
        for id_ in ids:
            hero, document = origins.enlisted(fight[id_], document, self.system)
            fight = fight.revised(hero)
        self._keep(codec.restated(self.record, fight), document)
        names, verb = listed([fight[id_].name for id_ in ids]), "gehören" if ids[1:] else "gehört"
        self.desk.tell(f"{names} {verb} jetzt zu eurer Gruppe, unter „Meine Kämpfer“.")

    @contextmanager
    def within_the_last_step(self) -> Iterator[None]:
        """Have an undo of the last step also take back what is done to the party meanwhile."""
        before = self.document
        yield
        undo = Undo.between(replace(before, fights=self.document.fights), self.document)
        undos = {**(self.memory.party_undos or {}), self.moment: undo.as_text()}
        self.memory.party_undos = dict([*undos.items()][-_MOST_PARTY_UNDOS:])

    def undo(self) -> None:
        """Take back the last step, and what it has done to the party."""
        earlier, document = codec.undone(self.record), self.document
        if earlier.state.get("system") == self.record.state["system"]:
            fights = codec.fight_of(self.record), codec.fight_of(earlier)
            document = origins.unrecorded(*fights, document, earlier.state["system"])
        undos = self.memory.party_undos or {}
        if text := undos.pop(self.moment, ""):
            document = Undo.from_text(text).applied(document, as_change=True)
            self.memory.party_undos = undos or None
        self._keep(earlier, document)

    def rearrange(self, fights: Fights) -> None:
        # Or a state that cannot be read again would replace one that can.
        codec.fight_of(fights.current or codec.NOTHING)
        self.desk.store.save(self.document.with_fights(fights), ends_fight=True)
        self._open(fights.current or codec.NOTHING)

    def _advance(self, fight: Fight[Any], line: str, document: Document, system: str) -> None:
        mood = _mood(self.fight, fight)
        # The step leads from what was on show, so its undo takes back no edit made elsewhere.
        record = codec.extended(codec.restated(self.record, self.fight), system, fight, line)
        self._keep(record, document)
        self.memory.mood = f"{self.moment} {mood}" if mood else None
        self.desk.spoken = f"{line} {fight.current.name} ist dran." if fight.current else line
        typed = [
            each.id for each in fight.fighters if origins.joins_by_himself(each, self.document)
        ]
        if fight.round and typed:
            with self.within_the_last_step():
                self.enlist(*typed[: MOST_FIGHTERS - len(self.document.fighters)])

    def _keep(self, record: FightRecord, document: Document) -> None:
        codec.fight_of(record)
        grows = record.is_open and len(record.steps) > len(self.record.steps)
        document = document.with_fight(record if record.state else None)
        self.desk.store.save(document, ends_fight=not grows)
        self._open(document.fights.current or codec.NOTHING)

    def clear(self) -> None:
        """The fight joins the earlier ones."""
        self.memory.system = self.system
        self.rearrange(self.document.fights.showing(None))
        self.show()

    def once_button(
        self, action: str, *content: Child, detail: str = "", **extra: Attribute
    ) -> Html:
        """For an action marked `once`."""
        return self.desk.button(action, *content, argument=self.once_argument(detail), **extra)

    def once_argument(self, detail: str) -> str:
        return f"{self.moment}:{detail}"


def tracker_of(system: str) -> Tracker[Any]:
    """Import it late, since a system's screens are built on this module."""
    found: Tracker[Any] = import_module(f"{__package__}.{system}.tracker").TRACKER
    return found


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
