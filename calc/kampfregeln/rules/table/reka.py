"""Tracks a ReKa fight: defences made, wounds, lost gear, reloading, running and Anlauf."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Self

from ..health import Health
from ..order import Place
from ..readings import DEFAULT_READINGS, Readings
from ..reka import (
    Advantage,
    Cover,
    Defence,
    Exchange,
    Fighter,
    Outcome,
    Result,
    Roll,
    Severity,
    Space,
    Trait,
    order_of_action,
)
from ..reka.exchange import (
    PLAIN,
    Circumstances,
    driven_back,
    is_ranged,
    objection_to_charge,
    penalty_steps,
)
from ..reka.fighter import severity
from ..reka.gear import Gear
from ..working import RuleError, Working, refuse
from .fight import Fight, Options, Participant, Roller, TableError
from .unopposed import Unopposed

# Counts stop where the calculators' fields end. By then they decide nothing any more.
MOST_WOUNDS = 10
LONGEST_CHARGE = 10
MOST_DEFENCES = 99
# The default of `Combatant.gear`. It is replaced by what the fighter holds.
_GEAR_NOT_GIVEN = Gear(())


@dataclass(frozen=True)
class Combatant(Participant):
    """A ReKa fighter in a fight, with all that it remembers of him. His `limit` counts wounds."""

    fighter: Fighter
    _: KW_ONLY
    iron_shaft: bool = False
    # His IN as the round began, and his roll on it (R4). Until the round ends, though a change
    # counts at once if nobody has acted yet.
    initiative: int = 0
    roll: Roll | None = None
    # The defences that he has made (R8). Until the round ends.
    abwehr_made: int = 0
    ausweichen_made: int = 0
    # The Abwehr that made his latest dodge harder (V3). Until the round ends.
    abwehr_before_dodge: int = 0
    # Last round's `ausweichen_made` and `abwehr_before_dodge` (V3). Until this round ends.
    dodged_last_round: int = 0
    abwehr_last_round: int = 0
    # He runs, and so has no defence (R5). Until the round ends.
    running: bool = False
    # His rounds of Anlauf (R13). Until he attacks, dismounts or spends a turn on anything else.
    charge: int = 0
    # His bow or sling is empty (R10). Until he spends a turn reloading, whatever he holds between.
    unloaded: bool = False
    # Like the `fighter`'s wounds and lost `gear`, this outlasts the fight: until the game master
    # changes it, or the party rests.
    severely_wounded: bool = False
    # Decides what the `fighter` has in his hands. If it is not given, he owns only what he holds.
    gear: Gear = _GEAR_NOT_GIVEN

    def __post_init__(self) -> None:
        if self.gear is _GEAR_NOT_GIVEN:
            object.__setattr__(self, "gear", Gear.of(self.fighter))
        object.__setattr__(self, "fighter", self.gear.on(self.fighter))

    @classmethod
    def ranking(cls, fighters: Iterable[Self]) -> list[Place[Self]]:
        return order_of_action(fighters, lambda each: each.initiative, lambda each: each.roll)

    def with_round_reset(self) -> Self:
        return replace(
            self,
            abwehr_made=0,
            ausweichen_made=0,
            abwehr_before_dodge=0,
            dodged_last_round=self.ausweichen_made,
            abwehr_last_round=min(self.abwehr_before_dodge, self.abwehr_made),
            running=False,
        )

    def having_dodged(self, times: int) -> Self:
        """Return him with this many dodges in the round, the last of them made just now."""
        alone, after_abwehr = (
            penalty_steps(max(0, times - 1), abwehr, "gemeinsam")
            for abwehr in (0, self.abwehr_made)
        )
        counting = self.abwehr_made if after_abwehr != alone else 0
        return replace(self, ausweichen_made=times, abwehr_before_dodge=counting)

    def driven_back(self, readings: Readings) -> Working:
        """Return the penalty on his attacks, for a fight that uses V3."""
        return driven_back(self.dodged_last_round, self.abwehr_last_round, readings)

    def for_next_fight(self) -> Self:
        return type(self)(
            self.name,
            replace(self.fighter, space=Space.FREE, cover=Cover.NONE),
            iron_shaft=self.iron_shaft,
            severely_wounded=self.severely_wounded,
            gear=self.gear,
            **self._lasting,
        )

    @property
    def harm(self) -> int:
        return self.fighter.wounds

    @property
    def health(self) -> Health:
        return Health(self.harm, self.limit, self.severely_wounded)

    def with_initiative(self, options: Options, dice: Roller | None) -> Self:
        roll = (dice() if dice else self.roll) if options.rolled_initiative else None
        return replace(self, initiative=self.effective_fighter(options).in_.total, roll=roll)

    def passed(self) -> Self:
        return replace(super().passed(), charge=0)

    def made_able_to_act(self) -> Self:
        return replace(super().made_able_to_act(), running=False)

    @property
    def waiting(self) -> bool:
        return super().waiting and not self.running

    @property
    def must_reload(self) -> bool:
        """Whether he holds an empty bow or sling. Putting it away in between does not load it."""
        return self.unloaded and self.fighter.weapon.has(Trait.RELOADS)

    def effective_fighter(self, options: Options) -> Fighter:
        """Return his fighter with the numbers that count under the weapon rule in force (V4)."""
        return self.fighter.without_weapon_numbers() if options.relative_weapons else self.fighter

    def wounded(self, severity: Severity) -> Self:
        """Return him after a blow of this severity, which may put him out."""
        if severity is Severity.NONE:
            return self
        wounds = min(self.fighter.wounds + 1, MOST_WOUNDS)
        hurt = replace(self, fighter=replace(self.fighter, wounds=wounds))
        if severity is Severity.SEVERE:
            hurt = replace(hurt, severely_wounded=True)
        return replace(hurt, out=True, charge=0) if hurt.at_limit else hurt

    def severity_of(self, damage: int, readings: Readings = DEFAULT_READINGS) -> Severity:
        """Return what damage of any cause amounts to for him (R9)."""
        return severity(damage, self.fighter.ws.total, readings.schwer)

    def healed(self, wounds: int) -> Self:
        """Return him with that many wounds fewer. A severe wound is the first to go."""
        if not wounds:
            return self
        fighter = replace(self.fighter, wounds=max(0, self.fighter.wounds - wounds))
        return replace(self, fighter=fighter, severely_wounded=False).settled(self)

    def drawing(self, index: int) -> Self:
        """Return him with that one of his weapons in hand."""
        return replace(self, gear=replace(self.gear, held=index))

    def disarmed(self) -> Self:
        return replace(self, gear=self.gear.disarmed())

    def shield_broken(self) -> Self:
        return replace(self, gear=replace(self.gear, shield_lost=True))

    @property
    def objection_to_attack(self) -> RuleError | None:
        return RuleError(f"{self.name} muss erst nachladen", "R10") if self.must_reload else None

    @property
    def objection_to_running(self) -> RuleError | None:
        if self.abwehr_made or self.ausweichen_made:
            return RuleError("Wer sich in dieser Runde verteidigt hat, kann nicht rennen", "R5")
        return None

    @property
    def objection_to_charging(self) -> RuleError | None:
        if self.charge >= LONGEST_CHARGE:
            return RuleError(f"Mehr als {LONGEST_CHARGE} Runden Anlauf zählen hier nicht", "R13")
        return objection_to_charge(self.fighter.mounted, is_ranged(self.fighter.weapon, False))


def run(fight: Fight[Combatant]) -> Fight[Combatant]:
    """Let the current combatant run, which leaves him no defence until the round ends (R5)."""
    refuse(fight.actor.objection_to_running)
    return fight.after_action(replace(fight.actor.passed(), running=True))


def reload(fight: Fight[Combatant]) -> Fight[Combatant]:
    """Let the current combatant reload, which takes his turn (R10)."""
    if not fight.actor.must_reload:
        raise TableError(f"{fight.actor.name} hat nichts nachzuladen.")
    return fight.after_action(replace(fight.actor.passed(), unloaded=False))


def draw(fight: Fight[Combatant], index: int) -> Fight[Combatant]:
    """Let the current combatant change to a spare weapon. He keeps his turn."""
    if index not in fight.actor.gear.spare:
        raise TableError(f"{fight.actor.name} hat diese Waffe nicht.")
    return fight.after_action(fight.actor.drawing(index))


def take_run_up(fight: Fight[Combatant]) -> Fight[Combatant]:
    """Let the current combatant spend his turn on one more round of Anlauf (R13)."""
    rider = fight.actor
    refuse(rider.objection_to_charging)
    return fight.after_action(replace(rider.passed(), charge=rider.charge + 1))


@dataclass(frozen=True)
class Strike:
    """An attack by the current combatant on the one whose id is `target`.

    It builds the same `Exchange` as the calculators do. `circumstances` are what the players choose
    for it. What the fight itself knows, such as the defences made so far or the rule for weapons,
    overrules them.
    """

    fight: Fight[Combatant]
    target: int
    defence: Defence | None = None
    circumstances: Circumstances = PLAIN

    def __post_init__(self) -> None:
        refuse(self.attacker.objection_to_attack)
        self.exchange  # noqa: B018 (it refuses what the rules do not allow)

    @property
    def attacker(self) -> Combatant:
        return self.fight.actor

    @cached_property
    def defender(self) -> Combatant:
        return self.fight.target(self.target)

    @cached_property
    def exchange(self) -> Exchange:
        """The attack as the rules see it, which is `Unopposed` if the defender is running."""
        a, b, options = self.attacker, self.defender, self.fight.options
        given = self.circumstances
        ranged = is_ranged(a.fighter.weapon, given.thrown)
        circumstances = given._replace(
            iron_shaft=a.iron_shaft,
            charge_rounds=0 if objection_to_charge(a.fighter.mounted, ranged) else a.charge,
            abwehr_made=b.abwehr_made,
            ausweichen_made=b.ausweichen_made,
            attacker_dodged_last_round=a.dodged_last_round if options.driven_back else 0,
            attacker_abwehr_last_round=a.abwehr_last_round,
            attacker_note=a.note_working("R6"),
            defender_note=b.note_working("R6"),
            dodge_bonus=options.dodge_bonus,
            advantage=(given.advantage or Advantage.CIRCLE) if options.relative_weapons else None,
        )
        if b.running:
            return Unopposed(a.fighter, b.fighter, None, circumstances)
        return Exchange(a.fighter, b.fighter, self.defence, circumstances)

    def result(self, attacker_roll: Roll | None, defender_roll: Roll | None) -> Result | None:
        """Return what the rolls decide, or None while one is still needed."""
        exchange = self.exchange
        if attacker_roll and isinstance(exchange, Unopposed):
            return exchange.resolve_alone(attacker_roll)
        if attacker_roll and defender_roll:
            return exchange.resolve(attacker_roll, defender_roll)
        return None

    def carried_out(
        self, attacker_roll: Roll | None, defender_roll: Roll | None = None, *, breaks: bool = False
    ) -> Fight[Combatant]:
        """Return the fight after the attack with these rolls.

        `breaks` takes the option to ruin the shield (R12) or to cut the shaft (R11), in place of
        damage.
        """
        result = self.result(attacker_roll, defender_roll)
        if result is None:
            raise TableError("Es fehlt noch ein Wurf.")
        if breaks and not (result.may_break_shield or result.may_cut_shaft):
            raise TableError("Mit diesem Ergebnis lässt sich nichts zerbrechen.")
        a, b = self._after_attacking(), self._after_defending()
        if breaks and result.may_break_shield:
            b = b.shield_broken()
        elif breaks:
            a = a.disarmed()
        elif result.outcome is Outcome.HIT:
            b = b.wounded(result.severity)
        elif result.outcome is Outcome.COUNTER:
            a = a.wounded(result.severity)
        return self.fight.after_action(a, b)

    def _after_attacking(self) -> Combatant:
        """Return the attacker with his turn over, and a thrown weapon gone or a bow empty."""
        a = replace(self.attacker.passed(), foe=self.target)
        if self.circumstances.thrown:
            return a.disarmed()
        return replace(a, unloaded=True) if a.fighter.weapon.has(Trait.RELOADS) else a

    def _after_defending(self) -> Combatant:
        """Return the defender with this defence counted."""
        b = replace(self.defender, foe=self.fight.foe_after_attack_on(self.defender))
        if b.running:
            return b
        if self.exchange.dodging:
            return b.having_dodged(min(b.ausweichen_made + 1, MOST_DEFENCES))
        return replace(b, abwehr_made=min(b.abwehr_made + 1, MOST_DEFENCES))
