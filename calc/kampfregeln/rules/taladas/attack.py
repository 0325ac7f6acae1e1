"""Resolves one Taladas attack, with or without a parry, and gives its odds (T3 to T8)."""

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


class Outcome(StrEnum):
    """How an attack ends. `DOUBLE` is a hit on a 1, and `CATASTROPHE` the Patzer on a 100."""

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
    """Return the highest roll that succeeds against a Zielwert, given T4 and T5."""
    return min(max(target, ALWAYS_HITS_UP_TO), PATZER_FROM - 1)


def judge(roll: int, target: int) -> Outcome:
    """Return what one unmodified roll means against a Zielwert."""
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
    """Return the outcome of each roll from 1 to 100, given the highest that succeeds."""
    return tuple(judge(roll, limit) for roll in W100)


@cache
def parry_rolls(limit: int) -> tuple[Outcome | None, ...]:
    """Return the outcome of each roll against a parry, with None for one that gets past it."""
    return tuple(map(_against_parry, attack_rolls(limit)))


def _against_parry(result: Outcome) -> Outcome | None:
    """Return how a roll against a parry ends the attack, or None if it gets past."""
    if result.succeeds:
        return None
    return Outcome.PARRIED if result is Outcome.MISS else result


@dataclass(frozen=True)
class WeaponParry:
    """A parry with a weapon, which is worth half the defender's Waffenfertigkeit (T8)."""

    skill: int

    def exact(self, readings: Readings) -> Fraction:
        return Fraction(self.skill, 2)

    def formula(self, readings: Readings) -> str:
        return f"Hälfte von {self.skill}"

    def standing(self, readings: Readings) -> Standing:
        return Standing.AUSLEGUNG


@dataclass(frozen=True)
class ShieldParry:
    """A parry with a shield, which is worth a multiple of its Verteidigungswert (T8)."""

    verteidigungswert: int

    def exact(self, readings: Readings) -> Fraction:
        return Fraction(readings.haus_schildfaktor * self.verteidigungswert)

    def formula(self, readings: Readings) -> str:
        return f"{readings.haus_schildfaktor} × {self.verteidigungswert}"

    def standing(self, readings: Readings) -> Standing:
        usual = Standing.AUSLEGUNG
        return readings.standing("haus_schildfaktor", usual) if self.verteidigungswert else usual


@dataclass(frozen=True)
class Odds:
    """Chances for a whole attack. `hit` includes `double`, `patzer` includes `catastrophe`."""

    hit: Fraction
    double: Fraction
    patzer: Fraction
    catastrophe: Fraction

    def mean_damage(self, dice: Dice) -> Fraction:
        """Return the mean damage per attack, counting misses as 0."""
        return (self.hit + self.double) * dice.mean


@lru_cache(maxsize=512)
def _odds(parry_limit: int | None, limit: int) -> Odds:
    """Return the odds, given each roll's highest success. `parry_limit` is None without a parry."""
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
    # What the Meister's note on the attacker adds. It counts as his `modifier` does.
    note: Working = Working()  # noqa: RUF009  It is immutable.

    def __post_init__(self) -> None:
        if self.distance is not None:
            range_band(self.distance)

    @cached_property
    def target(self) -> Working:
        """The attack roll's Zielwert, which may lie outside 1 to 100."""
        return self._kw + starting_at(-self.rp, "RP des Gegners", "T3") + self._modifiers

    @property
    def parry_value(self) -> int | None:
        """What the parry takes off the Zielwert of the roll against it. None without a parry."""
        readings = self.readings
        return rounded(self.parry.exact(readings), readings.rundung) if self.parry else None

    @property
    def parries_by_house_rule(self) -> bool:
        """Whether the parry's value comes from a number that the group has changed."""
        return bool(self.parry and self.parry.standing(self.readings) is Standing.HAUSREGEL)

    @cached_property
    def parry_target(self) -> Working | None:
        """The Zielwert of the roll that must first get past a parry.

        It may lie outside 1 to 100.
        """
        if self.parry is None or self.parry_value is None:
            return None
        before = {"kw": self._kw, "kw-mod": self._kw + self._modifiers, "rest": self.target}
        cause = f"Paradewert ({self.parry.formula(self.readings)})"
        return before[self.readings.paradewurf] + starting_at(
            -self.parry_value, cause, "T8", self.parry.standing(self.readings)
        )

    def stopped_by(self, parry_roll: int) -> Outcome | None:
        """Return how the roll against the parry ends the attack, or None if the attack goes on."""
        if self.parry_target is None:
            return None
        return _against_parry(judge(parry_roll, self.parry_target.total))

    def outcome(self, roll: int | None = None, parry_roll: int | None = None) -> Outcome | None:
        """Return what the rolls decide, or None while one is still needed."""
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
        """The terms for range, aim and the Meister's modifier."""
        working = Working()
        if self.distance is not None:
            band = range_band(self.distance)
            cause = f"Entfernung {in_metres(self.distance)} ({band.name})"
            working = self.readings.modifier(band.house_number, 1, cause)
        if self.aim is not Aim.NONE:
            working += self.readings.modifier(
                self.aim.house_number, 1, f"Gezielt: {self.aim.label}"
            )
        working = working.plus(self.modifier, "Modifikator des Meisters", "T3", Standing.AUSLEGUNG)
        return working + self.note


def damage_dealt(outcome: Outcome, rolled: int) -> int:
    """Return the damage for this outcome: the whole total doubles on a 1, never below 0 (T4)."""
    return max(0, rolled) * {Outcome.DOUBLE: 2, Outcome.HIT: 1}.get(outcome, 0)
