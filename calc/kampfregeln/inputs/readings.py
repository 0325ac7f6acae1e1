"""Declares the readings and the house numbers as fields.

A device remembers them, and a link carries its own. Unless it says otherwise, code that speaks of
readings means both.
"""

from collections.abc import Container, Iterator
from functools import lru_cache
from typing import Any

from ..rules import readings as rules
from ..rules.readings import DEFAULT_READINGS, Readings
from ..systems import system_of_rule
from .fields import AnyField, Field, Inputs
from .kinds import PERCENT, Choice, Option, Whole


def _reading(name: str, label: str, rule: str, *options: tuple[str, str, str]) -> Field[Any]:
    """Return a reading's field. Each option is its id, its label and its small print."""
    choice = Choice(Option(id_, id_, title, detail) for id_, title, detail in options)
    return Field(name, label, choice, getattr(DEFAULT_READINGS, name), rule)


RUNDUNG = _reading(
    "rundung",
    "Rundung",
    "T2",
    ("ab", "abrunden", "22,5 wird 22"),
    ("kaufmaennisch", "kaufmännisch", "22,5 wird 23"),
)
PARADEWURF = _reading(
    "paradewurf",
    "Abzug des Paradewerts",
    "T8",
    ("kw", "vom KW", "ohne Modifikatoren"),
    ("kw-mod", "vom KW mit Modifikatoren", "ohne RP"),
    ("rest", "vom Zielwert", "mit RP"),
)
WUERFEL = _reading(
    "wuerfel",
    "Würfel",
    "R1",
    ("einfach", "einfach", "ein Wurf"),
    ("krit", "kritisch", "5 und 6 nachwürfeln"),
)
GLEICHSTAND = _reading(
    "gleichstand",
    "Gleichstand",
    "R6",
    ("angreifer", "Angreifer trifft", ""),
    ("niemand", "niemand trifft", ""),
)
MEHRFACH = _reading(
    "mehrfach",
    "Weitere Verteidigungen",
    "R8",
    ("gemeinsam", "gemeinsam zählen", "ein Zähler"),
    ("getrennt", "getrennt zählen", "ein Zähler je Art"),
)
SCHWER = _reading(
    "schwer",
    "Schwere Wunde",
    "R9",
    ("doppelt", "über 2 × WS", ""),
    ("dreifach", "ab 3 × WS", ""),
)


def _house_field(name: str, number: rules.HouseNumber) -> Field[int]:
    rule = number.rules[0]
    kind = Whole(number.lowest, number.highest, PERCENT * (system_of_rule(rule) == "taladas"))
    return Field(name.replace("_", "-"), number.label, kind, number.source, rule)


# Each house number's field, by its attribute of `Readings`.
HOUSE = {name: _house_field(name, number) for name, number in rules.SOURCE_NUMBERS.items()}
HOUSE_NUMBERS = tuple(HOUSE.values())
SWITCHES = (RUNDUNG, PARADEWURF, WUERFEL, GLEICHSTAND, MEHRFACH, SCHWER)
READINGS: tuple[AnyField, ...] = (*SWITCHES, *HOUSE_NUMBERS)


def house_numbers_of(place: str) -> tuple[Field[int], ...]:
    """Return the house numbers of a system, such as "reka", or of a rule, such as "R9"."""
    return tuple(
        field
        for name, field in HOUSE.items()
        if place in (system_of_rule(field.rule), *rules.SOURCE_NUMBERS[name].rules)
    )


def readings_of(inputs: Inputs) -> Readings:
    return _readings(*(inputs[field] for field in READINGS))


# One answer asks dozens of times, and nearly always for the same readings.
@lru_cache(maxsize=64)
def _readings(*values: Any) -> Readings:
    names = (field.name.replace("-", "_") for field in READINGS)
    return Readings(**dict(zip(names, values, strict=True)))


def values_of(readings: Readings) -> dict[AnyField, object]:
    """Return the value of each reading, by its field."""
    return {field: getattr(readings, field.name.replace("-", "_")) for field in READINGS}


def describe(field: AnyField, value: object) -> str:
    """Return a reading with its value, as „Würfel: kritisch“ or „Abzug je Wunde −2 statt −3“."""
    shown = field.kind.show(value)
    if field not in HOUSE_NUMBERS:
        return f"{field.label}: {shown}"
    instead = f" statt {field.kind.show(field.default)}" if value != field.default else ""
    return f"{field.label} {shown}{instead}"


def marked(text: str, is_house_rule: bool) -> str:
    """Return a text that holds a number, with a mark if that is the group's own."""
    return f"{text} (Hausregel)" if is_house_rule else text


def changed_house_numbers(fields: Container[AnyField], inputs: Inputs) -> Iterator[AnyField]:
    """Yield those of the fields that are house numbers and differ from the source's."""
    return (field for field in HOUSE_NUMBERS if inputs.changed(field) and field in fields)
