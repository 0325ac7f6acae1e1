"""Carries out the attacks of a ReKa `Gefecht`, with the odds that `Exchange` gives."""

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
# Entries per cache: several times what a party and its foes need, and a bound for odd line-ups.
_CACHE_SIZE = 16_384


@dataclass(frozen=True)
class Member:
    """The fighter that a group consists of. `limit` wounds in all put him out.

    Without a `defence` he takes the safer one against each attack.
    """

    fighter: Fighter
    limit: int = ORDINARY_LIMIT
    defence: Defence | None = None

    def __post_init__(self) -> None:
        if self.limit <= self.fighter.wounds:
            raise ValueError("Er wäre schon vor dem Kampf ausgeschieden.")


@dataclass(frozen=True)
class Gefecht(sides.Gefecht[Member]):
    """A ReKa Gefecht. The `circumstances` hold for every attack, as side `a` sees them."""

    circumstances: Circumstances = PLAIN

    def melee(self, chance: Chance) -> Melee:
        return _Melee(self, chance)


class Risks(NamedTuple):
    """The cumulative chances of what one attack may do: each includes all before it.

    `severe` and `wound` harm the defender. The last two add the counters that harm the attacker.
    `dodged` says that the defence is Ausweichen.
    """

    dodged: bool
    severe: float
    wound: float
    severe_counter: float
    any_wound: float


class Pairings:
    """A cache of the risks of attacks between members, of whom the first `heroes` are side a.

    Members are named by their index. Wounds and earlier defences only shift the lead (attack minus
    guard), and few leads occur. So attack, guard and the odds at a lead are each computed once, and
    not for every combination.
    """

    def __init__(
        self,
        members: tuple[Member, ...],
        heroes: int,
        circumstances: Circumstances,
    ) -> None:
        self._members, self._heroes = members, heroes
        self._circumstances = circumstances
        cached = lru_cache(_CACHE_SIZE)
        self.risks = cached(self._risks)
        self._attack, self._guard = cached(self._attack_total), cached(self._guard_total)
        self._at_lead, self._opening = cached(self._risks_at_lead), cached(self._first_exchange)
        self._wounded = cached(self._fighter_with_wounds)

    def initiative(self, member: int) -> int:
        return self._opening(member, member, None).sides[0].in_.total

    def _risks(self, a: int, b: int, a_wounds: int, b_wounds: int, *made: int) -> Risks:
        """Return the risks when `a` attacks `b`, who takes the safest defence open to him.

        `made` counts the Abwehr and the Ausweichen that `b` has already made in this round.
        """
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
        """Return the risks of an attack in which `a` is ahead by `lead` before the dice fall."""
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
        """Build the exchange in which `a` attacks `b`, who has already made these defences."""
        given = self._circumstances if a < self._heroes else self._circumstances.mirrored
        return Exchange(
            self._wounded(a, a_wounds),
            self._wounded(b, b_wounds),
            defence,
            given._replace(abwehr_made=abwehr, ausweichen_made=ausweichen),
        )

    def _fighter_with_wounds(self, member: int, wounds: int) -> Fighter:
        return replace(self._members[member].fighter, wounds=wounds)


# Pairings do not depend on the groups' sizes, so a Staffel works them out once for all its sizes.
_pairings = lru_cache(maxsize=2)(Pairings)


class _Melee(Melee):
    """The wounds and defences of a ReKa fight. An attack costs a look-up and one random number."""

    def __init__(self, gefecht: Gefecht, chance: Chance) -> None:
        members = tuple(group.member for group in gefecht.groups)
        pairings = _pairings(members, len(gefecht.a.groups), gefecht.circumstances)
        self._initiative, self._risks, self._chance = pairings.initiative, pairings.risks, chance
        self._group_of = gefecht.group_of_each
        each = [members[group] for group in self._group_of]
        self._limits = [member.limit for member in each]
        self._wounds_before = [member.fighter.wounds for member in each]
        # Each fighter's number of attacks in odd rounds, and in even ones, when archers reload.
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
