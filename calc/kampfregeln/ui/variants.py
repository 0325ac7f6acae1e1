"""Draws variants: text that holds under one value of a reading.

A page holds the variant for every value, and variants.js shows the visitor's, without Python.
"""

from ..inputs.fields import AnyField
from ..inputs.kinds import Choice, Option
from .html import Attribute, Child, Html, tag

VARIANT = "kampf-variante"


def options_of(reading: AnyField) -> tuple[Option[str], ...]:
    assert isinstance(reading.kind, Choice)
    return tuple(reading.kind.options)


def variant_attributes(reading: AnyField, value: str) -> dict[str, str]:
    """Return the attributes by which variants.js shows an element under this value alone.

    The default's variant shows unless the device names another valid value, so that it also covers
    whatever else may be stored there.
    """
    if value != reading.default_text:
        return {"data-reading": reading.name, "data-if": value}
    others = (option.id for option in options_of(reading) if option.id != value)
    return {"data-reading": reading.name, "data-unless": " ".join(others)}


def variant(reading: AnyField, value: str, *content: Child, own: str = "") -> Html:
    """Draw content that shows under this value alone. `own` is the visitor's value, if known."""
    attributes: dict[str, Attribute] = {**variant_attributes(reading, value)}
    return tag(VARIANT, content, hidden=value != (own or reading.default_text), **attributes)
