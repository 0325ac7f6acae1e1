"""Holds the modifiers for range (T6) and aim (T7)."""

from dataclasses import dataclass
from enum import StrEnum

from ..working import RuleError


@dataclass(frozen=True)
class RangeBand:
    """One row of the range table, which holds `up_to` that many metres."""

    name: str
    up_to: int
    modifier: int


RANGE_BANDS = (
    RangeBand("sehr nah", 15, +10),
    RangeBand("nah", 30, 0),
    RangeBand("mittel", 75, -20),
    RangeBand("weit", 150, -40),
    RangeBand("sehr weit", 300, -60),
)
MAX_DISTANCE = RANGE_BANDS[-1].up_to


def range_band(metres: float) -> RangeBand:
    """Return the band of a distance, or raise `RuleError`. Upper bounds are inclusive."""
    for band in RANGE_BANDS:
        if 0 <= metres <= band.up_to:
            return band
    raise RuleError(f"Die Tabelle reicht von 0 bis {MAX_DISTANCE} m", "T6")


def in_metres(metres: float) -> str:
    """Write a distance as players read it, such as „12,5 m“."""
    return f"{metres:f}".rstrip("0").rstrip(".").replace(".", ",") + "\u00a0m"


class Aim(StrEnum):
    """What an attack is aimed at (T7)."""

    NONE = "nein"
    LIMB = "glied"
    SMALL = "klein"

    @property
    def modifier(self) -> int:
        return {Aim.NONE: 0, Aim.LIMB: -25, Aim.SMALL: -50}[self]

    @property
    def label(self) -> str:
        return {Aim.NONE: "ungezielt", Aim.LIMB: "Arm oder Bein", Aim.SMALL: "kleines Ziel"}[self]
