"""Draws the order of action with each combatant's state, and starts the next round."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..german import counted, dotted, number
from ..kaempfer.editor.frame import EDIT_ACTION
from ..kaempfer.listing import health_bar
from ..rules.order import Place
from ..rules.readings import Readings
from ..rules.table import MAX_FIGHTERS, Fight, Options, Participant
from ..systems import SYSTEMS
from ..ui.buttons import QUIET
from ..ui.html import Child, Html, join, tag
from ..ui.icons import icon
from ..ui.layout import fold
from . import frame, notes, strip
from .combatants import state_of
from .frame import ADD_SCREEN, SHOW_ACTION
from .systems import view_of
from .table import Action, Table, once

NEXT_ROUND_ACTION = "neue-runde"
_TIE_ACTION, _SIDE_ACTION = "vorziehen", "seite"


def section(table: Table) -> Child:
    """Draw the order of a running fight, with buttons for more combatants and a new round."""
    add = table.context.button(SHOW_ACTION, "+ Kämpfer", argument=ADD_SCREEN, class_=QUIET)
    next_round = table.once_button(NEXT_ROUND_ACTION, "Neue Runde", class_=QUIET)
    running = table.fight.current and len(table.fight.standing) > 1
    beside = tag("span", add, next_round if running else None, class_="kr-spieltisch__links")
    return frame.section("Reihenfolge", rows(table), beside=beside)


def rows(table: Table) -> Child:
    """Draw a row for each combatant. While the fight runs, those who are out share one fold."""
    fight = table.fight
    folds_fallen = bool(fight.round) and not fight.ended
    gone = [place for place in fight.places if folds_fallen and place.entry.out]
    shown = [place for place in fight.places if not (folds_fallen and place.entry.out)]
    hint = "Tippe einen Kämpfer an, um Schaden, Heilung, eine Notiz oder andere Werte einzutragen."
    if not fight.round:
        hint += " Markierst du Helden, sind alle anderen ihre Gegner."
    if any(place.tied for place in shown):
        hint += " Bei Gleichstand (=) rückt der Pfeil einen Kämpfer nach vorn."
    if not fight.fighters:
        return None
    return (
        _list(table, shown) if shown else None,
        _fallen_fold(table, gone) if gone else None,
        tag("p", hint, class_="kr-message"),
    )


def _list(table: Table, places: Sequence[Place[Participant]]) -> Html:
    ranks = [0, *(place.rank for place in places)]
    items = [
        _row(table, each, each.rank == last) for each, last in zip(places, ranks, strict=False)
    ]
    return tag("ol", items, class_="kr-spieltisch__order")


def _fallen_fold(table: Table, places: Sequence[Place[Participant]]) -> Html:
    """Draw the fold with those who are out or have fled."""
    fled = sum(place.entry.fled for place in places)
    counts = {"ausgeschieden": len(places) - fled, "geflohen": fled}
    title = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    names = ", ".join(place.entry.name for place in places)
    content = fold(title, _list(table, places), names)
    return tag("div", content, id=table.context.id("gefallene"), class_="kr-spieltisch__fallen")


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _description(
    system: str,
    combatant: Participant,
    tied: bool,
    side: str,
    turn_note: str,
    narrow: bool,
    options: Options,
    readings: Readings,
) -> Html:
    """Draw the text of a combatant's row. `turn_note` says whether it is or was his turn.

    It is cached: a tap usually changes two combatants at most, so the other rows need not be built
    again.
    """
    measure, value = SYSTEMS[system].order_by, number(view_of(combatant).order_value)
    note = notes.text(combatant)
    facts = dotted(strip.SIDE_NAMES[side], turn_note, *state_of(combatant, options, readings))
    return join(
        tag(
            "span", tag("small", measure, " "), "=" * tied, value, " ", class_="kr-spieltisch__rank"
        ),
        tag("b", icon(side) if side else None, combatant.name),
        tag(
            "span",
            " ",
            view_of(combatant).short_harm(readings) if narrow else view_of(combatant).harm,
            health_bar(combatant.health),
            class_="kr-spieltisch__harm",
            data_hurt=bool(combatant.harm or combatant.at_limit),
        ),
        tag(
            "small",
            " ",
            view_of(combatant).stat_line(options, readings),
            class_="kr-spieltisch__values",
        ),
        tag("small", " ", (tag("em", note), " · ") if note else None, facts),
    )


def _row(table: Table, place: Place[Participant], can_move_up: bool) -> Html:
    """Draw a combatant's row, which opens his editor.

    He `can_move_up` if he is tied with the one before him.
    """
    fight, combatant, side = table.fight, place.entry, strip.side_of(table, place.entry)
    current = combatant is fight.current
    past = combatant.out or (fight.round and not fight.ended and not combatant.waiting)
    had_turn = past and combatant.done and not combatant.out
    turn_note = "ist dran" if current else "war dran" if had_turn else ""
    # The line-up's buttons leave little room, so there only the hurt have their harm spelled out.
    narrow, rules = not (fight.round or combatant.harm), (fight.options, table.context.readings)
    entry = table.context.button(
        EDIT_ACTION,
        _description(table.system, combatant, place.tied, side, turn_note, narrow, *rules),
        argument=str(combatant.id),
        class_="kr-spieltisch__fighter",
    )
    up = None
    if can_move_up and not fight.ended and not combatant.out:
        label = f"{combatant.name} bei Gleichstand vorziehen"
        up = table.once_button(
            _TIE_ACTION, icon("up"), detail=str(combatant.id), aria_label=label, class_=QUIET
        )
    return tag(
        "li",
        entry,
        up,
        None if fight.round else _side_switch(table, combatant),
        id=table.context.id(f"kaempfer-{combatant.id}"),
        aria_current="true" if current else None,
        data_past=bool(past),
        data_out=combatant.out,
        data_side=side or None,
    )


def _side_switch(table: Table, combatant: Participant) -> Html:
    """Draw the switch that puts a combatant on the heroes' side or takes him off it."""
    return table.once_button(
        _SIDE_ACTION,
        "Held",
        detail=str(combatant.id),
        aria_label=f"Held: {combatant.name}",
        aria_pressed=str(combatant.hero).lower(),
        class_="kr-chip",
    )


