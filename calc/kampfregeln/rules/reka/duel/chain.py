"""Solves the Markov chain behind a duel exactly. It knows scores and weights, and no rule.

A state is the score (each side's new wounds) and whose turn it is. Scores only rise, so the only
loop is a round without a wound. Let p and q be the chances that the round's first and second attack
leave a score unchanged, and e and l the chances of reaching that score just before the first
attack (early) and just before the second (late). The expected number of rounds begun at it is

    (e + l·q) / (1 - p·q)

One pass from the lowest score up hands these visits on to higher scores and to the two wins. The
visits add up to the mean number of rounds. Whatever arrives where p·q = 1 never ends. In a duel
that chance is 0 or 1, since a wound only helps whoever dealt it.

Within the calculators' limits, numerators and denominators stay under 640 digits, the lowest limit
that can be set on Python's conversion of integers to text.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

Score = tuple[int, int]  # The new wounds of a and of b.
Moves = Mapping[Score, int]  # The weight of each score that an attack can lead to.
Turn = Mapping[Score, Moves]  # One side's attack, from each score at which both still stand.

_START = (0, 0)


class DuelOdds(NamedTuple):
    """The chance of each way that a duel can go.

    `mean_rounds` counts rounds begun, and is None if the fight may never end.
    """

    a_wins: Fraction
    b_wins: Fraction
    endless: Fraction
    mean_rounds: Fraction | None


class Tally(NamedTuple):
    """Who has won once `rounds` rounds are over, as weights out of `total`."""

    rounds: int
    a_weight: int
    b_weight: int
    total: int

    @property
    def a_won(self) -> Fraction:
        return Fraction(self.a_weight, self.total)

    @property
    def b_won(self) -> Fraction:
        return Fraction(self.b_weight, self.total)

    @property
    def undecided(self) -> Fraction:
        return Fraction(self.total - self.a_weight - self.b_weight, self.total)


@dataclass(frozen=True)
class Chain:
    """A duel reduced to scores and weights. The side whose wounds reach `limit` loses.

    Each of `orders` is a round's two turns. If there are several, they are equally likely, so each
    is solved and the results are averaged.
    """

    orders: Sequence[tuple[Turn, Turn]]
    limit: int

    def solve(self) -> DuelOdds:
        """Return the duel's odds, by the method that the module's docstring describes."""
        whole, zero = self._total_weight, Fraction(0)
        won, endless, rounds = [zero, zero], zero, zero
        for turns in self.orders:
            # The chance of arriving at a score just before the first turn, and before the second.
            arrivals: tuple[dict[Score, Fraction], ...] = ({_START: Fraction(1)}, {})
            for score in sorted(turns[0]):
                early, late = (arrival.get(score, zero) for arrival in arrivals)
                first_unchanged, second_unchanged = (turn[score].get(score, 0) for turn in turns)
                progress = whole * whole - first_unchanged * second_unchanged
                if not progress:
                    endless += early + late
                    continue
                # A round without a wound comes back to this score: a geometric series.
                # `firsts` and `seconds` are the expected numbers of each attack at this score,
                # divided by `whole`, so that multiplying one by a weight gives a chance.
                firsts = (early * whole + late * second_unchanged) / progress
                seconds = (late + firsts * first_unchanged) / whole
                rounds += firsts * whole
                for turn, played, onward in zip(
                    turns, (firsts, seconds), reversed(arrivals), strict=True
                ):
                    for target, weight in turn[score].items():
                        if (winner := self._winner(target)) is not None:
                            won[winner] += played * weight
                        elif target != score:
                            onward[target] = onward.get(target, zero) + played * weight
        count = len(self.orders)
        mean_rounds = None if endless else rounds / count
        return DuelOdds(won[0] / count, won[1] / count, endless / count, mean_rounds)

    def course(self) -> Iterator[Tally]:
        """Yield the tally after each round, without end.

        It counts in whole numbers over a growing total, since fractions would be reduced at each
        step.
        """
        whole, won, total = self._total_weight, [0, 0], len(self.orders)
        fighting: list[Mapping[Score, int]] = [{_START: 1} for _ in self.orders]
        rounds = 0
        while True:
            for half in (0, 1):
                won, total = [weight * whole for weight in won], total * whole
                for index, turns in enumerate(self.orders):
                    onward: dict[Score, int] = defaultdict(int)
                    for score, reached in fighting[index].items():
                        for target, weight in turns[half][score].items():
                            if (winner := self._winner(target)) is None:
                                onward[target] += reached * weight
                            else:
                                won[winner] += reached * weight
                    fighting[index] = onward
            rounds += 1
            yield Tally(rounds, won[0], won[1], total)

    @property
    def _total_weight(self) -> int:
        """What the weights of one attack add up to."""
        return sum(self.orders[0][0][_START].values())

    def _winner(self, score: Score) -> int | None:
        """Return 0 if a has won at this score, 1 if b has, and None if both still stand."""
        if score[1] >= self.limit:
            return 0
        return 1 if score[0] >= self.limit else None
