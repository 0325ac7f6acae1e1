"""Derives a fighter's place in the order (T1) and his KW (T2) from his own values."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from ..order import Place, ranked
from ..readings import DEFAULT_READINGS, Readings, Rounding
from ..working import Term, Working

T = TypeVar("T")


def order_of_action(fighters: Iterable[T], mut: Callable[[T], int]) -> list[Place[T]]:
    """Rank the fighters by descending Mut (T1). Equal Mut is a tie for the Meister to break."""
    return ranked(fighters, lambda fighter: (mut(fighter),))


def rounded(value: Fraction, rounding: Rounding) -> int:
    """Round down, or half up if the reading is `kaufmaennisch`."""
    return (value + Fraction(1, 2) if rounding == "kaufmaennisch" else value) // 1


@dataclass(frozen=True)
class Kampfwurf:
    """The KW: the mean of Stärke, Mut, Gewandtheit and Waffenfertigkeit (T2)."""

    st: int
    mu: int
    ge: int
    skill: int
    readings: Readings = DEFAULT_READINGS

    @property
    def sum(self) -> Working:
        return Working(
            (
                Term(self.st, "Stärke", "T2"),
                Term(self.mu, "Mut", "T2"),
                Term(self.ge, "Gewandtheit", "T2"),
                Term(self.skill, "Waffenfertigkeit", "T2"),
            )
        )

    @property
    def exact(self) -> Fraction:
        return Fraction(self.sum.total, len(self.sum.terms))

    @property
    def value(self) -> int:
        return rounded(self.exact, self.readings.rundung)
