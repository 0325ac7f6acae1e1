"""Playing the fights of an estimate, at once or a slice of time after another."""

from collections.abc import Iterable
from functools import lru_cache
from time import monotonic
from typing import Any

from ...rules.gefecht import Gefecht, Simulation, Tally

# With so many, no chance's margin is above 2 points.
FIGHTS = 2500
FIGHTS_FOR_A_GLIMPSE = 100

# Half-done ones wait here between slices. There is room for every saved encounter.
simulation_of = lru_cache(maxsize=128)(Simulation)


def finished(gefecht: Gefecht[Any]) -> Tally:
    simulation = simulation_of(gefecht)
    return simulation.play(FIGHTS - simulation.tally.fights)


def advance(gefechte: Iterable[Gefecht[Any]], seconds: float, *, glimpse: bool = False) -> float:
    """Plays one after the other. Returns the share done of the first that is not finished.

    For a `glimpse` of a new one, a third of the time is enough.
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
