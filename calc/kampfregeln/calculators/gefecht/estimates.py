"""Estimated chances and means, with no more digits than the number of fights supports."""

from collections import Counter
from fractions import Fraction
from math import ceil, sqrt
from typing import NamedTuple

from ..german import NBSP, decimal
from .playing import FIGHTS

# 19 of 20 estimates lie within so many standard errors of the truth.
_REACH = 1.96
_COARSE_STEP = 5
_MARGIN_FOR_TENTHS = 0.2


class Share(NamedTuple):
    """A chance as it was seen in so many `fights`."""

    seen: Fraction
    fights: int

    @classmethod
    def of(cls, count: int, fights: int) -> "Share":
        return cls(Fraction(count, fights), fights)

    @property
    def margin(self) -> int:
        """In percentage points: half of Wilson's interval, rounded up."""
        n, p, square = self.fights, self.seen, _REACH * _REACH
        half = _REACH * sqrt(n * p * (1 - p) + square / 4) / (n + square)
        return ceil(100 * half / self._step) * self._step

    @property
    def is_extreme(self) -> bool:
        return self._percent in (0, 100)

    def __str__(self) -> str:
        """What has not happened in some thousand fights may still happen, so never 0 or 100."""
        bounds = {0: f"unter{NBSP}{self._step}", 100: f"über{NBSP}{100 - self._step}"}
        return f"{bounds.get(self._percent, self._percent)}{NBSP}%"

    @property
    def roughly(self) -> str:
        return str(self) if self.is_extreme else f"etwa{NBSP}{self}"

    @property
    def _step(self) -> int:
        return 1 if self.fights >= FIGHTS else _COARSE_STEP

    @property
    def _percent(self) -> int:
        return (100 * self.seen / self._step + Fraction(1, 2)) // 1 * self._step


def mean_of(counts: Counter[int]) -> Fraction:
    return Fraction(sum(value * n for value, n in counts.items()), counts.total())


def mean_text(counts: Counter[int]) -> str:
    mean, fights = mean_of(counts), counts.total()
    variance = Fraction(sum(value * value * n for value, n in counts.items()), fights) - mean**2
    tenths = _REACH * sqrt(variance / fights) <= _MARGIN_FOR_TENTHS
    text = decimal(mean, int(tenths))
    return f"unter{NBSP}{'0,1' if tenths else 1}" if text == "0" else text


def usual_range(counts: Counter[int]) -> tuple[int, int]:
    """Without the lowest and the highest tenth."""
    ordered = sorted(counts.elements())
    return ordered[len(ordered) // 10], ordered[-1 - len(ordered) // 10]
