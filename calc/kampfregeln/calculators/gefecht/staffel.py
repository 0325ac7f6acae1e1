"""The Staffel plays the same fight with fewer and more of one group, to find where it tips.

A fight tips at the size at which the heroes' chance to win crosses one half. Each size is a whole
estimate, equal to the answer for that size.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from ...rules.gefecht import MOST_FIGHTERS, Gefecht
from .estimates import FIGHTS, EstimatedChance, finished_tally, simulation_of

_NEIGHBOURS = (0, 1, -1, 2, -2)


class StaffelRow(NamedTuple):
    """The result for one `size`: how often the heroes win, and how often none of them falls."""

    size: int
    wins: EstimatedChance
    unscathed: EstimatedChance

    @property
    def heroes_ahead(self) -> bool:
        return 2 * self.wins.seen > 1

    @property
    def is_even(self) -> bool:
        """Whether the heroes' chance is within its margin of one half."""
        return abs(100 * self.wins.seen - 50) <= self.wins.margin


@dataclass(frozen=True)
class Staffel:
    """A fight and the group to vary, which is given by its `index` in `gefecht.groups`."""

    gefecht: Gefecht[Any]
    index: int

    @property
    def size(self) -> int:
        return self.gefecht.groups[self.index].size

    @property
    def is_of_heroes(self) -> bool:
        return self.index < len(self.gefecht.a.groups)

    def variants(self) -> Iterator[Gefecht[Any]]:
        """Return the fight in each size to try, starting with the size entered.

        Play each before asking for the next, since later sizes depend on earlier results.
        """
        return map(self._resized, self._sizes())

    def staffel_rows(self) -> list[StaffelRow]:
        """Return the rows of the sizes that have been played to the end, smallest first."""
        sizes = takewhile(
            lambda n: simulation_of(self._resized(n)).tally.fights == FIGHTS, self._sizes()
        )
        return sorted(map(self._row_for, sizes))

    def _sizes(self) -> Iterator[int]:
        """Yield the size entered and its neighbours, and then bisect towards the tipping point.

        There is no bisection if the fight tips among the neighbours. The size can be 0 if the side
        has another group, and is at most what fits into the fight.
        """
        side = self.gefecht.a if self.is_of_heroes else self.gefecht.b
        least, most = int(len(side.groups) == 1), self.size + MOST_FIGHTERS - self.gefecht.size
        near = [self.size + step for step in _NEIGHBOURS if least <= self.size + step <= most]
        yield from near
        if len({self._row_for(size).heroes_ahead for size in near}) > 1:
            return
        ahead = self._row_for(self.size).heroes_ahead
        alike, beyond = (
            (min(near), least - 1) if ahead == self.is_of_heroes else (max(near), most + 1)
        )
        while abs(beyond - alike) > 1:
            middle = (alike + beyond) // 2
            yield middle
            if self._row_for(middle).heroes_ahead == ahead:
                alike = middle
            else:
                beyond = middle

    def _resized(self, size: int) -> Gefecht[Any]:
        return self.gefecht.resized(self.index, size)

    def _row_for(self, size: int) -> StaffelRow:
        """Return the row for this size, first playing any of its fights that are missing."""
        gefecht = self._resized(size)
        tally = finished_tally(gefecht)
        unscathed = EstimatedChance.of(tally.a_left[gefecht.a.size], FIGHTS)
        return StaffelRow(size, EstimatedChance.of(tally.a_wins, FIGHTS), unscathed)


def tipping_point(rows: list[StaffelRow]) -> tuple[StaffelRow, StaffelRow] | None:
    """Return the first two adjacent rows between which the lead changes sides, if any."""
    return next(((a, b) for a, b in pairwise(rows) if a.heroes_ahead != b.heroes_ahead), None)
