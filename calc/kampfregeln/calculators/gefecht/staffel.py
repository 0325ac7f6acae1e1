"""The same fight with fewer and more of one group, as far as the size at which it tips."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from ...rules.gefecht import MOST_FIGHTERS, Gefecht
from .estimates import FIGHTS, EstimatedChance, finished, simulation_of

_NEIGHBOURS = (0, 1, -1, 2, -2)


class StaffelRow(NamedTuple):
    """With this `size`, how often the heroes win, and how often none of them falls."""

    size: int
    wins: EstimatedChance
    unscathed: EstimatedChance

    @property
    def heroes_ahead(self) -> bool:
        return 2 * self.wins.seen > 1

    @property
    def is_even(self) -> bool:
        return abs(100 * self.wins.seen - 50) <= self.wins.margin


@dataclass(frozen=True)
class Staffel:
    """`index` is the group's among those of the `gefecht`."""

    gefecht: Gefecht[Any]
    index: int

    @property
    def size(self) -> int:
        return self.gefecht.groups[self.index].size

    @property
    def is_of_heroes(self) -> bool:
        return self.index < len(self.gefecht.a.groups)

    def variants(self) -> Iterator[Gefecht[Any]]:
        """Each has to be played before the next is asked for, since that depends on it."""
        return map(self._with, self._sizes())

    def staffel_rows(self) -> list[StaffelRow]:
        """Those that have been played, by size."""
        sizes = takewhile(
            lambda n: simulation_of(self._with(n)).tally.fights == FIGHTS, self._sizes()
        )
        return sorted(map(self._row_for, sizes))

    def _sizes(self) -> Iterator[int]:
        """The neighbours, and from there a bisection towards the size at which it tips."""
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

    def _with(self, size: int) -> Gefecht[Any]:
        return self.gefecht.resized(self.index, size)

    def _row_for(self, size: int) -> StaffelRow:
        gefecht = self._with(size)
        tally = finished(gefecht)
        unscathed = EstimatedChance.of(tally.a_left[gefecht.a.size], FIGHTS)
        return StaffelRow(size, EstimatedChance.of(tally.a_wins, FIGHTS), unscathed)


def tipping_point(staffel_rows: list[StaffelRow]) -> tuple[StaffelRow, StaffelRow] | None:
    return next(
        ((a, b) for a, b in pairwise(staffel_rows) if a.heroes_ahead != b.heroes_ahead), None
    )
