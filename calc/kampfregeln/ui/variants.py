"""Draws variants: text that holds under one value of a reading, and house numbers within text.

A page holds the variant for every value and each source's number. variants.js shows the visitor's,
without Python.
"""

from ..inputs.fields import AnyField
from ..inputs.kinds import Choice, Option, Whole
from .html import Attribute, Child, Html, tag

VARIANT, NUMBER, OWN_PART = "kampf-variante", "kampf-zahl", "kampf-eigenes"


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


def is_signed(number: AnyField) -> bool:
    """Tell whether a house number is written with a sign, as a modifier is."""
    assert isinstance(number.kind, Whole)
    return number.kind.lowest < 0


def formula(number: AnyField, times: int = 1, plus: int = 0, *, signed: bool | None = None) -> str:
    """Return the text from which hausregeln/numbers.js works out `times` × a house number + `plus`.

    It starts with the parameter's name, default and limits, and ends in 1 for a `signed` result.
    """
    assert isinstance(number.kind, Whole)
    sign = int(is_signed(number) if signed is None else signed)
    parts = number.name, number.default, number.kind.lowest, number.kind.highest, times, plus, sign
    return " ".join(map(str, parts))


def following_number(formula_text: str, source: str, *, own: bool = False) -> Html:
    """Draw a number that follows a house number, and is marked where that is not the source's.

    A link's house number counts before the visitor's, unless only his `own` is asked for.
    """
    return tag(NUMBER, tag("span", source), data_formula=formula_text, data_own=own)


def house_number(number: AnyField, *, own: bool = False) -> Html:
    """Draw a house number itself as a `following_number`."""
    return following_number(formula(number), number.kind.show(number.default), own=own)


def if_changed(number: AnyField, *content: Child) -> Html:
    """Draw content that shows only while the visitor's house number is not the source's."""
    return tag(VARIANT, content, hidden=True, data_formula=formula(number), data_own=True)


def if_sent(number: AnyField, *content: Child) -> Html:
    """Draw content that shows only while a link's house number is not the visitor's."""
    return tag(VARIANT, content, hidden=True, data_formula=formula(number))


def own_part(name: str) -> Html:
    """Draw the place for a part of the group's book, which `hausregeln/book.py` describes."""
    return tag(OWN_PART, data_part=name)
