"""Lists the range bands (T6) and what an attack can be aimed at (T7)."""

from dataclasses import dataclass
from enum import StrEnum

from ..working import RuleError


@dataclass(frozen=True)
class RangeBand:
    """One row of the range table, which holds `up_to` that many metres.

    Its modifier is the attribute of `Readings` that `house_number` names.
    """

    name: str
    up_to: int
    house_number: str


RANGE_BANDS = (
    RangeBand("sehr nah", 15, "haus_sehr_nah"),
    RangeBand("nah", 30, "haus_nah"),
    RangeBand("mittel", 75, "haus_mittel"),
    RangeBand("weit", 150, "haus_weit"),
    RangeBand("sehr weit", 300, "haus_sehr_weit"),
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
    def house_number(self) -> str:
        """The attribute of `Readings` that holds its modifier, or "" if it has none."""
        return {Aim.NONE: "", Aim.LIMB: "haus_glied", Aim.SMALL: "haus_klein"}[self]

    @property
    def label(self) -> str:
        return {Aim.NONE: "ungezielt", Aim.LIMB: "Arm oder Bein", Aim.SMALL: "kleines Ziel"}[self]
