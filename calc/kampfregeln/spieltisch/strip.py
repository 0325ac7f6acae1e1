"""Draws the strip that stays in view during a fight, with each combatant's side and harm."""

from functools import lru_cache

from ..kaempfer.editor.frame import EDIT_ACTION
from ..kaempfer.listing import health_bar
from ..rules.readings import Readings
from ..rules.table import MAX_FIGHTERS, Participant
from ..ui.html import Child, Html, tag
from ..ui.icons import icon
from .systems import view_of
from .table import Table

SIDE_NAMES = {"hero": "Held", "foe": "Gegner", "": ""}
_MOST_IN_TWO_ROWS = 12


def side_of(table: Table, combatant: Participant) -> str:
    """Return "hero" or "foe", or "" in a fight without sides."""
    return "hero" if combatant.hero else "foe" if table.fight.has_sides else ""


def render(table: Table) -> Child:
    """Draw a cell for each combatant, in the order of action. Foes who are out share one cell.

    Screen readers and the keyboard skip the strip, since the order of action offers them the same.
    """
    fight, readings = table.fight, table.context.readings
    cells = [
        _cell(each, side_of(table, each), each is fight.current, readings)
        for each in fight.fighters
        if each.hero or not each.out
    ]
    if gone := len(fight.fighters) - len(cells):
        cells.append(tag("div", tag("span", "raus"), tag("b", str(gone)), data_out=True))
    crowded = len(cells) > _MOST_IN_TWO_ROWS
    return tag("div", cells, class_="kr-strip", aria_hidden="true", data_crowded=crowded)


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _cell(combatant: Participant, side: str, current: bool, readings: Readings) -> Html:
    """Draw a combatant's cell, which opens his editor."""
    harm = view_of(combatant).short_harm(readings)
    return tag(
        "button",
        tag("span", tag("span", combatant.base_name), combatant.number or None),
        tag("b", icon(side) if side else None, "raus" if combatant.out else harm or "heil"),
        health_bar(combatant.health),
        type="button",
        tabindex="-1",
        data_action=EDIT_ACTION,
        value=str(combatant.id),
        data_out=combatant.out,
        data_side=side or None,
        data_current=current,
    )
