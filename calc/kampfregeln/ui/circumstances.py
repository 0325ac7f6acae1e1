"""The chips in the answer that name its conditions. A tap puts one back to its default."""

from ..calculators.inputs.fields import AnyField
from ..calculators.readings import READINGS
from .html import Html, tag


def reset_text(field: AnyField) -> str:
    """Empty for a reading, so that `State.set` tells it from a choice of the default."""
    return "" if field in READINGS else field.default_text


def circumstance_chip(name: str, reset: str, text: str) -> Html:
    return tag(
        "button",
        text,
        type="button",
        class_="kr-circumstance",
        data_clear=name,
        value=reset,
        aria_label=f"{text} entfernen",
    )
