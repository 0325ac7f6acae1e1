"""Tracks a Taladas fight, where attacks and parries share one count (T8) and damage adds up."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from ..order import Place
from ..readings import DEFAULT_READINGS, Readings
from ..taladas import Aim, Attack, Outcome, ShieldParry, WeaponParry, order_of_action
from ..taladas.attack import damage_dealt
from ..taladas.character import MOST_DAMAGE, Character, Weapon, attack_between
from ..working import RuleError, refuse
from .fight import Fight, Participant, TableError

MOST_ATTACKS = 99


class Parry(StrEnum):
    """What the defender parries with, if he does (T8)."""

    NONE = "nein"
    WEAPON = "waffe"
    SHIELD = "schild"


@dataclass(frozen=True)
class Combatant(Participant):
    """A Taladas fighter in a fight, with all that it remembers. His `limit` is his Lebenspunkte."""

    character: Character
    _: KW_ONLY
    # The index of the weapon in his hand among the character's weapons. None with empty hands.
    held: int | None = 0
    # The attacks that he has left, and the parries that he has made (T8). Until the round ends.
    attacks_left: int = 0
    parries: int = 0
    # It outlasts the fight: until the game master changes it, or the party rests.
    damage: int = 0
    # For each weapon, the distance at which he last used it. Until the fight ends.
    distances: tuple[float | None, ...] = ()

    @classmethod
    def ranking(cls, fighters: Iterable[Self]) -> list[Place[Self]]:
        return order_of_action(fighters, lambda fighter: fighter.character.mu)

    def with_round_reset(self) -> Self:
        return replace(self, attacks_left=self.character.attacks, parries=0)

    def for_next_fight(self) -> Self:
        return type(self)(self.name, self.character, damage=self.damage, **self._lasting)

    @property
    def harm(self) -> int:
        return self.damage

    def made_able_to_act(self) -> Self:
        return replace(super().made_able_to_act(), attacks_left=max(1, self.attacks_left))

    @property
    def waiting(self) -> bool:
        return super().waiting and self.attacks_left > 0

    @property
    def weapon(self) -> Weapon | None:
        """The weapon in his hand, if there is one."""
        weapons = self.character.usable_weapons
        return weapons[self.held] if self.held is not None and self.held < len(weapons) else None

    def objection_to(self, parry: Parry) -> RuleError | None:
        """Return why he cannot make this parry, or None if he can."""
        if parry is Parry.NONE:
            return None
        if not self.attacks_left:
            return RuleError(f"{self.name} hat für eine Parade keinen Angriff mehr übrig", "T8")
        if parry is Parry.WEAPON and not self.weapon:
            return RuleError(f"{self.name} hat keine Waffe in der Hand", "T8")
        if parry is Parry.SHIELD and not self.character.shield:
            return RuleError(f"{self.name} hat keinen Schild", "T8")
        return None

    def with_character(self, character: Character) -> Self:
        """Return him with other values. More or fewer attacks per round count at once."""
        left = self.attacks_left + character.attacks - self.character.attacks
        return replace(self, character=character, attacks_left=min(max(0, left), MOST_ATTACKS))

    def hurt(self, damage: int) -> Self:
        """Return him with that much more damage, which may put him out."""
        return replace(self, damage=min(self.damage + damage, MOST_DAMAGE)).settled(self)

    def healed(self, points: int) -> Self:
        """Return him with that many Lebenspunkte back.

        Lebenspunkte end at 0, so damage beyond them need not be healed first.
        """
        damage = min(self.damage, self.limit or MOST_DAMAGE)
        return replace(self, damage=max(0, damage - points)).settled(self) if points else self

    def distance(self, weapon: int) -> float | None:
        """Return the distance at which he last used the weapon with this index. None is melee."""
        return dict(enumerate(self.distances)).get(weapon)

    def at_distance(self, weapon: int, metres: float | None) -> Self:
        """Return him with this distance remembered for the weapon with this index."""
        count = max(len(self.distances), weapon + 1)
        distances = [metres if each == weapon else self.distance(each) for each in range(count)]
        while distances and distances[-1] is None:
            distances.pop()
        return replace(self, distances=tuple(distances))


@dataclass(frozen=True)
class Strike:
    """An attack by the current combatant on the one whose id is `target`.

    He uses the weapon in his hand, unless `weapon` is the index of another. `parry_weapon` is the
    same for a defender who parries.
    """

    fight: Fight[Combatant]
    target: int
    parry: Parry = Parry.NONE
    weapon: int | None = None
    distance: float | None = None
    aim: Aim = Aim.NONE
    modifier: int = 0
    readings: Readings = DEFAULT_READINGS
    parry_weapon: int | None = None

    def __post_init__(self) -> None:
        refuse(self.defender.objection_to(self.parry))
        if not self.attacker.weapon:
            raise TableError(f"{self.attacker.name} hat keine Waffe in der Hand.")

    @cached_property
    def attacker(self) -> Combatant:
        actor = self.fight.actor
        return actor if self.weapon is None else replace(actor, held=self.weapon)

    @cached_property
    def defender(self) -> Combatant:
        target = self.fight.target(self.target)
        changes = self.parry is Parry.WEAPON and target.weapon and self.parry_weapon is not None
        return replace(target, held=self.parry_weapon) if changes else target

    @property
    def parrying_weapon(self) -> Weapon | None:
        """The weapon that the defender would parry with, if he has one in his hand."""
        target = self.fight[self.target]
        if target.weapon and self.parry_weapon is not None:
            return target.character.usable_weapons[self.parry_weapon]
        return target.weapon

    @property
    def wielded(self) -> Weapon:
        """The weapon that the attack is made with."""
        assert self.attacker.weapon
        return self.attacker.weapon

    @cached_property
    def attack(self) -> Attack:
        """The attack as the rules see it: the same `Attack` as the calculators use."""
        defender = self.defender
        parry: WeaponParry | ShieldParry | None = None
        if self.parry is Parry.SHIELD:
            parry = ShieldParry(defender.character.shield)
        elif self.parry is Parry.WEAPON and defender.weapon:
            parry = WeaponParry(defender.weapon.skill)
        return attack_between(
            self.attacker.character,
            self.wielded,
            defender.character,
            self.readings,
            distance=self.distance,
            aim=self.aim,
            modifier=self.modifier,
            parry=parry,
            note=self.attacker.note_working("T3"),
        )

    def carried_out(
        self,
        roll: int | None = None,
        parry_roll: int | None = None,
        damage: int = 0,
        *,
        loses_weapon: bool = False,
        own_damage: int = 0,
    ) -> Fight[Combatant]:
        """Return the fight after the attack with these rolls. The rest is as in `ended_in`."""
        outcome = self.attack.outcome(roll, parry_roll)
        if outcome is None:
            raise TableError("Es fehlt noch ein Wurf.")
        return self.ended_in(outcome, damage, loses_weapon=loses_weapon, own_damage=own_damage)

    def ended_in(
        self, outcome: Outcome, damage: int = 0, *, loses_weapon: bool = False, own_damage: int = 0
    ) -> Fight[Combatant]:
        """Return the fight after the attack has had this outcome.

        `damage` is as rolled, before any doubling. `loses_weapon` and `own_damage` are what the
        Meister rules for a 100.
        """
        attacker = self.attacker.at_distance(self.attacker.held or 0, self.distance)
        defender = self.defender
        left = attacker.attacks_left - 1
        attacker = replace(attacker, attacks_left=left, done=not left, foe=defender.id)
        if outcome is Outcome.CATASTROPHE:
            attacker = replace(
                attacker.hurt(own_damage), held=None if loses_weapon else attacker.held
            )
        if self.parry is not Parry.NONE:
            left, parries = defender.attacks_left - 1, min(defender.parries + 1, MOST_ATTACKS)
            defender = replace(defender, attacks_left=left, parries=parries)
        defender = defender.hurt(damage_dealt(outcome, damage))
        return self.fight.after_action(
            attacker, replace(defender, foe=self.fight.foe_after_attack_on(defender))
        )
