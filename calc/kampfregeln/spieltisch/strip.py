"""A fighter's side and state at a glance: in his row, and in the strip that stays in view."""

from functools import lru_cache

from ..kaempfer.editor.frame import EDIT_ACTION
from ..kaempfer.listing import health_bar
from ..rules.table import MAX_FIGHTERS, Participant
from ..ui.html import Child, Html, tag
from ..ui.icons import icon
from .systems import view_of
from .table import Table

SIDE_NAMES = {"hero": "Held", "foe": "Gegner", "": ""}
_MOST_IN_TWO_ROWS = 12


def side_of(table: Table, fighter: Participant) -> str:
    return "hero" if fighter.hero else "foe" if table.fight.has_sides else ""


def render(table: Table) -> Child:
    """The order of action offers the same to a screen reader or a keyboard."""
    fight = table.fight
    cells = [
        _cell(each, side_of(table, each), each is fight.current)
        for each in sorted(fight.fighters, key=lambda each: (not each.hero, each.id))
        if each.hero or not each.out
    ]
    if gone := len(fight.fighters) - len(cells):
        cells.append(tag("div", tag("span", "raus"), tag("b", str(gone)), data_out=True))
    crowded = len(cells) > _MOST_IN_TWO_ROWS
    return tag("div", cells, class_="kr-strip", aria_hidden="true", data_crowded=crowded)


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _cell(fighter: Participant, side: str, current: bool) -> Html:
    harm = view_of(fighter).short_harm
    return tag(
        "button",
        tag("span", tag("span", fighter.stem), fighter.number or None),
        tag("b", icon(side) if side else None, "raus" if fighter.out else harm or "heil"),
        health_bar(fighter.health),
        type="button",
        tabindex="-1",
        data_action=EDIT_ACTION,
        value=str(fighter.id),
        data_out=fighter.out,
        data_side=side or None,
        data_current=current,
    )
