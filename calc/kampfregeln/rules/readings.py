"""The six places where the sources leave room, and a group may choose."""

from dataclasses import dataclass
from typing import Literal

Rounding = Literal["ab", "kaufmaennisch"]
ParryRoll = Literal["kw", "kw-mod", "rest"]
DieKind = Literal["einfach", "krit"]
TieWinner = Literal["angreifer", "niemand"]
DefenceCounter = Literal["gemeinsam", "getrennt"]
SevereStep = Literal["doppelt", "dreifach"]


@dataclass(frozen=True)
class Readings:
    """A group's choices. The names are those of the link parameters."""

    rundung: Rounding = "ab"
    paradewurf: ParryRoll = "kw"
    wuerfel: DieKind = "einfach"
    gleichstand: TieWinner = "angreifer"
    mehrfach: DefenceCounter = "gemeinsam"
    schwer: SevereStep = "doppelt"


DEFAULT_READINGS = Readings()
