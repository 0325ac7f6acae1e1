"""Resolves one attack and its defence, and gives their odds (R6 to R9, R11 to R13, V1 to V4)."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ..readings import DEFAULT_READINGS, DefenceCounter, Readings
from ..working import RuleError, Standing, Working, refuse, starting_at
from .die import Roll, difference_weights
from .equipment import Item, Trait
from .fighter import Fighter, Severity, severity
from .proposals import DODGE_BONUS, DRIVEN_BACK_PENALTY, Advantage


class Defence(StrEnum):
    """The two ways to defend: Abwehr with the DF (R6), or Ausweichen with the AU (R7)."""

    ABWEHR = "abwehr"
    AUSWEICHEN = "ausweichen"


class Outcome(StrEnum):
    """How an exchange ends.

    A won Abwehr is a `COUNTER`, or `WARDED_OFF` if it cannot deal damage.
    """

    HIT = "treffer"
    COUNTER = "konter"
    WARDED_OFF = "abgewehrt"
    DODGED = "ausgewichen"
    TIE = "gleichstand"


class Result(NamedTuple):
    """What follows from one `difference`: the attacker's result minus the defender's."""

    difference: int
    outcome: Outcome
    damage: int = 0
    severity: Severity = Severity.NONE
    may_break_shield: bool = False
    may_cut_shaft: bool = False


@dataclass(frozen=True)
class Odds:
    """Every possible result with its weight. Chances of wounds include severe ones."""

    weights: tuple[tuple[Result, int], ...]

    def chance(self, outcome: Outcome, *severities: Severity) -> Fraction:
        """Return the chance of this outcome, limited to these severities if any are given."""
        return self._share(
            sum(
                weight
                for result, weight in self.weights
                if result.outcome is outcome and (not severities or result.severity in severities)
            )
        )

    def wound(self, outcome: Outcome = Outcome.HIT) -> Fraction:
        """Return the chance of this outcome with a wound, severe or not."""
        return self.chance(outcome, Severity.WOUND, Severity.SEVERE)

    def mean_damage(self, outcome: Outcome = Outcome.HIT) -> Fraction:
        """Return this outcome's mean damage per attack, counting every other outcome as 0."""
        return self._share(sum(r.damage * w for r, w in self.weights if r.outcome is outcome))

    @property
    def shield_break(self) -> Fraction:
        return self._share(sum(w for result, w in self.weights if result.may_break_shield))

    @property
    def shaft_cut(self) -> Fraction:
        return self._share(sum(w for result, w in self.weights if result.may_cut_shaft))

    def _share(self, weight: int) -> Fraction:
        return Fraction(weight, self._total_weight)

    @cached_property
    def _total_weight(self) -> int:
        return sum(weight for _, weight in self.weights)


def is_ranged(weapon: Item, thrown: bool) -> bool:
    return thrown or weapon.has(Trait.SHOOTS)


def objection_to_throw(weapon: Item) -> RuleError | None:
    if weapon.has(Trait.THROWABLE):
        return None
    return RuleError("Werfen kannst du nur eine werfbare Waffe", "R10")


def objection_to_abwehr(ranged: bool) -> RuleError | None:
    return RuleError("Gegen Fernangriffe hilft nur Ausweichen", "R7") if ranged else None


def objection_to_charge(mounted: bool, ranged: bool) -> RuleError | None:
    """Return why Anlauf does not count for this attack, or None if it does (R13)."""
    if not mounted:
        return RuleError("Anlauf zählt nur zu Pferd", "R13")
    return RuleError("Anlauf zählt nur im Nahkampf", "R13") if ranged else None


def penalty_steps(same_kind: int, other_kind: int, counter: DefenceCounter) -> int:
    """Count the steps of a defence's penalty, given those of each kind made earlier (R8)."""
    if not same_kind:
        return 0
    return same_kind + (max(0, other_kind - 1) if counter == "gemeinsam" else 0)


def driven_back(dodges: int, abwehr: int, readings: Readings) -> Working:
    """Return the penalty on the attacks of a fighter who dodged last round (V3).

    `dodges` counts last round's dodges, and `abwehr` the Abwehr that came before the last of them.
    """
    if not dodges:
        return Working()
    steps = penalty_steps(dodges - 1, abwehr, readings.mehrfach)
    penalty = DRIVEN_BACK_PENALTY + steps * readings.haus_verteidigung
    carried = readings.standing("haus_verteidigung", Standing.VORSCHLAG)
    return starting_at(penalty, "Zurückgedrängt", "V3", carried if steps else Standing.VORSCHLAG)


