"""One attack, with or without a parry (T3 to T8)."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, cached_property, lru_cache

from ..dice import Dice
from ..readings import DEFAULT_READINGS, Readings
from ..working import RuleError, Standing, Working, starting_at
from .fighter import rounded
from .modifiers import Aim, in_metres, range_band

W100 = range(1, 101)
DOUBLE_DAMAGE_ROLL = 1
ALWAYS_HITS_UP_TO = 5
PATZER_FROM = 96
CATASTROPHE_ROLL = 100
SHIELD_PARRY_FACTOR = 5


class Outcome(StrEnum):
    DOUBLE = "doppelt"
    HIT = "treffer"
    PARRIED = "pariert"
    MISS = "daneben"
    PATZER = "patzer"
    CATASTROPHE = "katastrophe"

    @property
    def succeeds(self) -> bool:
        return self in (Outcome.DOUBLE, Outcome.HIT)


def highest_success(target: int) -> int:
    """The highest roll that succeeds against a Zielwert, given T4 and T5."""
    return min(max(target, ALWAYS_HITS_UP_TO), PATZER_FROM - 1)


def judge(roll: int, target: int) -> Outcome:
    """What one natural roll means against a Zielwert."""
    if roll not in W100:
        raise RuleError("Ein W100 zeigt 1 bis 100", "T3")
    if roll == CATASTROPHE_ROLL:
        return Outcome.CATASTROPHE
    if roll >= PATZER_FROM:
        return Outcome.PATZER
    if roll == DOUBLE_DAMAGE_ROLL:
        return Outcome.DOUBLE
    return Outcome.HIT if roll <= highest_success(target) else Outcome.MISS


@cache
def attack_rolls(limit: int) -> tuple[Outcome, ...]:
    """What each roll of the W100 means, given the highest that succeeds."""
    return tuple(judge(roll, limit) for roll in W100)


@cache
def parry_rolls(limit: int) -> tuple[Outcome | None, ...]:
    """The same for the roll against a parry. None is a roll that gets past it."""
    return tuple(map(_against_parry, attack_rolls(limit)))


def _against_parry(result: Outcome) -> Outcome | None:
    if result.succeeds:
        return None
    return Outcome.PARRIED if result is Outcome.MISS else result


@dataclass(frozen=True)
class WeaponParry:
    skill: int

    @property
    def exact(self) -> Fraction:
        return Fraction(self.skill, 2)

    def __str__(self) -> str:
        return f"Hälfte von {self.skill}"


@dataclass(frozen=True)
class ShieldParry:
    verteidigungswert: int

    @property
    def exact(self) -> Fraction:
        return Fraction(SHIELD_PARRY_FACTOR * self.verteidigungswert)

    def __str__(self) -> str:
        return f"{SHIELD_PARRY_FACTOR} × {self.verteidigungswert}"


@dataclass(frozen=True)
class Odds:
    """Chances for a whole attack. `hit` includes `double`, `patzer` includes `catastrophe`."""

    hit: Fraction
    double: Fraction
    patzer: Fraction
    catastrophe: Fraction

    def mean_damage(self, dice: Dice) -> Fraction:
        """Per attack, counting misses as 0."""
        return (self.hit + self.double) * dice.mean


@lru_cache(maxsize=512)
def _odds(parry_limit: int | None, limit: int) -> Odds:
    first = Counter((None,) * len(W100) if parry_limit is None else parry_rolls(parry_limit))
    second = Counter(attack_rolls(limit))

    def chance(*outcomes: Outcome) -> Fraction:
        ways = sum(first[o] * len(W100) + first[None] * second[o] for o in outcomes)
        return Fraction(ways, len(W100) ** 2)

    return Odds(
        hit=chance(Outcome.DOUBLE, Outcome.HIT),
        double=chance(Outcome.DOUBLE),
        patzer=chance(Outcome.PATZER, Outcome.CATASTROPHE),
        catastrophe=chance(Outcome.CATASTROPHE),
    )


@dataclass(frozen=True)
class Attack:
    """An attack on a defender with `rp`. A `distance` in metres makes it a ranged one."""

    kw: int
    rp: int = 0
    distance: float | None = None
    aim: Aim = Aim.NONE
    modifier: int = 0
    parry: WeaponParry | ShieldParry | None = None
    readings: Readings = DEFAULT_READINGS

    def __post_init__(self) -> None:
        if self.distance is not None:
            range_band(self.distance)

    @cached_property
    def target(self) -> Working:
        """The attack roll's Zielwert, unclamped."""
        return self._kw + starting_at(-self.rp, "RP des Gegners", "T3") + self._modifiers

    @property
    def parry_value(self) -> int | None:
        return rounded(self.parry.exact, self.readings.rundung) if self.parry else None

    @cached_property
    def parry_target(self) -> Working | None:
        """The Zielwert of the roll that must first get past a parry, unclamped."""
        if self.parry_value is None:
            return None
        before = {"kw": self._kw, "kw-mod": self._kw + self._modifiers, "rest": self.target}
        cause = f"Paradewert ({self.parry})"
        return before[self.readings.paradewurf] + starting_at(
            -self.parry_value, cause, "T8", Standing.AUSLEGUNG
        )

    def stopped_by(self, parry_roll: int) -> Outcome | None:
        """How the first roll ends the attack, or None if the attack roll follows."""
        if self.parry_target is None:
            return None
        return _against_parry(judge(parry_roll, self.parry_target.total))

    def outcome(self, roll: int | None = None, parry_roll: int | None = None) -> Outcome | None:
        """What the rolls decide, or None while one is still needed."""
        if self.parry:
            if parry_roll is None:
                return None
            if stopped := self.stopped_by(parry_roll):
                return stopped
        return None if roll is None else judge(roll, self.target.total)

    @cached_property
    def odds(self) -> Odds:
        first = highest_success(self.parry_target.total) if self.parry_target else None
        return _odds(first, highest_success(self.target.total))

    @property
    def _kw(self) -> Working:
        return starting_at(self.kw, "Kampfwurf (KW)", "T2")

    @property
    def _modifiers(self) -> Working:
        working = Working()
        if self.distance is not None:
            band = range_band(self.distance)
            cause = f"Entfernung {in_metres(self.distance)} ({band.name})"
            working = starting_at(band.modifier, cause, "T6")
        working = working.plus(self.aim.modifier, f"Gezielt: {self.aim.label}", "T7")
        return working.plus(self.modifier, "Modifikator des Meisters", "T3", Standing.AUSLEGUNG)


def damage_dealt(outcome: Outcome, rolled: int) -> int:
    """T4: the whole total doubles, and damage is never below 0."""
    return max(0, rolled) * {Outcome.DOUBLE: 2, Outcome.HIT: 1}.get(outcome, 0)
