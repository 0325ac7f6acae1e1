"""A fighter's side and state at a glance: in his row, and in the strip that stays in view."""

from functools import lru_cache

from ...rules.table import MAX_FIGHTERS, Participant
from ...ui.html import Child, Html, tag
from ...ui.icons import icon
from ..adapter import adapter_of
from .frame import EDIT_ACTION
from .table import Table

SIDE_NAMES = {"hero": "Held", "foe": "Gegner", "": ""}
_MOST_IN_TWO_ROWS = 12


def side_of(table: Table, fighter: Participant) -> str:
    return "hero" if fighter.hero else "foe" if table.fight.has_sides else ""


def stem_and_number(name: str) -> tuple[str, str]:
    """„Räuber 3“ is one of several."""
    stem, _, number = name.rpartition(" ")
    return (stem, number) if stem and number.isdecimal() else (name, "")


def bar(fighter: Participant) -> Child:
    """What he has left. The figures stand beside it."""
    if not fighter.limit:
        return None
    left = 0 if fighter.spent else fighter.limit - fighter.harm
    low = 3 * left <= fighter.limit
    return tag("progress", value=left, max=fighter.limit, data_low=low, aria_hidden="true")


def strip(table: Table) -> Child:
    """The order of action offers the same to a screen reader or a keyboard."""
    fight = table.fight
    cells = [
        _cell(table.system, each, side_of(table, each), each is fight.current)
        for each in sorted(fight.fighters, key=lambda each: (not each.hero, each.id))
        if each.hero or not each.out
    ]
    if gone := len(fight.fighters) - len(cells):
        cells.append(tag("div", tag("span", "raus"), tag("b", str(gone)), data_out=True))
    crowded = len(cells) > _MOST_IN_TWO_ROWS
    return tag("div", cells, class_="kr-strip", aria_hidden="true", data_crowded=crowded)


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _cell(system: str, fighter: Participant, side: str, current: bool) -> Html:
    stem, number = stem_and_number(fighter.name)
    harm = adapter_of(system).tracker.harm_in_short(fighter)
    return tag(
        "button",
        tag("span", tag("span", stem), number),
        tag("b", icon(side) if side else None, "raus" if fighter.out else harm or "heil"),
        bar(fighter),
        type="button",
        tabindex="-1",
        data_action=EDIT_ACTION,
        value=str(fighter.id),
        data_out=fighter.out,
        data_side=side or None,
        data_current=current,
    )
