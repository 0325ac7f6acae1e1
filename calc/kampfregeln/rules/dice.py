"""Damage dice such as 2W6+3."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate


@dataclass(frozen=True)
class Dice:
    """`count` dice with `sides` sides, plus `bonus`. The result is never below 0 (T4)."""

    count: int
    sides: int
    bonus: int = 0

    def __post_init__(self) -> None:
        if self.count < 1 or self.sides < 1:
            raise ValueError("Es braucht mindestens einen Würfel mit mindestens einer Seite.")

    def __str__(self) -> str:
        return f"{self.count}W{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    def rolled(self, throw: Callable[[int], int]) -> int:
        """One result. `throw` gives the face of a die with that many sides."""
        return max(0, sum(throw(self.sides) for _ in range(self.count)) + self.bonus)

    @property
    def lowest(self) -> int:
        return max(0, self.count + self.bonus)

    @property
    def highest(self) -> int:
        return max(0, self.count * self.sides + self.bonus)

    @property
    def mean(self) -> Fraction:
        smallest = self.count + self.bonus
        if smallest >= 0:
            return Fraction(self.count * (self.sides + 1), 2) + self.bonus
        ways = _ways_per_sum(self.count, self.sides)
        damage = sum(max(0, total) * n for total, n in enumerate(ways, smallest))
        return Fraction(damage, self.sides**self.count)


def _ways_per_sum(count: int, sides: int) -> list[int]:
    """How often each sum occurs, from the smallest up. Running sums keep 20W100 quick."""
    ways = [1]
    for _ in range(count):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [upper - lower for lower, upper in zip(running, running[sides:], strict=False)]
    return ways
