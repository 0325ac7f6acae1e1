"""The order of action, with everybody's state."""

from functools import lru_cache

from ...calculators.german import dotted, number
from ...calculators.systems import system_named
from ...rules.order import Place
from ...rules.readings import Readings
from ...rules.table import MAX_FIGHTERS, Options, Participant
from ..adapter import adapter_of
from ..kit.controls import QUIET
from ..kit.html import Child, Html, join, tag
from ..kit.icons import icon
from . import editor, frame
from .frame import ADD_SCREEN, SHOW_ACTION
from .table import Action, Table, once

NEXT_ROUND_ACTION = "neue-runde"
_TIE_ACTION = "vorziehen"


def section(table: Table) -> Child:
    add = table.desk.button(SHOW_ACTION, "+ Kämpfer", argument=ADD_SCREEN, class_=QUIET)
    early = table.once_button(NEXT_ROUND_ACTION, "Neue Runde", class_=QUIET)
    running = table.fight.current and len(table.fight.standing) > 1
    beside = tag("span", add, early if running else None, class_="kr-spieltisch__links")
    return frame.section("Reihenfolge", rows(table), beside=beside)


def rows(table: Table) -> Child:
    places = table.fight.places
    ranks = [0, *(place.rank for place in places)]
    items = [
        _row(table, place, place.rank == before)
        for place, before in zip(places, ranks, strict=False)
    ]
    hint = "Tippe einen Kämpfer an, um seine Werte zu ändern."
    if any(place.tied for place in places):
        hint += " Bei Gleichstand (=) rückst du ihn mit dem Pfeil nach vorn."
    if not items:
        return None
    return tag("ol", items, class_="kr-spieltisch__order"), tag("p", hint, class_="kr-message")


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _description(
    system: str, fighter: Participant, tied: bool, mark: str, options: Options, readings: Readings
) -> Html:
    """A tap changes two fighters at most, so the other rows need not be built again."""
    tracker = adapter_of(system).tracker
    measure, value = system_named(system).order_by, number(tracker.order_value(fighter))
    return join(
        tag(
            "span", tag("small", measure, " "), "=" * tied, value, " ", class_="kr-spieltisch__rank"
        ),
        tag("b", fighter.name),
        tag("span", " ", tracker.harm(fighter), class_="kr-spieltisch__harm"),
        tag("small", " ", dotted(mark, *tracker.condition(fighter, options, readings))),
    )


def _row(table: Table, place: Place[Participant], can_move_up: bool) -> Html:
    fight, fighter = table.fight, place.entry
    current = fighter is fight.current
    past = fighter.out or (fight.round and not fight.ended and not fighter.waiting)
    had_turn = past and fighter.done and not fighter.out
    mark = "ist dran" if current else "war dran" if had_turn else ""
    entry = table.desk.button(
        editor.OPEN_ACTION,
        _description(table.system, fighter, place.tied, mark, fight.options, table.desk.readings),
        argument=str(fighter.id),
        class_="kr-spieltisch__fighter",
    )
    up = None
    if can_move_up and not fight.ended:
        label = f"{fighter.name} bei Gleichstand vorziehen"
        up = table.once_button(
            _TIE_ACTION, icon("up"), detail=str(fighter.id), aria_label=label, class_=QUIET
        )
    return tag(
        "li",
        entry,
        up,
        id=table.desk.id(f"kaempfer-{fighter.id}"),
        aria_current="true" if current else None,
        data_past=bool(past),
        data_out=fighter.out,
    )


@once
def _next_round(table: Table, _: str) -> None:
    fight = table.fight.next_round(table.dice)
    table.step(fight, f"Runde {fight.round} beginnt. {table.tracker.round_remark(fight)}".rstrip())
    table.show()


@once
def _break_tie(table: Table, id_: str) -> None:
    before, fight = table.fight.tied_before(int(id_)), table.fight.tie_broken(int(id_))
    assert before
    table.step(fight, f"Bei Gleichstand kommt {fight[int(id_)].name} vor {before.name}.")


ACTIONS: dict[str, Action] = {NEXT_ROUND_ACTION: _next_round, _TIE_ACTION: _break_tie}
