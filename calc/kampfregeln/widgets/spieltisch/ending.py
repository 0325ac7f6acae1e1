"""The end of a fight. It can be undone; only starting the next one, once confirmed, deletes it."""

from ...calculators.german import counted, listed
from ...saved.errors import DocumentError
from ...saved.spieltisch import record as codec
from ..kit.controls import MAIN, QUIET
from ..kit.html import Child, tag
from . import log, order
from .frame import END_ACTION, SHOW_ACTION, UNDO_ACTION, buttons, head, section
from .table import Action, Table, once

_GO_ON_ACTION = "weiterkaempfen"
_DISCARD_ACTION = "verwerfen"
_SURVIVORS = "verbliebene"


def button(table: Table) -> Child:
    return tag(
        "div", table.once_button(END_ACTION, "Kampf beenden", class_=QUIET), class_="kr-footer"
    )


def render(table: Table) -> Child:
    fight, desk = table.fight, table.desk
    confirming = table.memory.screen == _confirming(table) and table.record.state
    if not fight.ended and not confirming:
        return None
    choices = buttons(
        desk.button(SHOW_ACTION, "Neuer Kampf", argument=_confirming(table), class_=MAIN),
        table.once_button(_GO_ON_ACTION, "Weiterkämpfen"),
    )
    rounds = f"nach {counted(fight.round, 'Runde', 'Runden')}"
    return (
        head(table, "Der Kampf ist vorbei", rounds, undo=not confirming),
        desk.message(),
        _question(table) if confirming else choices,
        section("Endstand", order.rows(table)),
        log.section(table),
    )


def _confirming(table: Table) -> str:
    """The question is about this fight as it stands, not what another tab makes of it."""
    return f"neuer-kampf {table.moment}"


def _question(table: Table) -> Child:
    """Its text comes first, so that a double tap on „Neuer Kampf“ lands on no button."""
    text = (
        "Ein neuer Kampf löscht diesen samt Protokoll, und das lässt sich nicht rückgängig machen. "
        "Deine gespeicherten Kämpfer bleiben, wie sie sind."
    )
    survivors = table.once_button(
        _DISCARD_ACTION, "Löschen und mit den Übrigen neu beginnen", detail=_SURVIVORS
    )
    return tag(
        "div",
        tag("p", text),
        table.once_button(_DISCARD_ACTION, "Löschen und neu aufstellen"),
        survivors if table.fight.standing else None,
        table.desk.button(SHOW_ACTION, "Abbrechen", argument=""),
        class_="kr-notice",
    )


@once
def _end(table: Table, _: str) -> None:
    try:
        table.step(table.fight.finished(), "Der Kampf ist vorbei.")
        table.show()
    except DocumentError:
        # With no room for one more step, deleting must still be possible.
        table.show(_confirming(table))


@once
def _discard(table: Table, keep: str) -> None:
    old, record = table.fight, codec.NOTHING
    table.memory.system = table.system
    if keep == _SURVIVORS and old.standing:
        fight = old.sequel()
        names = listed([fighter.name for fighter in fight.fighters])
        record = codec.extended(
            record, table.system, fight, f"Aus dem letzten Kampf übernommen: {names}."
        )
    table.keep(record)
    table.memory.forget_distances()
    table.show()


ACTIONS: dict[str, Action] = {
    _GO_ON_ACTION: once(log.ACTIONS[UNDO_ACTION]),
    END_ACTION: _end,
    _DISCARD_ACTION: _discard,
}
