"""Ends a fight, and draws the screen after it.

The end is a step that can be undone. Beginning the next fight moves this one to „Frühere Kämpfe“.
"""

from copy import copy
from typing import Any

from ..german import counted, listed
from ..rules.table import Fight
from ..ui.buttons import MAIN
from ..ui.html import Child, tag
from . import earlier, log, order, party
from .fight_record import fight_of, without_last_step
from .frame import END_ACTION, buttons, columns, head, section
from .table import Action, Table, once

_GO_ON_ACTION = "weiterkaempfen"
_NEW_ACTION = "neuer-kampf"
_SURVIVORS = "verbliebene"
_END_LINE = "Der Kampf ist vorbei."


def footer(table: Table) -> Child:
    """Draw the button that ends the fight, and the place for the switch that keeps the screen on.

    A script fills that switch in where the browser supports it.
    """
    end = table.once_button(END_ACTION, "Kampf beenden")
    return tag("div", tag("stay-awake", data_keep=True), end, class_="kr-spieltisch__footer")


def render(table: Table) -> Child:
    """Draw the combatants as the fight left them and the ways to go on, if it has ended."""
    fight = table.fight
    if not fight.ended:
        return None
    survivors = table.once_button(_NEW_ACTION, "Neuer Kampf mit den Übrigen", detail=_SURVIVORS)
    choices = (
        buttons(
            table.once_button(_NEW_ACTION, "Neuer Kampf", class_=MAIN),
            table.once_button(_GO_ON_ACTION, "Weiterkämpfen"),
        ),
        survivors if fight.standing and not fight.has_sides else None,
        party.guest_offer(table),
        party.encounters(table, "Nächste Begegnung"),
        tag("p", "Dieser Kampf bleibt samt Protokoll unter „Frühere Kämpfe“.", class_="kr-message"),
    )
    return (
        head(table, "Der Kampf ist vorbei", f"nach {counted(fight.round, 'Runde', 'Runden')}"),
        table.context.message(),
        columns(
            choices,
            (
                section("Endstand", order.rows(_table_at_the_end(table))),
                log.section(table),
                earlier.button(table),
            ),
        ),
    )


def _table_at_the_end(table: Table) -> Table:
    """Return the table without what a rest or an edit has done to its combatants since the end."""
    frozen = copy(table)
    frozen.fight = fight_of(table.record)
    return frozen


def _fight_before_the_end(table: Table) -> Fight[Any]:
    """Return the fight as it was just before it was ended."""
    record = table.record
    while record.steps and fight_of(record).ended:
        record = without_last_step(record)
    return fight_of(record)


@once
def _end(table: Table, _: str) -> None:
    table.step(table.fight.finished(), _END_LINE)
    table.go_to_screen()


@once
def _go_on(table: Table, _: str) -> None:
    """Take the end back. Whatever has been done since, such as a healing, stays."""
    if table.recent[-1:] == [_END_LINE]:
        table.undo()
    else:
        table.step(table.fight.resumed(_fight_before_the_end(table)), "Der Kampf geht weiter.")
    table.go_to_screen()


@once
def _new_fight(table: Table, detail: str) -> None:
    """Clear the table for a new fight, with the survivors if `detail` is `_SURVIVORS`."""
    old = table.fight
    table.clear()
    if detail == _SURVIVORS and old.standing:
        fight = old.next_fight()
        names = listed([combatant.name for combatant in fight.fighters])
        table.step(fight, f"Aus dem letzten Kampf übernommen: {names}.")


ACTIONS: dict[str, Action] = {
    _GO_ON_ACTION: _go_on,
    END_ACTION: _end,
    _NEW_ACTION: _new_fight,
}
