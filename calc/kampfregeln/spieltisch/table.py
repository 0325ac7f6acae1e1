"""Holds the stored fight during one request. Every change to it goes through `Table`.

A "step" is one change to the fight, which has a line in the log and can be undone.
"""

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

# The element id of the whole table, to which the page moves when the screen changes.
TOP = "tisch"
RECENT_LINES = 5

# The handler of a button. It gets the table and the button's argument.
Action = Callable[["Table", str], None]


class Draft(NamedTuple):
    """The texts that were entered during one turn, with the key of that turn."""

    turn: str
    texts: dict[str, str]


class TableMemory(Memory):
    """What the Spieltisch remembers outside the stored fight."""

    # The chosen system, which counts for as long as nobody is lined up.
    system = remembered_text(PRIVATE + "system")
    # The screen that is shown in place of the round: the line-up, the whole log, and so on.
    screen = remembered_text(PRIVATE + "ansicht")
    # The key of the turn that the current entries belong to.
    turn = remembered_text(PRIVATE + "zug")
    # The entries of the turn before, which an undo brings back.
    last_draft = remembered_json(PRIVATE + "letzter-zug", Draft._make)
    # The id of a step, and whether that step was "good" or "bad" for the heroes.
    mood = remembered_text(PRIVATE + "stimmung")
    # The query of a link that brings a line-up, until it is taken or declined.
    offer = remembered_text(PRIVATE + "angebot")
    # Whether the game master goes on although one side is gone.
    plays_on = remembered_flag(PRIVATE + "weiterspielen")


