"""Draws the button that rolls for those who have no die at hand."""

from random import SystemRandom

from ..inputs.fields import AnyField
from .buttons import action_button
from .form import Form
from .html import Html
from .icons import icon

# Plain `random` would repeat itself after every start from a memory snapshot.
DIE = SystemRandom()
ROLL_ACTION = "wuerfeln"


def roll_button(form: Form, field: AnyField, class_: str = "kr-button") -> Html:
    """Draw the „Würfeln“ button that asks Python to roll for this field."""
    label = f"Würfeln: {field.full_label}"
    return action_button(
        form,
        ROLL_ACTION,
        icon("die"),
        "Würfeln",
        argument=field.name,
        aria_label=label,
        class_=class_,
    )
