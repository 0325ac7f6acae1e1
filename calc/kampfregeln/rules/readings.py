"""Defines the six readings (Auslegungen): points that the sources leave open for a group."""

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
    """A group's choice for each reading. The names are those of the link parameters."""

    rundung: Rounding = "ab"  # T2, T8: how a KW or a parry's value is rounded.
    paradewurf: ParryRoll = "kw"  # T8: what a parry's value is subtracted from.
    wuerfel: DieKind = "einfach"  # R1: whether a 5 or 6 is rolled again.
    gleichstand: TieWinner = "angreifer"  # R6: who wins when both results are equal.
    mehrfach: DefenceCounter = "gemeinsam"  # R8: whether both kinds of defence share a penalty.
    schwer: SevereStep = "doppelt"  # R9: the multiple of the WS that makes a wound severe.


DEFAULT_READINGS = Readings()
