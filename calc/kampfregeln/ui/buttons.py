"""Draws the buttons that all forms share: one for an action, and „Teilen“."""

from .form import Form
from .html import Attribute, Child, Html, tag
from .icons import icon

# The classes of the button to press next, and of one that keeps out of the way.
MAIN = "kr-button kr-button--main"
QUIET = "kr-button kr-button--quiet"


def action_button(
    form: Form, action: str, *content: Child, argument: str | None = None, **extra: Attribute
) -> Html:
    """Draw a button that sends `action` and `argument` to Python.

    It is disabled until that runs.
    """
    defaults: dict[str, Attribute] = {"class_": "kr-button", "disabled": not form.placement.live}
    return tag(
        "button", content, type="button", data_action=action, value=argument, **defaults | extra
    )


def share_button(label: str = "Teilen", **attributes: Attribute) -> Html:
    """Draw a button that shares its own `data_text` and `data_url`, or else the form's answer."""
    own: dict[str, Attribute] = {"class_": "kr-share", **attributes}
    return tag("button", icon("share"), label, type="button", data_share=True, **own)


def share_panel() -> Html:
    """Draw the empty element in which a script shows the ways to share."""
    return tag("share-panel", data_keep=True, hidden=True)