class Table:
    """The fight on the table, with the means to change and store it.

    `record` is the fight as it is stored, and `fight` is the same with the saved fighters' current
    values. `recent` has the log's last lines. `unreadable` says why a stored fight is not shown,
    and beginning a new one then sets it aside.
    """

    def __init__(self, context: PanelContext[TableMemory]) -> None:
        self.context, self.memory, self.texts = context, context.memory, context.texts
        self.unreadable = ""
        try:
            self._open(context.store.document.fights.current or fight_record.EMPTY_RECORD)
        except DocumentError as error:
            context.store.set_aside()
            self.unreadable = str(error)
            self._open(fight_record.EMPTY_RECORD)

    def _open(self, record: FightRecord) -> None:
        """Make this record the fight on the table, with the saved fighters' current values."""
        self.record, self.fight = record, fight_record.fight_of(record)
        if self.fight.fighters:
            self.fight = origins.with_saved_values(
                self.fight, self.document, record.state["system"]
            )
        self.recent = fight_record.log_lines(record.steps[-RECENT_LINES:])

    @property
    def document(self) -> Document:
        return self.context.store.document

    @property
    def system(self) -> str:
        """The fight's system. It can be chosen for as long as nobody is lined up."""
        stored: str = self.record.state.get("system", "")
        if self.fight.fighters:
            return stored
        saved = [fighter.system for fighter in self.document.fighters[-1:]]
        candidates = (self.memory.system or "", stored, *saved, DEFAULT_SYSTEM)
        return next(system for system in candidates if system in SYSTEMS)

    @property
    def editor_schema(self) -> EditorSchema:
        return EDITOR_SCHEMAS[self.system]

    def roll_initiative(self) -> Roll:
        """Roll the ±W6 for a fight in which IN is rolled."""
        return roll_die(self.context.readings.wuerfel, throw_face)

    @property
    def step_id(self) -> str:
        """An id that differs after every step, even one that takes the place of an undone one."""
        steps = self.record.steps
        return f"{len(steps)}-{crc32(''.join(steps[-RECENT_LINES:]).encode()):x}"

    def go_to_screen(self, screen: str = "") -> None:
        """Switch to a screen and move to its top. Without a name, show the fight itself."""
        self.memory.screen = screen
        self.context.focus = self.context.id(TOP)

    def join(self, line_up: LineUp, *, guests: bool = False, anew: Options | None = None) -> None:
        """Add a line-up's combatants in one step.

        With `anew`, they begin a new fight under these options. With `guests`, heroes who are not
        saved do not join the party.
        """
        if anew and self.fight.round:
            self.clear()
        fight, names, remarks = Fight[Any](options=anew) if anew else self.fight, [], []
        groups = [*origins.newcomers(line_up, self.document, fight, guests=guests)]
        fight.check_room(sum(map(len, groups)))
        for copies in groups:
            id_ = fight.next_id
            for combatant in copies:
                fight = fight.joined(combatant, self.roll_initiative)
            names.append((copies[0].name if len(copies) > 1 else fight[id_].name, len(copies)))
            remarks.append(view_of(copies[0]).arrival_remark)
        verb = "kommt" if sum(size for _, size in names) == 1 else "kommen"
        sentences = f"{counted_names(names)} {verb} dazu.", *dict.fromkeys(filter(None, remarks))
        self.memory.system = line_up.system
        self._advance(fight, " ".join(sentences), self.document, line_up.system)

    def step(self, fight: Fight[Any], line: str) -> None:
        """Go on to `fight`. The log tells it as `line`, and it can be undone."""
        fight, document = origins.with_step_recorded(self.fight, fight, self.document, self.system)
        self._advance(fight, line, document, self.system)

    def enlist(self, *ids: int) -> None:
        """Make these combatants heroes of the party. That is no step of the fight."""
        fight, document = self.fight, self.document
        for id_ in ids:
            hero, document = origins.enlisted(fight[id_], document, self.system)
            fight = fight.revised(hero)
        self._store(fight_record.with_state(self.record, fight), document)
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
        earlier, document = fight_record.without_last_step(self.record), self.document
        if earlier.state.get("system") == self.record.state["system"]:
            fights = fight_record.fight_of(self.record), fight_record.fight_of(earlier)
            document = origins.with_step_taken_back(*fights, document, earlier.state["system"])
        if step := UndoHistory(self.texts).take(self.step_id):
            document = without_change(document, step)
        self._store(earlier, document)

    def rearrange(self, fights: Fights) -> None:
        """Store another arrangement of the current and the earlier fights."""
        # Read the fight first, so that an unreadable state never replaces a readable one.
        fight_record.fight_of(fights.current or fight_record.EMPTY_RECORD)
        self.context.store.save(self.document.with_fights(fights), may_use_reserve=True)
        self._open(fights.current or fight_record.EMPTY_RECORD)

    def _advance(self, fight: Fight[Any], line: str, document: Document, system: str) -> None:
        """Store a step to `fight`, along with `document`.

        Once the fight has begun, heroes who were typed in join the party with that step.
        """
        mood = _mood(self.fight, fight)
        # The step leads from what was on show, so its undo takes back no edit made elsewhere.
        record = fight_record.with_step(
            fight_record.with_state(self.record, self.fight), system, fight, line
        )
        self._store(record, document)
        self.memory.mood = f"{self.step_id} {mood}" if mood else None
        self.context.spoken = f"{line} {fight.current.name} ist dran." if fight.current else line
        typed_heroes = [
            each.id for each in fight.fighters if origins.joins_party_unasked(each, self.document)
        ]
        if fight.round and typed_heroes:
            with self.within_the_last_step():
                self.enlist(*typed_heroes[: MOST_FIGHTERS - len(self.document.fighters)])

    def _store(self, record: FightRecord, document: Document) -> None:
        """Check that the record can be read, store it in the document, and open it."""
        fight_record.fight_of(record)
        grows = record.is_open and len(record.steps) > len(self.record.steps)
        document = document.with_fight(record if record.state else None)
        self.context.store.save(document, may_use_reserve=not grows)
        self._open(document.fights.current or fight_record.EMPTY_RECORD)

    def clear(self) -> None:
        """Empty the table. Its fight joins the earlier ones."""
        self.memory.system = self.system
        self.rearrange(self.document.fights.with_current(None))
        self.go_to_screen()

    def once_button(
        self, action: str, *content: Child, detail: str = "", **extra: Attribute
    ) -> Html:
        """Draw a button for an action that is marked `once`. The action gets `detail`."""
        return self.context.button(action, *content, argument=self.once_argument(detail), **extra)

    def once_argument(self, detail: str) -> str:
        """Return the argument for a `once` action, which names the step that it is drawn for."""
        return f"{self.step_id}:{detail}"


def _mood(before: Fight[Any], after: Fight[Any]) -> str:
    """Return "good" or "bad" as the heroes see a step in which one side alone suffered, else ""."""
    was = {each.id: each for each in before.fighters}
    pairs = ((was.get(each.id, each), each) for each in after.fighters)
    sides = {new.hero for old, new in pairs if new.harm > old.harm or new.out > old.out}
    return "" if len(sides) != 1 or not after.has_sides else "bad" if sides.pop() else "good"


def once(action: Action) -> Action:
    """Make an action ignore a button that was drawn for another step.

    That keeps a queued second tap, or an outdated tab, from moving the fight on twice.
    """

    @wraps(action)
    def guarded(table: Table, argument: str) -> None:
        step_id, _, detail = argument.partition(":")
        if step_id == table.step_id:
            action(table, detail)

    return guarded