class Circumstances(NamedTuple):
    """All that bears on an attack besides the two fighters and the choice of defence.

    An attack on its own, a duel, a `Gefecht` and a fight at the table all hand this one value to
    their exchanges, so a new modifier is an attribute here and a term in `Exchange`.
    """

    thrown: bool = False
    iron_shaft: bool = False
    charge_rounds: int = 0
    # The defences that the defender has already made in this round (R8).
    abwehr_made: int = 0
    ausweichen_made: int = 0
    attacker_modifier: int = 0
    defender_modifier: int = 0
    # What the game master's note on either fighter adds to his roll.
    attacker_note: Working = Working()
    defender_note: Working = Working()
    attacker_dodged_last_round: int = 0
    # Counts only the Abwehr made before that round's last dodge (V3).
    attacker_abwehr_last_round: int = 0
    dodge_bonus: bool = False
    # Anything but None switches to relative weapons (V4).
    advantage: Advantage | None = None
    readings: Readings = DEFAULT_READINGS

    @property
    def mirrored(self) -> "Circumstances":
        """The same circumstances when the other side attacks."""
        return self._replace(advantage=self.advantage and self.advantage.mirrored)


PLAIN = Circumstances()


@dataclass(frozen=True)
class Exchange:
    """One attack by `attacker` on `defender`. Raises `RuleError` if the rules forbid it.

    Without a `defence`, the defender uses Abwehr where that is allowed.
    """

    attacker: Fighter
    defender: Fighter
    defence: Defence | None = None
    circumstances: Circumstances = PLAIN

    def __post_init__(self) -> None:
        if self.circumstances.thrown:
            refuse(objection_to_throw(self.attacker.weapon))
        if self.defence == Defence.ABWEHR:
            refuse(objection_to_abwehr(self.ranged))
        if self.circumstances.charge_rounds:
            refuse(objection_to_charge(self.attacker.mounted, self.ranged))

    @property
    def readings(self) -> Readings:
        return self.circumstances.readings

    @cached_property
    def ranged(self) -> bool:
        return is_ranged(self.attacker.weapon, self.circumstances.thrown)

    @cached_property
    def dodging(self) -> bool:
        return self.ranged or self.defence == Defence.AUSWEICHEN

    @cached_property
    def sides(self) -> tuple[Fighter, Fighter]:
        """Attacker and defender, with the numbers that count under the rules in force."""
        a, b = self.attacker.under(self.readings), self.defender.under(self.readings)
        if self.circumstances.advantage is None:
            return a, b
        return a.without_weapon_numbers(), b.without_weapon_numbers()

    @cached_property
    def attack(self) -> Working:
        """The value that the attacker adds his roll to: his OF with all modifiers."""
        given = self.circumstances
        a, b = self.sides
        working = a.of + self._advantage_of(0)
        if not self.ranged:
            if a.mounted:
                working += self.readings.modifier("haus_pferd", 1, "Angriff vom Pferd")
            if b.mounted and not a.weapon.has(Trait.VERY_LONG):
                working += self.readings.modifier("haus_pferd", -1, "Gegner zu Pferd")
            if a.weapon.has(Trait.NEEDS_ROOM):
                working += _space_penalty(a)
        working += driven_back(
            given.attacker_dodged_last_round, given.attacker_abwehr_last_round, self.readings
        )
        return (
            working.plus(given.attacker_modifier, "Modifikator der SL", "R6") + given.attacker_note
        )

    @cached_property
    def guard(self) -> Working:
        """The value that the defender adds his roll to: his DF or AU with all modifiers."""
        given = self.circumstances
        b = self.sides[1]
        if self.dodging:
            same, other, cause = given.ausweichen_made, given.abwehr_made, "Ausweichen"
            working = (b.au + _space_penalty(b)).plus(
                b.cover.modifier, f"Deckung: {b.cover.label}", "V2", Standing.VORSCHLAG
            )
            bonus = DODGE_BONUS * given.dodge_bonus
            working = working.plus(bonus, "Ausweichbonus", "V3", Standing.VORSCHLAG)
        else:
            same, other, cause = given.abwehr_made, given.ausweichen_made, "Abwehr"
            working = b.df + self._advantage_of(1)
        steps = penalty_steps(same, other, self.readings.mehrfach)
        standing = Standing.AUSLEGUNG if other > 1 else Standing.REGEL
        cause = f"{same + 1}. {cause} in dieser Runde"
        working += self.readings.modifier("haus_verteidigung", steps, cause, standing)
        return (
            working.plus(given.defender_modifier, "Modifikator der SL", "R6") + given.defender_note
        )

    @cached_property
    def out_of_reach(self) -> bool:
        """Whether only the attacker's weapon is very long, so that Abwehr cannot counter (R11)."""
        long = Trait.VERY_LONG
        return self.attacker.weapon.has(long) and not self.defender.weapon.has(long)

    @cached_property
    def can_counter(self) -> bool:
        return not (self.dodging or self.out_of_reach or self.defender.weapon.has(Trait.SHOOTS))

    @cached_property
    def can_break_shield(self) -> bool:
        """Whether a clear enough hit may ruin the defender's shield (R12)."""
        weapon = self.attacker.weapon
        suited = weapon.has(Trait.AXE) or (
            self.circumstances.thrown and weapon.has(Trait.STICKS_IN_SHIELD)
        )
        return suited and self.defender.shield is not None

    @cached_property
    def can_cut_shaft(self) -> bool:
        """Whether a clear enough Abwehr may cut the shaft of the attacker's weapon (R11)."""
        exposed = self.out_of_reach and not self.dodging and not self.circumstances.iron_shaft
        return exposed and self.defender.weapon.has(Trait.CUTS)

    @cached_property
    def hit_bonus(self) -> Working:
        """What is added to the difference to give a hit's damage."""
        rounds = self.circumstances.charge_rounds
        return self.sides[0].sp + self.readings.modifier("haus_anlauf", rounds, "Anlauf")

    @cached_property
    def counter_bonus(self) -> Working:
        """What is added to the difference to give a counter's damage."""
        b = self.sides[1]
        cause = b.weapon.name if b.finished_sp is None else "Fertige SP"
        return Working().plus(b.sp.total, cause, "R6", Standing.GRUNDSYSTEM)

    def result(self, difference: int) -> Result:
        """Return what follows when the attacker's result is `difference` above the defender's."""
        breaks = abs(difference) >= self.readings.haus_bruch
        if difference == 0 and self.readings.gleichstand == "niemand":
            return Result(0, Outcome.TIE)
        if difference >= 0:
            harm = self._harm(difference + self.hit_bonus.total, self.sides[1])
            return Result(difference, Outcome.HIT, *harm, breaks and self.can_break_shield)
        if self.dodging:
            return Result(difference, Outcome.DODGED)
        if self.can_counter:
            harm = self._harm(self.counter_bonus.total - difference, self.sides[0])
            return Result(difference, Outcome.COUNTER, *harm)
        return Result(difference, Outcome.WARDED_OFF, may_cut_shaft=breaks and self.can_cut_shaft)

    def resolve(self, attacker_roll: Roll, defender_roll: Roll) -> Result:
        """Return the result of these two rolls. Raises `RuleError` if the die cannot give one."""
        attacker_roll.check(self.readings.wuerfel)
        defender_roll.check(self.readings.wuerfel)
        return self.result(self.lead + attacker_roll.value - defender_roll.value)

    def damage_working(self, result: Result) -> Working:
        """Return the terms that add up to a hit's or a counter's damage."""
        bonus = self.hit_bonus if result.outcome is Outcome.HIT else self.counter_bonus
        working = starting_at(abs(result.difference), "Differenz", "R6") + bonus
        return working.plus(
            max(0, -working.total), "Schaden sinkt nie unter 0", "R6", Standing.AUSLEGUNG
        )

    @cached_property
    def lead(self) -> int:
        """By how much the attacker is ahead before the dice fall."""
        return self.attack.total - self.guard.total

    @cached_property
    def odds(self) -> Odds:
        return self.odds_at(self.lead)

    def odds_at(self, lead: int) -> Odds:
        """Return the odds at another lead, such as wounds or further defences bring about."""
        dice = difference_weights(self.readings.wuerfel)
        return Odds(tuple((self.result(lead + luck), weight) for luck, weight in dice))

    def _harm(self, damage: int, victim: Fighter) -> tuple[int, Severity]:
        """Return the damage, never below 0, and how severe it is for the victim."""
        damage = max(0, damage)
        return damage, severity(damage, victim.ws.total, self.readings.schwer)

    def _advantage_of(self, side: int) -> Working:
        """Return the V4 bonus of the attacker (side 0) or the defender (side 1)."""
        advantage = self.circumstances.advantage
        if advantage is None:
            return Working()
        bonus = advantage.bonuses(self.attacker.weapon, self.defender.weapon)[side]
        return Working().plus(bonus, "Besser bewaffnet", "V4", Standing.VORSCHLAG)


def _space_penalty(fighter: Fighter) -> Working:
    space = fighter.space
    return Working().plus(space.modifier, f"Enge: {space.label}", "V1", Standing.VORSCHLAG)


def safer_defence(exchange: Exchange) -> Defence:
    """Return the defence less likely to end in a wound. A tie goes to Abwehr, which may counter."""
    if exchange.ranged:
        return Defence.AUSWEICHEN
    return min(Defence, key=lambda defence: replace(exchange, defence=defence).odds.wound())
