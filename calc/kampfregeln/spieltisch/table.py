"""The stored fight during one request, and the one way in which it is changed."""

from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from typing import Any, NamedTuple

from ..aufstellung.lineup import LineUp
from ..calculators.schlagabtausch.dice import throw_face
from ..german import counted_names, listed
from ..kaempfer.panel import PanelContext
from ..rules.reka import Roll
from ..rules.reka.die import roll_die
from ..rules.table import Fight, Options
from ..storage.document import MOST_FIGHTERS, Document
from ..storage.errors import DocumentError
from ..storage.fights import FightRecord, Fights
from ..storage.undo import record_change, without_change
from ..systems import DEFAULT_SYSTEM, SYSTEMS
from ..ui.html import Attribute, Child, Html
from ..ui.memory import PRIVATE, Memory, remembered_flag, remembered_json, remembered_text
from ..ui.undo import UndoHistory, UndoStep
from . import fight_record, origins
from .systems import EDITOR_SCHEMAS, EditorSchema, view_of


class Draft(NamedTuple):
    """What was entered during one turn."""

    turn: str
    texts: dict[str, str]


class TableMemory(Memory):
    # Counts for as long as nobody is lined up.
    system = remembered_text(PRIVATE + "system")
    # What takes the place of the round: the line-up, the whole log, and so on.
    screen = remembered_text(PRIVATE + "ansicht")
    # The turn that the entries belong to, and those of the turn before, for undoing it.
    turn = remembered_text(PRIVATE + "zug")
    last_draft = remembered_json(PRIVATE + "letzter-zug", Draft._make)
    # The moment after a step, and whether that was good or bad for the heroes.
    mood = remembered_text(PRIVATE + "stimmung")
    # The query of a link that brings a line-up, until it is taken or declined.
    offer = remembered_text(PRIVATE + "angebot")
    # One side is gone, and the game master goes on all the same.
    plays_on = remembered_flag(PRIVATE + "weiterspielen")


TOP = "tisch"
RECENT_LINES = 5

Action = Callable[["Table", str], None]


class Table:
    """`unreadable` says why a stored fight is not shown. A new one then sets it aside."""

    def __init__(self, context: PanelContext[TableMemory]) -> None:
        self.context, self.memory, self.texts = context, context.memory, context.texts
        self.unreadable = ""
        try:
            self._open(context.store.document.fights.current or fight_record.NOTHING)
        except DocumentError as error:
            context.store.set_aside()
            self.unreadable = str(error)
            self._open(fight_record.NOTHING)

    def _open(self, record: FightRecord) -> None:
        self.record, self.fight = record, fight_record.fight_of(record)
        if self.fight.fighters:
            self.fight = origins.followed(self.fight, self.document, record.state["system"])
        self.recent = fight_record.lines(record.steps[-RECENT_LINES:])

    @property
    def document(self) -> Document:
        return self.context.store.document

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
    def editor_schema(self) -> EditorSchema:
        return EDITOR_SCHEMAS[self.system]

    def roll_initiative(self) -> Roll:
        """Roll the ±W6 for a fight in which IN is rolled."""
        return roll_die(self.context.readings.wuerfel, throw_face)

    @property
    def step_id(self) -> str:
        """Differs after every step, even after one that takes the place of an undone one."""
        steps = self.record.steps
        return f"{len(steps)}-{crc32(''.join(steps[-RECENT_LINES:]).encode()):x}"

    def show(self, screen: str = "") -> None:
        self.memory.screen = screen
        self.context.focus = self.context.id(TOP)

    def join(self, line_up: LineUp, *, guests: bool = False, anew: Options | None = None) -> None:
        """Add its fighters in one step, or begin `anew` with them under these options."""
        if anew and self.fight.round:
            self.clear()
        fight, names, remarks = Fight[Any](options=anew) if anew else self.fight, [], []
        groups = [*origins.newcomers(line_up, self.document, fight, guests=guests)]
        fight.check_room(sum(map(len, groups)))
        for copies in groups:
            id_ = fight.next_id
            for fighter in copies:
                fight = fight.joined(fighter, self.roll_initiative)
            names.append((copies[0].name if len(copies) > 1 else fight[id_].name, len(copies)))
            remarks.append(view_of(copies[0]).arrival_remark)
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
        self._keep(fight_record.restated(self.record, fight), document)
        names, verb = listed([fight[id_].name for id_ in ids]), "gehören" if ids[1:] else "gehört"
        self.context.tell(f"{names} {verb} jetzt zu eurer Gruppe, unter „Meine Kämpfer“.")

    @contextmanager
    def within_the_last_step(self) -> Iterator[None]:
        """Have an undo of the last step also take back what is done to the party meanwhile."""
        before = self.document
        yield
        before = replace(before, fights=self.document.fights)
        record_change(self.texts, UndoStep(self.step_id), before, self.document)

    def undo(self) -> None:
        """Take back the last step, and what it has done to the party."""
        earlier, document = fight_record.undone(self.record), self.document
        if earlier.state.get("system") == self.record.state["system"]:
            fights = fight_record.fight_of(self.record), fight_record.fight_of(earlier)
            document = origins.with_step_taken_back(*fights, document, earlier.state["system"])
        if step := UndoHistory(self.texts).take(self.step_id):
            document = without_change(document, step)
        self._keep(earlier, document)

    def rearrange(self, fights: Fights) -> None:
        # Or a state that cannot be read again would replace one that can.
        fight_record.fight_of(fights.current or fight_record.NOTHING)
        self.context.store.save(self.document.with_fights(fights), ends_fight=True)
        self._open(fights.current or fight_record.NOTHING)

    def _advance(self, fight: Fight[Any], line: str, document: Document, system: str) -> None:
        mood = _mood(self.fight, fight)
        # The step leads from what was on show, so its undo takes back no edit made elsewhere.
        record = fight_record.extended(
            fight_record.restated(self.record, self.fight), system, fight, line
        )
        self._keep(record, document)
        self.memory.mood = f"{self.step_id} {mood}" if mood else None
        self.context.spoken = f"{line} {fight.current.name} ist dran." if fight.current else line
        typed = [
            each.id for each in fight.fighters if origins.joins_by_himself(each, self.document)
        ]
        if fight.round and typed:
            with self.within_the_last_step():
                self.enlist(*typed[: MOST_FIGHTERS - len(self.document.fighters)])

    def _keep(self, record: FightRecord, document: Document) -> None:
        fight_record.fight_of(record)
        grows = record.is_open and len(record.steps) > len(self.record.steps)
        document = document.with_fight(record if record.state else None)
        self.context.store.save(document, ends_fight=not grows)
        self._open(document.fights.current or fight_record.NOTHING)

    def clear(self) -> None:
        """The fight joins the earlier ones."""
        self.memory.system = self.system
        self.rearrange(self.document.fights.showing(None))
        self.show()

    def once_button(
        self, action: str, *content: Child, detail: str = "", **extra: Attribute
    ) -> Html:
        """For an action marked `once`."""
        return self.context.button(action, *content, argument=self.once_argument(detail), **extra)

    def once_argument(self, detail: str) -> str:
        return f"{self.step_id}:{detail}"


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
        step_id, _, detail = argument.partition(":")
        if step_id == table.step_id:
            action(table, detail)

    return guarded
