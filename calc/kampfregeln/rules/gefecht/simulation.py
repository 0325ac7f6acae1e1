"""Plays a `Gefecht` over and over: the order, the targets and the end. It knows no system."""

from binascii import crc32
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice
from random import Random
from typing import Any

from .sides import Gefecht, Melee, Targeting

MOST_ROUNDS = 100
# The target of a fighter who has none yet. Lists indexed by target have a spare last entry for it.
_NOBODY = -1


@dataclass
class Tally:
    """The results of all fights played so far. Its size does not grow with their number.

    `rounds` counts the fights by their length, `a_left` and `b_left` by the number left standing on
    that side. `fallen_by_group` adds up each group's losses.
    """

    rounds: Counter[int] = field(default_factory=Counter)
    a_left: Counter[int] = field(default_factory=Counter)
    b_left: Counter[int] = field(default_factory=Counter)
    fallen_by_group: Counter[int] = field(default_factory=Counter)

    @property
    def fights(self) -> int:
        return self.rounds.total()

    @property
    def a_wins(self) -> int:
        return self.b_left[0]

    @property
    def b_wins(self) -> int:
        return self.a_left[0]


class Simulation:
    """A seeded series of fights that gives the same tally on every Python, however it is sliced.

    That is why it draws with `random()` alone, the one method whose sequence Python guarantees. Any
    change to the order in which numbers are drawn changes the result of every published link.
    """

    def __init__(self, gefecht: Gefecht[Any]) -> None:
        self.gefecht, self.tally = gefecht, Tally()
        self._group_of = gefecht.group_of_each
        # Only the groups' sizes make the seed, so that a value without effect on the odds, such as
        # a helmet, changes no result.
        self._chance = Random(crc32(bytes([gefecht.a.size, *self._group_of]))).random

    def play(self, fights: int) -> Tally:
        """Play that many more fights and return the tally so far."""
        deque(islice(self.fights(), fights), maxlen=0)
        return self.tally

    def fights(self) -> Iterator[None]:
        """Play fights without end, adding each to the tally and yielding after it."""
        melee = self.gefecht.melee(self._chance)
        ties = [[p.entry for p in tie] for _, tie in groupby(melee.places(), lambda p: p.rank)]
        chance, tally = self._chance, self.tally
        while True:
            order = [each for tie in ties for each in sorted(tie, key=lambda _: chance())]
            rounds, a, b = self._fight(melee, order)
            tally.rounds[rounds] += 1
            tally.a_left[len(a)] += 1
            tally.b_left[len(b)] += 1
            yield

    def _fight(self, melee: Melee, order: list[int]) -> tuple[int, list[int], list[int]]:
        """Play one fight, and return the rounds begun and who is left on each side.

        A fighter keeps his target until that one falls. An undecided fight counts as `MOST_ROUNDS`
        long.
        """
        gefecht, chance, attack = self.gefecht, self._chance, melee.attack
        count, heroes = len(order), gefecht.a.size
        sides = [*range(heroes)], [*range(heroes, count)]
        focused = [side.targeting is Targeting.FOCUSED for side in (gefecht.a, gefecht.b)]
        stands, targets = [True] * count + [False], [_NOBODY] * count
        attackers_of = [0] * (count + 1)
        melee.begin()
        for number in range(1, MOST_ROUNDS + 1):
            attacks = melee.begin_round(number)
            for actor in order:
                left = attacks[actor]
                while left and stands[actor]:
                    target = targets[actor]
                    if not stands[target]:
                        foes = sides[actor < heroes]
                        if focused[actor >= heroes]:
                            target = foes[0]
                        else:
                            fewest = min([attackers_of[foe] for foe in foes])
                            least_attacked = [foe for foe in foes if attackers_of[foe] == fewest]
                            target = least_attacked[int(chance() * len(least_attacked))]
                        targets[actor] = target
                        attackers_of[target] += 1
                    fall = attack(actor, target, left)
                    if not fall:
                        break
                    fallen, left = fall
                    stands[fallen] = False
                    attackers_of[targets[fallen]] -= 1
                    self.tally.fallen_by_group[self._group_of[fallen]] += 1
                    side = sides[fallen >= heroes]
                    side.remove(fallen)
                    if not side:
                        return number, *sides
            if number % 2 == 0:
                # Two rounds in which no attack could do harm would repeat forever, so stop now.
                if not melee.at_stake:
                    break
                melee.at_stake = False
        return MOST_ROUNDS, *sides
