"""Defines what a group may choose: the readings and the house numbers.

A reading (Auslegung) settles a point that the sources leave open. A house number (Hausregel)
replaces a number that a source gives. It is a reading with a number for its value.
"""

from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from .working import Standing, Working, starting_at

Rounding = Literal["ab", "kaufmaennisch"]
ParryRoll = Literal["kw", "kw-mod", "rest"]
DieKind = Literal["einfach", "krit"]
TieWinner = Literal["angreifer", "niemand"]
DefenceCounter = Literal["gemeinsam", "getrennt"]
SevereStep = Literal["doppelt", "dreifach"]


class HouseNumber(NamedTuple):
    """A number that a group may replace: the source's value, and the limits of their own."""

    source: int
    lowest: int
    highest: int
    rules: tuple[str, ...]
    label: str


def _house(source: int, lowest: int, highest: int, rules: str, label: str) -> int:
    """Declare a house number. `rules` are those whose boxes offer to change it."""
    number = HouseNumber(source, lowest, highest, tuple(rules.split()), label)
    return field(default=source, metadata={"house": number})


@dataclass(frozen=True)
class Readings:
    """A group's choices. The names are those of the link parameters, with _ for the hyphen."""

    rundung: Rounding = "ab"  # T2, T8: how a KW or a parry's value is rounded.
    paradewurf: ParryRoll = "kw"  # T8: what a parry's value is subtracted from.
    wuerfel: DieKind = "einfach"  # R1: whether a 5 or 6 is rolled again.
    gleichstand: TieWinner = "angreifer"  # R6: who wins when both results are equal.
    mehrfach: DefenceCounter = "gemeinsam"  # R8: whether both kinds of defence share a penalty.
    schwer: SevereStep = "doppelt"  # R9: the multiple of the WS that makes a wound severe.

    haus_sehr_nah: int = _house(10, -100, 100, "T6", "Entfernung „sehr nah“")
    haus_nah: int = _house(0, -100, 100, "T6", "Entfernung „nah“")
    haus_mittel: int = _house(-20, -100, 100, "T6", "Entfernung „mittel“")
    haus_weit: int = _house(-40, -100, 100, "T6", "Entfernung „weit“")
    haus_sehr_weit: int = _house(-60, -100, 100, "T6", "Entfernung „sehr weit“")
    haus_glied: int = _house(-25, -100, 100, "T7", "Gezielt auf Arm oder Bein")
    haus_klein: int = _house(-50, -100, 100, "T7", "Gezielt auf ein kleines Ziel")
    haus_schildfaktor: int = _house(5, 1, 10, "T8", "Faktor für den Schild")
    haus_verteidigung: int = _house(-3, -10, 0, "R8", "Abzug je weiterer Verteidigung")
    haus_wunde: int = _house(-3, -10, 0, "R9", "Abzug je Wunde")
    haus_bruch: int = _house(3, 1, 10, "R11 R12", "Differenz für Schaft- und Schildbruch")
    haus_pferd: int = _house(3, 0, 10, "R13", "Vorteil des Reiters")
    haus_anlauf: int = _house(3, 0, 10, "R13", "Schaden je Runde Anlauf")

    def number(self, name: str) -> int:
        """Return the value of the house number with this name."""
        value: int = getattr(self, name)
        return value

    def standing(self, name: str, usual: Standing = Standing.REGEL) -> Standing:
        """Return the standing of a house number, which is `usual` unless the group changed it."""
        return usual if self.number(name) == SOURCE_NUMBERS[name].source else Standing.HAUSREGEL

    def modifier(
        self, name: str, times: int, cause: str, usual: Standing = Standing.REGEL
    ) -> Working:
        """Return the term for a house number that counts this many times, if it counts at all.

        It is recorded even when the number is 0, so that a working shows why nothing was added.
        """
        if not times:
            return Working()
        rule = SOURCE_NUMBERS[name].rules[0]
        return starting_at(times * self.number(name), cause, rule, self.standing(name, usual))


DEFAULT_READINGS = Readings()
# The declaration of each house number, by its attribute.
SOURCE_NUMBERS: dict[str, HouseNumber] = {
    each.name: each.metadata["house"] for each in fields(Readings) if each.metadata
}
