"""Who stands against whom, and what a simulation asks of their game system."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic, Self, TypeVar

from ..order import Place

M = TypeVar("M")

MOST_FIGHTERS = 30
# Gives a number from 0 up to, but without, 1.
Chance = Callable[[], float]


class Targeting(StrEnum):
    SPREAD = "verteilt"
    FOCUSED = "gemeinsam"


@dataclass(frozen=True)
class Group(Generic[M]):
    """So many equal fighters."""

    member: M
    size: int = 1


@dataclass(frozen=True)
class Side(Generic[M]):
    groups: tuple[Group[M], ...]
    targeting: Targeting = Targeting.SPREAD

    @property
    def size(self) -> int:
        return sum(group.size for group in self.groups)


class Melee(ABC):
    """A system's attacks, and the harm they have done. Fighters are numbered as they are listed.

    An attack that could have harmed somebody sets `at_stake`.
    """

    at_stake = False

    @abstractmethod
    def places(self) -> list[Place[int]]:
        """The order of action."""

    @abstractmethod
    def begin(self) -> None:
        """Undoes the last fight's harm."""

    @abstractmethod
    def begin_round(self, number: int) -> Sequence[int]:
        """How many attacks each fighter has in it. The pattern repeats every two rounds."""

    @abstractmethod
    def attack(self, actor: int, target: int, attacks: int) -> tuple[int, int] | None:
        """Makes these attacks until somebody falls. If one does: who, and how many are left."""


@dataclass(frozen=True)
class Gefecht(ABC, Generic[M]):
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
        """With this many in one of the `groups`. At 0 it is gone."""
        groups = [replace(g, size=size) if i == index else g for i, g in enumerate(self.groups)]
        cut = len(self.a.groups)
        a, b = (tuple(g for g in side if g.size) for side in (groups[:cut], groups[cut:]))
        return replace(self, a=replace(self.a, groups=a), b=replace(self.b, groups=b))

    @abstractmethod
    def melee(self, chance: Chance) -> Melee: ...
