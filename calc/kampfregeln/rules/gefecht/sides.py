"""Describes who stands against whom, and what a simulation asks of their game system."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic, Self, TypeVar

from ..order import Place

M = TypeVar("M")

MOST_FIGHTERS = 30
# A source of random numbers from 0 up to, but not including, 1.
Chance = Callable[[], float]


class Targeting(StrEnum):
    """How a side chooses its targets.

    With `SPREAD`, each fighter takes a foe who has the fewest attackers. With `FOCUSED`, all attack
    the first foe who still stands.
    """

    SPREAD = "verteilt"
    FOCUSED = "gemeinsam"


@dataclass(frozen=True)
class Group(Generic[M]):
    """A number of identical fighters."""

    member: M
    size: int = 1


@dataclass(frozen=True)
class Side(Generic[M]):
    """The groups that fight together."""

    groups: tuple[Group[M], ...]
    targeting: Targeting = Targeting.SPREAD

    @property
    def size(self) -> int:
        return sum(group.size for group in self.groups)


class Melee(ABC):
    """A game system's part of a simulation: it makes the attacks and tracks their harm.

    Fighters are numbered from 0 as they are listed, side a first. An attack that could have harmed
    somebody sets `at_stake`, by which the simulation detects a stalemate.
    """

    at_stake = False

    @abstractmethod
    def places(self) -> list[Place[int]]:
        """Return the order of action."""

    @abstractmethod
    def begin(self) -> None:
        """Start a new fight, undoing the last one's harm."""

    @abstractmethod
    def begin_round(self, number: int) -> Sequence[int]:
        """Start a round and return each fighter's number of attacks in it.

        These numbers must repeat every two rounds.
        """

    @abstractmethod
    def attack(self, actor: int, target: int, attacks: int) -> tuple[int, int] | None:
        """Make up to this many attacks, and stop as soon as somebody falls.

        Return who fell and how many attacks are left, or None if nobody fell.
        """


@dataclass(frozen=True)
class Gefecht(ABC, Generic[M]):
    """The two sides of a fight. Each game system has a subclass, with its own type of member."""

    a: Side[M]
    b: Side[M]

    def __post_init__(self) -> None:
        if not (self.a.groups and self.b.groups) or any(g.size < 1 for g in self.groups):
            raise ValueError("Jede Seite und jede Gruppe braucht mindestens einen Kämpfer.")
        if self.size > MOST_FIGHTERS:
            raise ValueError(f"In ein Gefecht passen höchstens {MOST_FIGHTERS} Kämpfer.")

    @property
    def groups(self) -> tuple[Group[M], ...]:
        return self.a.groups + self.b.groups

    @property
    def size(self) -> int:
        return self.a.size + self.b.size

    @property
    def group_of_each(self) -> list[int]:
        """For each fighter, his group's index among `groups`."""
        return [index for index, group in enumerate(self.groups) for _ in range(group.size)]

    def resized(self, index: int, size: int) -> Self:
        """Return the Gefecht with `size` fighters in one of the `groups`. Size 0 removes it."""
        groups = [replace(g, size=size) if i == index else g for i, g in enumerate(self.groups)]
        cut = len(self.a.groups)
        a, b = (tuple(g for g in side if g.size) for side in (groups[:cut], groups[cut:]))
        return replace(self, a=replace(self.a, groups=a), b=replace(self.b, groups=b))

    @abstractmethod
    def melee(self, chance: Chance) -> Melee:
        """Return the system's `Melee` for these sides, which draws its luck from `chance`."""