def _rolled_initiatives(table: Table, fight: Fight[Any]) -> str:
    """Return the log's sentence about the order of a new round, if it has been rolled."""
    if not (SYSTEMS[table.system].rolls_order and fight.options.rolled_initiative):
        return ""
    values = (f"{each.name} {number(view_of(each).order_value)}" for each in fight.standing)
    return f"Gewürfelte IN: {', '.join(values)}."


@once
def _next_round(table: Table, _: str) -> None:
    """Begin the next round, or the first. Turns that have not been taken are lost."""
    fight = table.fight.next_round(table.roll_initiative)
    waiting = len(table.fight.queue)
    skipped = f"{counted(waiting, 'Zug verfällt', 'Züge verfallen')}." if waiting else ""
    ended, rolled = notes.endings(table.fight, fight), _rolled_initiatives(table, fight)
    sentences = f"Runde {fight.round} beginnt.", ended, skipped, rolled
    table.step(fight, " ".join(filter(None, sentences)))
    if fight.round == 1 and fight.decided:
        # A fight that begins with one side only is not to be declared over at once.
        table.memory.plays_on = True
    table.go_to_screen()


@once
def _break_tie(table: Table, id_: str) -> None:
    """Move a combatant ahead of the one he is tied with.

    He also passes those who are out, since the list no longer shows them.
    """
    fight, passed = table.fight, None
    while not passed or (passed.out and fight.round and fight.tied_before(int(id_))):
        passed, fight = fight.tied_before(int(id_)), fight.tie_broken(int(id_))
    table.step(fight, f"Bei Gleichstand kommt {fight[int(id_)].name} vor {passed.name}.")


@once
def _change_side(table: Table, id_: str) -> None:
    combatant = table.fight[int(id_)]
    line = f"{combatant.name} gehört {'nicht mehr ' * combatant.hero}zu den Helden."
    table.step(table.fight.revised(replace(combatant, hero=not combatant.hero)), line)


ACTIONS: dict[str, Action] = {
    NEXT_ROUND_ACTION: _next_round,
    _TIE_ACTION: _break_tie,
    _SIDE_ACTION: _change_side,
}
