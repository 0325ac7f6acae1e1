"""Rolls and analyses damage dice such as 2W6+3, 1W6+1W4 or a flat 5."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate


@dataclass(frozen=True)
class Dice:
    """A damage roll: `count` dice with `sides` sides, plus `bonus`, and never below 0 (T4).

    `more` holds further dice as count and sides; a negative count is subtracted. Where no die is
    added, `count` and `sides` are both 0.
    """

    count: int
    sides: int
    bonus: int = 0
    more: tuple[tuple[int, int], ...] = ()

    def __post_init__(self) -> None:
        if self.count < 0 or any(not count or sides < 1 for count, sides in self.groups):
            raise ValueError("Es braucht mindestens einen Würfel mit mindestens einer Seite.")

    @classmethod
    def summed(cls, groups: Iterable[tuple[int, int]], bonus: int = 0) -> "Dice":
        """Return the sum of these groups of dice, each given as count and sides.

        Equal dice are counted together, and those that are subtracted come last.
        """
        counts: Counter[tuple[bool, int]] = Counter()
        for count, sides in groups:
            counts[count < 0, sides] += count
        merged = sorted(((n, sides) for (_, sides), n in counts.items()), key=lambda g: g[0] < 0)
        first = merged.pop(0) if merged and merged[0][0] > 0 else (0, 0)
        return cls(*first, bonus, tuple(merged))

    @property
    def groups(self) -> tuple[tuple[int, int], ...]:
        """All dice as count and sides. Flat damage has none."""
        return ((self.count, self.sides), *self.more) if self.count or self.sides else self.more

    def __str__(self) -> str:
        dice = "".join(f"{count:+}W{sides}" for count, sides in self.groups)
        bonus = f"{self.bonus:+}" if self.bonus or not dice else ""
        return (dice + bonus if self.count else bonus + dice).removeprefix("+")

    def rolled(self, throw: Callable[[int], int]) -> int:
        """Roll once and return the result. `throw` gives the face of a die with that many sides."""
        return max(0, sum(sign * throw(sides) for sign, sides in self._signed_dice) + self.bonus)

    @property
    def lowest(self) -> int:
        return max(0, self._smallest_sum)

    @property
    def highest(self) -> int:
        return max(0, self._smallest_sum + self._spread)

    @property
    def mean(self) -> Fraction:
        if self._smallest_sum >= 0:
            return self._smallest_sum + Fraction(self._spread, 2)
        ways = self.weights
        return Fraction(sum(total * n for total, n in ways.items()), sum(ways.values()))

    @property
    def weights(self) -> dict[int, int]:
        """The number of ways in which each result can fall, from the lowest result up."""
        ways: Counter[int] = Counter()
        for total, n in enumerate(
            _ways_per_sum(sides for _, sides in self._signed_dice), self._smallest_sum
        ):
            ways[max(0, total)] += n
        return ways

    @property
    def _signed_dice(self) -> list[tuple[int, int]]:
        """Each die as its sign and its sides."""
        return [(1 if n > 0 else -1, sides) for n, sides in self.groups for _ in range(abs(n))]

    @property
    def _smallest_sum(self) -> int:
        """The smallest sum of dice and bonus, which may be negative."""
        return sum(min(sign, sign * sides) for sign, sides in self._signed_dice) + self.bonus

    @property
    def _spread(self) -> int:
        """The difference between the greatest sum and the smallest."""
        return sum(sides - 1 for _, sides in self._signed_dice)


def _ways_per_sum(dice: Iterable[int]) -> list[int]:
    """Count the ways to roll each sum, from the smallest up. Running sums keep 20W100 quick."""
    ways = [1]
    for sides in dice:
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [upper - lower for lower, upper in zip(running, running[sides:], strict=False)]
    return ways
