"""The fighters that a calculator's fields describe."""

from functools import cache
from typing import NamedTuple

from ..calculators.base import Sheet
from ..calculators.equipment import WEAPON


class Side(NamedTuple):
    """In ReKa, `key` is the prefix of the side's parameters."""

    system: str
    key: str
    title: str


ATTACKER, DEFENDER, FOUR_VALUES, LINEUP = "angreifer", "verteidiger", "kw", "liste"
_SIDES = {
    "treffer": (Side("taladas", ATTACKER, "Angreifer"), Side("taladas", DEFENDER, "Gegner")),
    "kw": (Side("taladas", FOUR_VALUES, "Kämpfer"),),
    "reihenfolge": (Side("", LINEUP, "Alle aus der Liste"),),
}


@cache
def sides_of(sheet: Sheet) -> tuple[Side, ...]:
    """Each ReKa fighter has one weapon, so a new ReKa calculator needs no entry here."""
    return _SIDES.get(sheet.name) or tuple(
        Side("reka", field.name.removesuffix("waffe"), field.side or "Kämpfer")
        for field in sheet.fields
        if field.kind is WEAPON
    )
