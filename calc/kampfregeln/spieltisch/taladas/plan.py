"""Reads what has been entered for a Taladas attack at the table.

Its outcome is either called, as players say „Treffer“, or follows from the dice that are entered.
"""

from dataclasses import dataclass

from ...inputs.fields import AnyField, Field
from ...inputs.kinds import YES_NO, Choice, Maybe, Option, Whole
from ...inputs.schema import Schema
from ...inputs.taladas.attack import AIM, DISTANCE, MODIFIER, PARRY, PARRY_ROLL, ROLL
from ...kaempfer.taladas import parrying_order, shoots
from ...rules.table.taladas import Combatant, Parry, Strike
from ...rules.taladas import Outcome
from ...storage.schemas.taladas import MOST_WEAPONS
from ...ui.form import Form
from .. import turn
from ..table import Table

_POINTS = Maybe(Whole(0, 9999))
_WEAPON_NUMBER = Whole(0, MOST_WEAPONS)
WEAPON = Field("angriffswaffe", "Waffe", _WEAPON_NUMBER, 0)
PARRY_WEAPON = Field("paradewaffe", "Pariert mit", _WEAPON_NUMBER, 0)
CALLED = Field[Outcome | None](
    "ausgang", "Ausgang", Choice(Option(each.value, each, each.value) for each in Outcome), None
)
DOUBLED = Field("doppelt", "Eine 1: Schaden × 2", YES_NO, False, "T4")
DAMAGE_ROLL = Field("schadenswurf", "Schaden", _POINTS, None, "T3", hint="Wie viel Schaden?")
CATASTROPHE = Field("hundert", "Eine 100: böse Folgen", YES_NO, False, "T5")
OWN_DAMAGE = Field("eigener-schaden", "Selbst erlittener Schaden", _POINTS, None, "T5")
LOSES_WEAPON = Field("waffe-verloren", "Waffe ist weg", YES_NO, False, "T5")
# The fields that say how the attack has ended.
ENDING: tuple[AnyField, ...] = (
    *(CALLED, DOUBLED, CATASTROPHE, PARRY_ROLL, ROLL),
    *(DAMAGE_ROLL, OWN_DAMAGE, LOSES_WEAPON),
)


class _TurnSchema(Schema):
    """The fields of the current combatant's attack."""

    name = system = "taladas"
    fields = (turn.TARGET, WEAPON, PARRY, PARRY_WEAPON, DISTANCE, AIM, MODIFIER, *ENDING)


_SCHEMA = _TurnSchema()


@dataclass(frozen=True)
class Plan:
    """An attack as far as it has been entered."""

    form: Form
    strike: Strike

    @property
    def rolls(self) -> tuple[int | None, int | None]:
        """The attack roll and the roll against the parry. A called outcome has neither."""
        inputs = self.form.inputs
        return (None, None) if inputs[CALLED] else (inputs[ROLL], inputs[PARRY_ROLL])

    @property
    def outcome(self) -> Outcome | None:
        """How the attack has ended, or None while that is open."""
        inputs = self.form.inputs
        if inputs[CALLED] is Outcome.HIT and inputs[DOUBLED]:
            return Outcome.DOUBLE
        if inputs[CALLED] is Outcome.PATZER and inputs[CATASTROPHE]:
            return Outcome.CATASTROPHE
        return inputs[CALLED] or self.strike.attack.outcome(*self.rolls)

    @property
    def dice(self) -> list[AnyField]:
        """The rolls to ask for. The attack roll comes once that against the parry has succeeded."""
        attack, parry_roll = self.strike.attack, self.rolls[1]
        if self.form.inputs[CALLED]:
            return []
        if not attack.parry:
            return [ROLL]
        return [PARRY_ROLL, *[ROLL] * bool(parry_roll and not attack.stopped_by(parry_roll))]

    @property
    def damage(self) -> int | None:
        """The damage before any doubling: as entered, or else the weapon's if it needs no dice."""
        entered, dice = self.form.inputs[DAMAGE_ROLL], self.strike.wielded.damage
        return dice.lowest if entered is None and dice and not dice.groups else entered

    @property
    def valid(self) -> bool:
        """Whether the inputs have no mistake, apart from fields that are not asked for."""
        asked, outcome = self.dice, self.outcome
        asked += [DAMAGE_ROLL] * bool(outcome and outcome.succeeds)
        asked += [OWN_DAMAGE] * (outcome is Outcome.CATASTROPHE)
        return all(field in ENDING and field not in asked for field in self.form.mistakes)


def form_of(table: Table) -> Form:
    """Return the turn's form, with suggestions for what is not entered yet.

    It suggests the weapon in hand, the distance at which that was last used, and the target's
    weapon for a parry.
    """
    actor: Combatant = table.fight.actor
    held = actor.held + 1 if actor.weapon and actor.held is not None else 0
    weapon = table.texts.get(WEAPON.name, str(held))
    number = int(weapon) if weapon.isdecimal() else 0
    distance = DISTANCE.kind.as_typed(DISTANCE.kind.write(actor.distance(number - 1)))
    suggested = {WEAPON.name: str(held), DISTANCE.name: distance}
    if (target := turn.chosen_target(table)) and target.weapon:
        suggested[PARRY_WEAPON.name] = str(_parrying_weapon(target) + 1)
    return turn.form_of(table, _SCHEMA, suggested)


def _parrying_weapon(defender: Combatant) -> int:
    """Return the index of the weapon in his hand, or of his best one if he holds a bow."""
    held, weapons = defender.held or 0, defender.character.usable_weapons
    return parrying_order(weapons)[0] if shoots(weapons[held]) else held


def plan_of(table: Table, form: Form) -> Plan | None:
    """Return the attack entered so far, or None while it lacks a target or a weapon."""
    inputs, fight = form.inputs, table.fight
    if not (
        inputs[turn.TARGET] and 0 < inputs[WEAPON] <= len(fight.actor.character.usable_weapons)
    ):
        return None
    parry, target = Parry(inputs[PARRY]), fight[inputs[turn.TARGET]]
    has_that_weapon = 0 < inputs[PARRY_WEAPON] <= len(target.character.usable_weapons)
    strike = Strike(
        fight,
        target.id,
        Parry.NONE if target.objection_to(parry) else parry,
        inputs[WEAPON] - 1,
        inputs[DISTANCE],
        inputs[AIM],
        inputs[MODIFIER],
        table.context.readings,
        inputs[PARRY_WEAPON] - 1 if has_that_weapon else None,
    )
    return Plan(form, strike)
