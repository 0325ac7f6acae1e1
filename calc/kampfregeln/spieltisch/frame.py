"""The layout pieces and action names that the Spieltisch's screens share.

Two pieces stay in view: the head with „Rückgängig“ above, and the tray with the next tap below.
"""

from ..calculators.results import verdict
from ..ui.html import Child, Html, tag
from ..ui.icons import icon
from .table import Table

UNDO_ACTION = "rueckgaengig"
SHOW_ACTION = "zeigen"
END_ACTION = "beenden"
# The element id of the list of those who are lined up.
LINE_UP_ID = "aufstellung"
# The screen on which combatants are added to a running fight.
ADD_SCREEN = "aufstellen"


def head(table: Table, lead: Child, detail: Child, *below: Child, undo: bool = True) -> Html:
    """Draw the bar at the top of a screen: two lines of text, and usually the undo button."""
    button = table.context.button(
        UNDO_ACTION, icon("undo"), "Rückgängig", class_="kr-share", disabled=not table.record.steps
    )
    text = tag("div", verdict(lead, detail), class_="kr-result")
    return tag("div", text, button if undo else None, below, class_="kr-verdict")


def tray(table: Table, *content: Child) -> Html:
    """Draw the bar at the bottom of a screen, which holds what to tap next."""
    return tag("div", content, id=table.context.id("ablage"), class_="kr-spieltisch__tray")


def buttons(*each: Child) -> Html:
    return tag("div", each, class_="kr-spieltisch__buttons")


def columns(left: Child, right: Child) -> Html:
    """Draw two columns, side by side where there is room."""
    parts = (tag("div", each, class_="kr-spieltisch__column") for each in (left, right))
    return tag("div", parts, class_="kr-spieltisch__columns")


def back_button(table: Table, screen: str = "") -> Html:
    """Draw the button that returns to `screen`. The browser's Back presses it too."""
    return table.context.button(SHOW_ACTION, "Zurück", argument=screen, data_back=True)


def chip_row(*chips: Child) -> Html:
    """Draw chips in a row that wraps."""
    return tag("div", chips, class_="kr-chips kr-chips--wrapping")


def section(title: str, *content: Child, beside: Child = None) -> Html:
    """Draw content under a title. `beside` shares the title's line."""
    heading = tag("div", tag("span", title, class_="kr-title"), beside, class_="kr-heading")
    return tag("div", heading, content, role="group", aria_label=title)


def choice_chip(table: Table, action: str, argument: str, label: Child, pressed: bool) -> Html:
    """Draw a chip for a choice that is stored as soon as it is made."""
    state = "true" if pressed else "false"
    return table.context.button(
        action, label, argument=argument, class_="kr-chip", aria_pressed=state
    )
