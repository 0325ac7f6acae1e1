"""Carries out the attacks of a Taladas `Gefecht`, with the odds that `Attack` gives."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from ..dice import Dice
from ..order import Place
from ..taladas import Outcome, order_of_action
from ..taladas.attack import damage_dealt
from ..taladas.character import Character, Weapon, attack_between
from . import sides
from .sides import Chance, Melee

_ORDINARY = Character()


@dataclass(frozen=True)
class Member:
    """A fighter who attacks with a fixed `kw` and deals `damage`.

    Damage that reaches his `limit`, the Lebenspunkte, puts him out.
    """

    limit: int
    damage: Dice
    kw: int = 50
    character: Character = _ORDINARY


@dataclass(frozen=True)
class Gefecht(sides.Gefecht[Member]):
    """A Taladas Gefecht."""

    def melee(self, chance: Chance) -> Melee:
        return _Melee(self, chance)


@lru_cache(maxsize=256)
def _odds(attacker: Member, defender: Member) -> tuple[float, float]:
    """Return the chances of a hit and of double damage."""
    odds = attack_between(attacker.character, Weapon("", kw=attacker.kw), defender.character).odds
    return float(odds.hit), float(odds.double)


@lru_cache(maxsize=16)
def _damage(dice: Dice) -> tuple[list[float], list[int], list[int]]:
    """Return three lists that have an entry for each total of the dice.

    They hold the chance of rolling at most that total, its damage on a hit, and its damage on a 1.
    """
    ways = dice.weights
    out_of = sum(ways.values())
    return (
        [part / out_of for part in accumulate(ways.values())],
        [damage_dealt(Outcome.HIT, total) for total in ways],
        [damage_dealt(Outcome.DOUBLE, total) for total in ways],
    )


class _Melee(Melee):
    """The Lebenspunkte in a Taladas fight. An attack draws one random number, and a hit two."""

    def __init__(self, gefecht: Gefecht, chance: Chance) -> None:
        members = [group.member for group in gefecht.groups]
        self._chance, self._group_of = chance, gefecht.group_of_each
        self._each = [members[group] for group in self._group_of]
        self._attacks = [member.character.attacks for member in self._each]
        self._odds = [[_odds(a, b) for b in members] for a in members]
        self._damage = [_damage(member.damage) for member in members]

    def places(self) -> list[Place[int]]:
        return order_of_action(
            range(len(self._each)), lambda number: self._each[number].character.mu
        )

    def begin(self) -> None:
        self._points, self.at_stake = [member.limit for member in self._each], False

    def begin_round(self, number: int) -> Sequence[int]:
        return self._attacks

    def attack(self, actor: int, target: int, attacks: int) -> tuple[int, int] | None:
        group, chance, points = self._group_of[actor], self._chance, self._points[target]
        up_to, plain, doubled = self._damage[group]
        if not plain[-1]:
            return None
        self.at_stake = True
        hit, double = self._odds[group][self._group_of[target]]
        while attacks:
            attacks -= 1
            if (luck := chance()) < hit:
                points -= (doubled if luck < double else plain)[bisect(up_to, chance())]
                if points <= 0:
                    return target, attacks
        self._points[target] = points
        return None
