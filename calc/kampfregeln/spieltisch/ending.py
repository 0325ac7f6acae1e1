"""The end of a fight. It can be undone, and the next fight leaves it among the earlier ones."""

from copy import copy

from ..german import counted, listed
from ..ui.buttons import MAIN
from ..ui.html import Child, tag
from . import earlier, log, order, party
from .fight_record import fight_of
from .frame import END_ACTION, UNDO_ACTION, buttons, columns, head, section
from .table import Action, Table, once

_GO_ON_ACTION = "weiterkaempfen"
_NEW_ACTION = "neuer-kampf"
_SURVIVORS = "verbliebene"


def footer(table: Table) -> Child:
    """A script fills in the switch where the browser can keep the screen on."""
    end = table.once_button(END_ACTION, "Kampf beenden")
    return tag("div", tag("stay-awake", data_keep=True), end, class_="kr-spieltisch__footer")


def render(table: Table) -> Child:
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
                section("Endstand", order.rows(_as_it_ended(table))),
                log.section(table),
                earlier.button(table),
            ),
        ),
    )


def _as_it_ended(table: Table) -> Table:
    """Return the table without what a rest or an edit has done to its fighters since."""
    frozen = copy(table)
    frozen.fight = fight_of(table.record)
    return frozen


@once
def _end(table: Table, _: str) -> None:
    table.step(table.fight.finished(), "Der Kampf ist vorbei.")
    table.show()


@once
def _begin_anew(table: Table, keep: str) -> None:
    old = table.fight
    table.clear()
    if keep == _SURVIVORS and old.standing:
        fight = old.sequel()
        names = listed([fighter.name for fighter in fight.fighters])
        table.step(fight, f"Aus dem letzten Kampf übernommen: {names}.")


ACTIONS: dict[str, Action] = {
    _GO_ON_ACTION: once(log.ACTIONS[UNDO_ACTION]),
    END_ACTION: _end,
    _NEW_ACTION: _begin_anew,
}
