"""A ReKa `Gefecht`. `Exchange` gives the odds of every attack."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ..order import Place
from ..reka import Defence, Exchange, Fighter, Outcome, Severity, Trait, order_of_action
from ..reka.exchange import PLAIN, Circumstances, is_ranged
from . import sides
from .sides import Chance, Melee

ORDINARY_LIMIT = 3
# Several times what a party and its foes come to, and a bound for the oddest line-up.
_MOST_KEPT = 16_384


@dataclass(frozen=True)
class Member:
    """`limit` wounds in all put him out. Without a `defence` he takes the safer one each time."""

    fighter: Fighter
    limit: int = ORDINARY_LIMIT
    defence: Defence | None = None

    def __post_init__(self) -> None:
        if self.limit <= self.fighter.wounds:
            raise ValueError("Er wäre schon vor dem Kampf ausgeschieden.")


@dataclass(frozen=True)
class Gefecht(sides.Gefecht[Member]):
    """The `circumstances` hold for every attack, and are given as side `a` sees them."""

    circumstances: Circumstances = PLAIN

    def melee(self, chance: Chance) -> Melee:
        return _Melee(self, chance)


class Risks(NamedTuple):
    """What one attack may do. Each chance includes all before it."""

    dodged: bool
    severe: float
    wound: float
    severe_counter: float
    any_wound: float


class Pairings:
    """The risks of attacks between these members, of whom the first `heroes` are side a.

    Wounds and earlier defences only shift the lead, and few leads occur. So attack, guard and the
    odds at a lead are each asked for once, and not for every combination.
    """

    def __init__(
        self,
        members: tuple[Member, ...],
        heroes: int,
        circumstances: Circumstances,
    ) -> None:
        self._members, self._heroes = members, heroes
        self._circumstances = circumstances
        kept = lru_cache(_MOST_KEPT)
        self.risks = kept(self._risks)
        self._attack, self._guard = kept(self._attack_total), kept(self._guard_total)
        self._at_lead, self._opening = kept(self._risks_at_lead), kept(self._first_exchange)
        self._wounded = kept(self._fighter_with)

    def initiative(self, member: int) -> int:
        return self._opening(member, member, None).sides[0].in_.total

    def _risks(self, a: int, b: int, a_wounds: int, b_wounds: int, *made: int) -> Risks:
        """`a` attacks `b`, who has `made` so many Abwehr and Ausweichen in this round."""
        ranged, fixed = is_ranged(self._members[a].fighter.weapon, False), self._members[b].defence
        defences = [Defence.AUSWEICHEN] if ranged else [fixed] if fixed else [*Defence]
        attack = self._attack(a, b, a_wounds)
        options = [
            self._at_lead(a, b, each, attack - self._guard(a, b, each, b_wounds, *made))
            for each in defences
        ]
        return min(options, key=lambda risks: risks.wound)

    def _attack_total(self, a: int, b: int, wounds: int) -> int:
        return self._exchange(a, b, None, wounds).attack.total

    def _guard_total(self, a: int, b: int, defence: Defence, wounds: int, *made: int) -> int:
        return self._exchange(a, b, defence, 0, wounds, *made).guard.total

    def _risks_at_lead(self, a: int, b: int, defence: Defence, lead: int) -> Risks:
        exchange, ways = self._opening(a, b, defence), Counter[tuple[Outcome, Severity]]()
        for result, weight in exchange.odds_at(lead).weights:
            ways[result.outcome, result.severity] += weight
        harms = (
            ways[outcome, severity]
            for outcome in (Outcome.HIT, Outcome.COUNTER)
            for severity in (Severity.SEVERE, Severity.WOUND)
        )
        total = ways.total()
        return Risks(exchange.dodging, *(part / total for part in accumulate(harms)))

    def _first_exchange(self, a: int, b: int, defence: Defence | None) -> Exchange:
        return self._exchange(a, b, defence)

    def _exchange(
        self,
        a: int,
        b: int,
        defence: Defence | None,
        a_wounds: int = 0,
        b_wounds: int = 0,
        abwehr: int = 0,
        ausweichen: int = 0,
    ) -> Exchange:
        given = self._circumstances if a < self._heroes else self._circumstances.mirrored
        return Exchange(
            self._wounded(a, a_wounds),
            self._wounded(b, b_wounds),
            defence,
            given._replace(abwehr_made=abwehr, ausweichen_made=ausweichen),
        )

    def _fighter_with(self, member: int, wounds: int) -> Fighter:
        return replace(self._members[member].fighter, wounds=wounds)


# They do not depend on the groups' sizes, so balancing works them out once.
_pairings = lru_cache(maxsize=2)(Pairings)


class _Melee(Melee):
    def __init__(self, gefecht: Gefecht, chance: Chance) -> None:
        members = tuple(group.member for group in gefecht.groups)
        pairings = _pairings(members, len(gefecht.a.groups), gefecht.circumstances)
        self._initiative, self._risks, self._chance = pairings.initiative, pairings.risks, chance
        self._group_of = gefecht.group_of_each
        each = [members[group] for group in self._group_of]
        self._limits = [member.limit for member in each]
        self._wounds_before = [member.fighter.wounds for member in each]
        self._all_attack = [1] * len(each)
        self._some_reload = [0 if m.fighter.weapon.has(Trait.RELOADS) else 1 for m in each]

    def places(self) -> list[Place[int]]:
        groups = self._group_of
        return order_of_action(range(len(groups)), lambda each: self._initiative(groups[each]))

    def begin(self) -> None:
        self._wounds, self.at_stake = [*self._wounds_before], False

    def begin_round(self, number: int) -> Sequence[int]:
        self._abwehr, self._ausweichen = [0] * len(self._limits), [0] * len(self._limits)
        return self._all_attack if number % 2 else self._some_reload

    def attack(self, actor: int, target: int, attacks: int) -> tuple[int, int] | None:
        group_of, wounds = self._group_of, self._wounds
        abwehr, ausweichen = self._abwehr, self._ausweichen
        dodged, severe, wound, severe_counter, any_wound = self._risks(
            group_of[actor],
            group_of[target],
            wounds[actor],
            wounds[target],
            abwehr[target],
            ausweichen[target],
        )
        (ausweichen if dodged else abwehr)[target] += 1
        if not any_wound:
            return None
        self.at_stake = True
        luck = self._chance()
        if luck >= any_wound:
            return None
        victim, is_severe = (
            (target, luck < severe) if luck < wound else (actor, luck < severe_counter)
        )
        wounds[victim] += 1
        return (victim, 0) if is_severe or wounds[victim] >= self._limits[victim] else None
