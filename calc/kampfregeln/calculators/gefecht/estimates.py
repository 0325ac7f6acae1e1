"""Plays the fights of an estimate, and words the result with no more digits than they support."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import ceil, sqrt
from time import monotonic
from typing import Any, NamedTuple

from ...german import NBSP, decimal
from ...rules.gefecht import Gefecht, Simulation, Tally

# With this many fights, no chance's margin is above 2 percentage points.
FIGHTS = 2500
# From this many fights on, a provisional answer is shown.
FIGHTS_FOR_A_GLIMPSE = 100

# 19 of 20 estimates lie within so many standard errors of the truth.
_Z_95 = 1.96
# A provisional chance is rounded to steps of this many percentage points.
_COARSE_STEP = 5
_MARGIN_FOR_TENTHS = 0.2

# Simulations wait here between requests, finished or not. There is room for every saved encounter.
simulation_of = lru_cache(maxsize=128)(Simulation)


def finished_tally(gefecht: Gefecht[Any]) -> Tally:
    """Play whatever fights are still missing, and return the tally of all `FIGHTS`."""
    simulation = simulation_of(gefecht)
    return simulation.play(FIGHTS - simulation.tally.fights)


def advance(gefechte: Iterable[Gefecht[Any]], seconds: float, *, glimpse: bool = False) -> float:
    """Play one gefecht after the other for about this long.

    Return the share done of the first that is not finished, or 1 if all are. With `glimpse`, a new
    one stops after a third of the time, provided that it has enough fights for a provisional
    answer.
    """
    start = monotonic()
    for gefecht in gefechte:
        simulation = simulation_of(gefecht)
        played, fights = simulation.tally.fights, simulation.fights()
        hurry = glimpse and played < FIGHTS_FOR_A_GLIMPSE
        while played < FIGHTS:
            next(fights)
            played += 1
            limit = seconds / 3 if hurry and played >= FIGHTS_FOR_A_GLIMPSE else seconds
            if played < FIGHTS and monotonic() - start >= limit:
                return played / FIGHTS
    return 1


class EstimatedChance(NamedTuple):
    """A chance as it was `seen` in a number of `fights`."""

    seen: Fraction
    fights: int

    @classmethod
    def of(cls, count: int, fights: int) -> "EstimatedChance":
        """Return the chance of something that happened `count` times."""
        return cls(Fraction(count, fights), fights)

    @property
    def margin(self) -> int:
        """The margin of error in percentage points: half of Wilson's 95 % interval, rounded up."""
        n, p, square = self.fights, self.seen, _Z_95 * _Z_95
        half = _Z_95 * sqrt(n * p * (1 - p) + square / 4) / (n + square)
        return ceil(100 * half / self._step) * self._step

    @property
    def is_extreme(self) -> bool:
        """Whether the chance rounds to 0 or 100 percent."""
        return self._percent in (0, 100)

    def __str__(self) -> str:
        """Write the chance in percent, but never as 0 or 100.

        What has not happened in some thousand fights may still happen.
        """
        bounds = {0: f"unter{NBSP}{self._step}", 100: f"über{NBSP}{100 - self._step}"}
        return f"{bounds.get(self._percent, self._percent)}{NBSP}%"

    @property
    def roughly(self) -> str:
        """The chance with „etwa“ before it, unless it already says „unter“ or „über“."""
        return str(self) if self.is_extreme else f"etwa{NBSP}{self}"

    @property
    def _step(self) -> int:
        return 1 if self.fights >= FIGHTS else _COARSE_STEP

    @property
    def _percent(self) -> int:
        return (100 * self.seen / self._step + Fraction(1, 2)) // 1 * self._step


def mean_of(counts: Counter[int]) -> Fraction:
    """Return the mean of some values, given how often each occurred."""
    return Fraction(sum(value * n for value, n in counts.items()), counts.total())


def mean_text(counts: Counter[int]) -> str:
    """Write a mean in tenths if its margin is small enough, else as a whole number, and never 0."""
    mean, fights = mean_of(counts), counts.total()
    variance = Fraction(sum(value * value * n for value, n in counts.items()), fights) - mean**2
    tenths = _Z_95 * sqrt(variance / fights) <= _MARGIN_FOR_TENTHS
    text = decimal(mean, int(tenths))
    return f"unter{NBSP}{'0,1' if tenths else 1}" if text == "0" else text


def usual_range(counts: Counter[int]) -> tuple[int, int]:
    """Return the least and the greatest value, leaving out the lowest and the highest tenth."""
    ordered = sorted(counts.elements())
    return ordered[len(ordered) // 10], ordered[-1 - len(ordered) // 10]
