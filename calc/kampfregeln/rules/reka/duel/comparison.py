"""Ranks equipment by fighting one duel with every legal weapon and shield in the hands of `a`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ...order import Place, ranked
from ..equipment import Item
from ..fighter import objection_to_shield
from . import Duel, Side, objection_to_duel


class Loadout(NamedTuple):
    """A weapon, and the shield that is carried with it."""

    weapon: Item
    shield: Item | None = None


class Prospect(NamedTuple):
    """How side a fares with one loadout.

    `wins` is his chance to win, and `first` the side that strikes first. `wounds` and `wounded` are
    the chances of a wound from a's and from b's first attack, without counters.
    """

    loadout: Loadout
    wins: Fraction
    first: Side | None
    wounds: Fraction
    wounded: Fraction


def loadouts(weapons: Iterable[Item], shields: Sequence[Item]) -> Iterator[Loadout]:
    """Yield each melee weapon alone, and with each shield if it leaves a hand free."""
    for weapon in weapons:
        if not objection_to_duel(weapon):
            yield Loadout(weapon)
            if not objection_to_shield(weapon):
                yield from (Loadout(weapon, shield) for shield in shields)


def armed(duel: Duel, loadout: Loadout) -> Duel:
    """Return the duel with this loadout in the hands of `a`."""
    return replace(duel, a=replace(duel.a, weapon=loadout.weapon, shield=loadout.shield))


def prospect(duel: Duel, loadout: Loadout) -> Prospect:
    """Solve the duel with this loadout in the hands of `a`."""
    fight = armed(duel, loadout)
    wounds, wounded = (opening.odds.wound() for opening in fight.openings)
    return Prospect(loadout, fight.odds.a_wins, fight.first, wounds, wounded)


class Comparison:
    """A ranking of loadouts that is solved a duel at a time, so that a caller can pause it."""

    def __init__(self, duel: Duel, weapons: Iterable[Item], shields: Sequence[Item]) -> None:
        self._duel, self._loadouts = duel, tuple(loadouts(weapons, shields))
        self._prospects: list[Prospect] = []

    @property
    def progress(self) -> float:
        """The share of the duels that is solved, from 0 to 1."""
        return len(self._prospects) / len(self._loadouts) if self._loadouts else 1

    def step(self) -> None:
        """Solve the next duel, if one is left."""
        if self.progress < 1:
            self._prospects.append(prospect(self._duel, self._loadouts[len(self._prospects)]))

    def ranking(self) -> list[Place[Prospect]]:
        """Solve the remaining duels and rank the loadouts by their chance to win.

        Equal chances share a rank, and keep the order of the candidates.
        """
        while self.progress < 1:
            self.step()
        return ranked(self._prospects, lambda row: (row.wins,))
