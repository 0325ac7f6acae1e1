"""Declares the six readings as fields. A device remembers them; a link carries its own."""

from typing import Any

from ..rules.readings import DEFAULT_READINGS, Readings
from .fields import AnyField, Field, Inputs
from .kinds import Choice, Option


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

READINGS = (RUNDUNG, PARADEWURF, WUERFEL, GLEICHSTAND, MEHRFACH, SCHWER)


def readings_of(inputs: Inputs) -> Readings:
    return Readings(**{field.name: inputs[field] for field in READINGS})


def describe(field: AnyField, value: object) -> str:
    """Return a field's label with its value, such as „Würfel: kritisch“."""
    return f"{field.label}: {field.kind.show(value)}"
