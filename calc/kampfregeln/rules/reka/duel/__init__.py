"""Computes the exact odds of a whole fight between two fighters in melee.

This module asks `Exchange` for every rule and turns the duel into a chain, which `chain.py` solves.

>>> from kampfregeln.rules.reka import WEAPONS, Fighter
>>> duel = Duel(Fighter(weapon=WEAPONS["spatha"]), Fighter(weapon=WEAPONS["falcata"]), until=2)
>>> duel.odds.a_wins, duel.odds.mean_rounds
(Fraction(1, 2), Fraction(290457, 239575))
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

from ...working import RuleError, Working, refuse
from ..equipment import Item, Trait
from ..exchange import PLAIN, Circumstances, Defence, Exchange, Odds, Outcome
from ..fighter import Fighter, Severity, order_of_action
from .chain import Chain, DuelOdds, Moves, Score, Tally


class Side(IntEnum):
    """One of the two fighters of a duel."""

    A = 0
    B = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)


def objection_to_duel(weapon: Item) -> RuleError | None:
    """Return why a duel cannot be fought with this weapon, or None if it can."""
    if weapon.has(Trait.SHOOTS):
        return RuleError(
            f"„{weapon.name}“ ist eine Schusswaffe, das Duell aber ein Nahkampf", "R10"
        )
    return None


@dataclass(frozen=True)
class Duel:
    """A fight in which each fighter attacks once per round.

    Whoever takes `until` new wounds, or one severe wound, loses. The `circumstances` hold for every
    attack, and are given as side `a` sees them.
    """

    a: Fighter
    b: Fighter
    a_defence: Defence = Defence.ABWEHR
    b_defence: Defence = Defence.ABWEHR
    until: int = 1
    circumstances: Circumstances = PLAIN

    def __post_init__(self) -> None:
        refuse(objection_to_duel(self.a.weapon) or objection_to_duel(self.b.weapon))
        if self.until < 1:
            raise RuleError("Ein Duell geht mindestens bis zur ersten Wunde", "R9")

    @cached_property
    def openings(self) -> tuple[Exchange, Exchange]:
        """Each side's attack before anyone has a new wound."""
        return (
            Exchange(self.a, self.b, self.b_defence, self.circumstances),
            Exchange(self.b, self.a, self.a_defence, self.circumstances.mirrored),
        )

    def initiative(self, side: Side) -> Working:
        return self.openings[Side.A].sides[side].in_

    @cached_property
    def first(self) -> Side | None:
        """The side that strikes first. None on equal IN, where both orders are equally likely."""
        place = order_of_action(Side, lambda side: self.initiative(side).total)[0]
        return None if place.tied else place.entry

    @cached_property
    def odds(self) -> DuelOdds:
        return self._chain.solve()

    def course(self) -> Iterator[Tally]:
        """Yield who has won by the end of round 1, 2, 3 and so on, without end."""
        return self._chain.course()

    @cached_property
    def _chain(self) -> Chain:
        a, b = (dict(self._moves(side)) for side in Side)
        orders = {Side.A: [(a, b)], Side.B: [(b, a)], None: [(a, b), (b, a)]}[self.first]
        return Chain(orders, self.until)

    def _moves(self, attacker: Side) -> Iterator[tuple[Score, Moves]]:
        """Yield each score at which both stand, with where this side's attack leads from it."""
        opening = self.openings[attacker]
        strikers, targets = (
            self._at_each_wound_count(opening.attacker),
            self._at_each_wound_count(opening.defender),
        )
        # Wounds only shift the lead, so exchanges with the same lead have the same odds.
        changes_by_lead: dict[int, dict[Score, int]] = {}
        for own, striker in enumerate(strikers):
            for foes, target in enumerate(targets):
                exchange = opening
                if own or foes:
                    exchange = replace(opening, attacker=striker, defender=target)
                if exchange.lead not in changes_by_lead:
                    changes_by_lead[exchange.lead] = self._score_changes(exchange.odds, attacker)
                a, b = (own, foes) if attacker is Side.A else (foes, own)
                changes = changes_by_lead[exchange.lead].items()
                yield (a, b), {(a + to_a, b + to_b): weight for (to_a, to_b), weight in changes}

    def _at_each_wound_count(self, fighter: Fighter) -> list[Fighter]:
        """Return the fighter with 0, 1, 2 and so on new wounds, as long as he still stands."""
        more = range(1, self.until)
        return [fighter, *(replace(fighter, wounds=fighter.wounds + new) for new in more)]

    def _score_changes(self, odds: Odds, attacker: Side) -> dict[Score, int]:
        """Return the weight of each addition to the score that one attack can make.

        A severe wound counts as `until` wounds, so it loses at once.
        """
        counts = {Severity.NONE: 0, Severity.WOUND: 1, Severity.SEVERE: self.until}
        changes: dict[Score, int] = {}
        for result, weight in odds.weights:
            count = counts[result.severity]
            hurts_a = (result.outcome is Outcome.COUNTER) == (attacker is Side.A)
            change = (count, 0) if hurts_a else (0, count)
            changes[change] = changes.get(change, 0) + weight
        return changes
