"""The log, and going back through it. Only the screen for copying reads all of it."""

from collections.abc import Iterator

from ...calculators.german import counted
from ...calculators.systems import system_named
from ...saved.errors import DocumentError
from ...saved.spieltisch import record as codec
from ..kit.controls import MAIN, QUIET
from ..kit.html import Child, tag
from ..kit.sharing import share_button, share_panel
from . import frame, turn
from .frame import SHOW_ACTION, UNDO_ACTION, buttons, head
from .table import Action, Table

_SCREEN = "protokoll"


def latest(table: Table) -> Child:
    """What has just been said, else what has just happened."""
    line = tag("p", table.recent[-1:], class_="kr-spieltisch__latest") if table.recent else None
    return table.desk.message() or line


def section(table: Table) -> Child:
    whole = table.desk.button(SHOW_ACTION, "Alles zeigen, kopieren", argument=_SCREEN, class_=QUIET)
    lines = tag("ul", [tag("li", line) for line in table.recent], class_="kr-spieltisch__log")
    return frame.section("Protokoll", lines, beside=whole)


def render(table: Table) -> Child:
    if table.memory.screen != _SCREEN or not table.record.steps:
        return None
    desk = table.desk
    try:
        lines = codec.lines(table.record.steps)
    except DocumentError as error:
        desk.complain(error)
        lines = table.recent
    title = f"Kampfprotokoll ({system_named(table.system).title})"
    text = "\n".join([title, *lines, "", "Stand:", *_standings(table)]).replace("\u00a0", " ")
    return (
        head(table, "Protokoll", counted(len(lines), "Eintrag", "Einträge"), undo=False),
        desk.message(),
        buttons(
            share_button("Kopieren oder teilen", class_=MAIN, data_text=text),
            desk.button(SHOW_ACTION, "Zurück", argument=""),
        ),
        share_panel(),
        tag("ul", [tag("li", line) for line in lines], class_="kr-spieltisch__log"),
    )


def _standings(table: Table) -> Iterator[str]:
    for fighter in table.fight.fighters:
        out = ", ausgeschieden" if fighter.out else ""
        yield f"{fighter.name}: {table.tracker.harm(fighter) or 'unverletzt'}{out}"


def _undo(table: Table, _: str) -> None:
    if not table.record.steps:
        return
    line, system = table.recent[-1], table.system
    table.keep(codec.undone(table.record))
    table.memory.system = system
    turn.restore_draft(table)
    table.desk.tell(f"Zurückgenommen: {line}")


ACTIONS: dict[str, Action] = {UNDO_ACTION: _undo}
