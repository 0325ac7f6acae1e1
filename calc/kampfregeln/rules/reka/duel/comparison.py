"""One duel, fought with every legal pairing of weapon and shield in the hands of `a`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ...order import Place, ranked
from ..equipment import Item
from ..fighter import objection_to_shield
from . import Duel, Side, objection_to_duel


class Loadout(NamedTuple):
    weapon: Item
    shield: Item | None = None


class Prospect(NamedTuple):
    """`wounds` and `wounded` are the chances of a wound from a's and from b's first attack."""

    loadout: Loadout
    wins: Fraction
    first: Side | None
    wounds: Fraction
    wounded: Fraction


def loadouts(weapons: Iterable[Item], shields: Sequence[Item]) -> Iterator[Loadout]:
    """Each melee weapon alone and with each shield that it leaves a hand for."""
    for weapon in weapons:
        if not objection_to_duel(weapon):
            yield Loadout(weapon)
            if not objection_to_shield(weapon):
                yield from (Loadout(weapon, shield) for shield in shields)


def armed(duel: Duel, loadout: Loadout) -> Duel:
    return replace(duel, a=replace(duel.a, weapon=loadout.weapon, shield=loadout.shield))


def prospect(duel: Duel, loadout: Loadout) -> Prospect:
    fight = armed(duel, loadout)
    wounds, wounded = (opening.odds.wound() for opening in fight.openings)
    return Prospect(loadout, fight.odds.a_wins, fight.first, wounds, wounded)


class Comparison:
    """A ranking that can be worked out a duel at a time."""

    def __init__(self, duel: Duel, weapons: Iterable[Item], shields: Sequence[Item]) -> None:
        self._duel, self._loadouts = duel, tuple(loadouts(weapons, shields))
        self._prospects: list[Prospect] = []

    @property
    def progress(self) -> float:
        return len(self._prospects) / len(self._loadouts) if self._loadouts else 1

    def step(self) -> None:
        """Solve the next duel, if one is left."""
        if self.progress < 1:
            self._prospects.append(prospect(self._duel, self._loadouts[len(self._prospects)]))

    def ranking(self) -> list[Place[Prospect]]:
        """By the chance to win. Equal rows share a rank, in the order of the candidates."""
        while self.progress < 1:
            self.step()
        return ranked(self._prospects, lambda row: (row.wins,))
