"""Ranks entries with ties, as both systems' order of action needs it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Place(Generic[T]):
    """An entry's rank. Tied entries share one, and the next rank is skipped (1, 1, 3)."""

    rank: int
    entry: T
    tied: bool


def ranked(entries: Iterable[T], key: Callable[[T], tuple[int | Fraction, ...]]) -> list[Place[T]]:
    """Rank the entries, highest key first. Tied entries keep the order they came in."""
    places: list[Place[T]] = []
    for _, group in groupby(sorted(entries, key=key, reverse=True), key):
        equals, rank = list(group), len(places) + 1
        places += [Place(rank, entry, len(equals) > 1) for entry in equals]
    return places
