"""What stays in view: the head with „Rückgängig“ above, and the tray with the next tap below."""

from ..calculators.results import verdict
from ..ui.html import Child, Html, tag
from ..ui.icons import icon
from .table import Table

UNDO_ACTION = "rueckgaengig"
SHOW_ACTION = "zeigen"
END_ACTION = "beenden"
LINE_UP = "aufstellung"
ADD_SCREEN = "aufstellen"


def head(table: Table, lead: Child, detail: Child, *below: Child, undo: bool = True) -> Html:
    button = table.context.button(
        UNDO_ACTION, icon("undo"), "Rückgängig", class_="kr-share", disabled=not table.record.steps
    )
    text = tag("div", verdict(lead, detail), class_="kr-result")
    return tag("div", text, button if undo else None, below, class_="kr-verdict")


def tray(table: Table, *content: Child) -> Html:
    return tag("div", content, id=table.context.id("ablage"), class_="kr-spieltisch__tray")


def buttons(*each: Child) -> Html:
    return tag("div", each, class_="kr-spieltisch__buttons")


def columns(action: Child, roster: Child) -> Html:
    """Side by side where there is room."""
    parts = (tag("div", each, class_="kr-spieltisch__column") for each in (action, roster))
    return tag("div", parts, class_="kr-spieltisch__columns")


def back_button(table: Table, screen: str = "") -> Html:
    return table.context.button(SHOW_ACTION, "Zurück", argument=screen, data_back=True)


def names(*chips: Child) -> Html:
    return tag("div", chips, class_="kr-chips kr-chips--wrapping")


def section(title: str, *content: Child, beside: Child = None) -> Html:
    heading = tag("div", tag("span", title, class_="kr-title"), beside, class_="kr-heading")
    return tag("div", heading, content, role="group", aria_label=title)


def pressable(table: Table, action: str, argument: str, label: Child, pressed: bool) -> Html:
    """A chip for a choice that is stored as soon as it is made."""
    state = "true" if pressed else "false"
    return table.context.button(
        action, label, argument=argument, class_="kr-chip", aria_pressed=state
    )
