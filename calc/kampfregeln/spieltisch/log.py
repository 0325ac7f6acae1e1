"""Draws the fight's log, and undoes its last step.

Only the screen for copying the log reads all of it. The others show the last few lines.
"""

from collections.abc import Iterator

from ..german import counted
from ..storage.errors import DocumentError
from ..storage.fights import FightRecord
from ..systems import SYSTEMS
from ..ui.buttons import MAIN, QUIET, share_button, share_panel
from ..ui.html import Child, tag
from . import fight_record, frame, turn
from .frame import SHOW_ACTION, UNDO_ACTION, buttons, head
from .systems import view_of
from .table import Action, Table

_SCREEN = "protokoll"


def latest(table: Table) -> Child:
    """Draw the panel's current message, or else the log's last line."""
    step_id, _, mood = (table.memory.mood or "").partition(" ")
    mood = mood if step_id == table.step_id else ""
    line = tag("p", table.recent[-1:], class_="kr-spieltisch__latest", data_mood=mood or None)
    return table.context.message() or (line if table.recent else None)


def section(table: Table) -> Child:
    """Draw the last few lines of the log, with a button to show them all."""
    show = table.context.button(SHOW_ACTION, "Ganzes Protokoll", argument=_SCREEN, class_=QUIET)
    lines = tag("ul", [tag("li", line) for line in table.recent], class_="kr-spieltisch__log")
    return frame.section("Protokoll", lines, beside=show)


def render(table: Table) -> Child:
    """Draw the whole log of the fight on the table, or return None if another screen is open."""
    shown = table.memory.screen == _SCREEN and table.record.steps
    return log_screen(table, table.record) if shown else None


def log_screen(table: Table, record: FightRecord, back_to: str = "", *more: Child) -> Child:
    """Draw the screen with a record's whole log. Its back button leads to the screen `back_to`."""
    context, lines, text = table.context, [], ""
    try:
        lines = fight_record.log_lines(record.steps)
        text = "\n".join(_report(table, record, lines)).replace("\u00a0", " ")
    except DocumentError as error:
        context.complain(error)
    share = share_button("Kopieren oder teilen", class_=MAIN, data_text=text, disabled=not text)
    return (
        head(table, "Protokoll", counted(len(lines), "Eintrag", "Einträge"), undo=False),
        context.message(),
        buttons(share, frame.back_button(table, back_to)),
        share_panel(),
        more,
        tag("ul", [tag("li", line) for line in lines], class_="kr-spieltisch__log"),
    )


def _report(table: Table, record: FightRecord, lines: list[str]) -> Iterator[str]:
    """Yield the lines of the text to copy: the log, and then each combatant's harm."""
    fight, system = fight_record.fight_of(record), record.state.get("system", table.system)
    yield from (f"Kampfprotokoll ({SYSTEMS[system].title})", *lines, "", "Stand:")
    for combatant in fight.fighters:
        out = ", geflohen" if combatant.fled else ", ausgeschieden" * combatant.out
        yield f"{combatant.name}: {view_of(combatant).harm or 'unverletzt'}{out}"


def _undo(table: Table, _: str) -> None:
    """Take back the last step, and restore what had been entered for it."""
    if not table.record.steps:
        return
    line, system = table.recent[-1], table.system
    table.undo()
    table.memory.system = system
    turn.restore_draft(table)
    table.context.tell(f"Zurückgenommen: {line}")


ACTIONS: dict[str, Action] = {UNDO_ACTION: _undo}
