"""A whole fight between two in melee, as a chain of exchanges.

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
    A = 0
    B = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)


def objection_to_duel(weapon: Item) -> RuleError | None:
    if weapon.has(Trait.SHOOTS):
        return RuleError(
            f"„{weapon.name}“ ist eine Schusswaffe, das Duell aber ein Nahkampf", "R10"
        )
    return None


@dataclass(frozen=True)
class Duel:
    """Each round both attack once. `until` new wounds, or one severe wound, lose the fight.

    The `circumstances` hold for every attack, and are given as side `a` sees them.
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
        """Who strikes first. On equal IN nobody is sure to: either order holds at one half."""
        place = order_of_action(Side, lambda side: self.initiative(side).total)[0]
        return None if place.tied else place.entry

    @cached_property
    def odds(self) -> DuelOdds:
        return self._chain.solve()

    def course(self) -> Iterator[Tally]:
        """Who has won by the end of round 1, 2, 3 and so on, without end."""
        return self._chain.course()

    @cached_property
    def _chain(self) -> Chain:
        a, b = (dict(self._moves(side)) for side in Side)
        orders = {Side.A: [(a, b)], Side.B: [(b, a)], None: [(a, b), (b, a)]}[self.first]
        return Chain(orders, self.until)

    def _moves(self, attacker: Side) -> Iterator[tuple[Score, Moves]]:
        """Where an attack of this side leads, from each count of new wounds."""
        opening = self.openings[attacker]
        strikers, targets = self._wounded(opening.attacker), self._wounded(opening.defender)
        # Wounds only shift the lead, so exchanges with the same lead have the same odds.
        harms_by_lead: dict[int, dict[Score, int]] = {}
        for own, striker in enumerate(strikers):
            for foes, target in enumerate(targets):
                exchange = opening
                if own or foes:
                    exchange = replace(opening, attacker=striker, defender=target)
                if exchange.lead not in harms_by_lead:
                    harms_by_lead[exchange.lead] = self._harms(exchange.odds, attacker)
                a, b = (own, foes) if attacker is Side.A else (foes, own)
                harms = harms_by_lead[exchange.lead].items()
                yield (a, b), {(a + to_a, b + to_b): weight for (to_a, to_b), weight in harms}

    def _wounded(self, fighter: Fighter) -> list[Fighter]:
        more = range(1, self.until)
        return [fighter, *(replace(fighter, wounds=fighter.wounds + new) for new in more)]

    def _harms(self, odds: Odds, attacker: Side) -> dict[Score, int]:
        """The weight of each addition to the score. A severe wound counts as all that it takes."""
        counts = {Severity.NONE: 0, Severity.WOUND: 1, Severity.SEVERE: self.until}
        harms: dict[Score, int] = {}
        for result, weight in odds.weights:
            count = counts[result.severity]
            hurts_a = (result.outcome is Outcome.COUNTER) == (attacker is Side.A)
            harm = (count, 0) if hurts_a else (0, count)
            harms[harm] = harms.get(harm, 0) + weight
        return harms
