"""Draws and carries out a Taladas turn.

An attack is entered as weapon, target, parry, dice and damage, and changes the fight only when it
is applied.
"""

from dataclasses import dataclass, replace

from ...calculators.results import outcome_box, verdict, working
from ...calculators.treffer import text
from ...calculators.treffer.calculator import sums
from ...calculators.treffer.controls import Range, roll_limits
from ...german import percent
from ...inputs.fields import AnyField, Field
from ...inputs.kinds import YES_NO, Maybe, Option, Whole
from ...inputs.schema import Schema
from ...inputs.taladas.attack import AIM, DISTANCE, MODIFIER, PARRY, PARRY_ROLL, ROLL
from ...inputs.taladas.kinds import DamageDice
from ...rules.table.taladas import Combatant, Parry, Strike
from ...rules.taladas import Outcome
from ...rules.taladas.attack import W100
from ...storage.schemas.taladas import MOST_WEAPONS
from ...ui.controls import (
    Chips,
    DynamicChips,
    DynamicSelect,
    FormPart,
    OptionalNumber,
    Stepper,
    Toggle,
)
from ...ui.dice import DIE, ROLL_ACTION
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.layout import Fold, fold, grid
from .. import turn
from ..frame import buttons, tray
from ..table import Action, Table, once
from . import text as taladas_text

_POINTS = Maybe(Whole(0, 9999))
WEAPON = Field("angriffswaffe", "Waffe", Whole(0, MOST_WEAPONS), 0)
DAMAGE_ROLL = Field("schadenswurf", "Schadenswurf", _POINTS, None, "T3")
OWN_DAMAGE = Field("eigener-schaden", "Selbst erlittener Schaden", _POINTS, None, "T5")
LOSES_WEAPON = Field("waffe-verloren", "Waffe ist weg", YES_NO, False, "T5")


class _RollInput(OptionalNumber):
    """A plain input for a number that was rolled at the table."""

    def draw(self, form: Form) -> Child:
        return self.label_tag(form), self.text_input(form, "numeric", data_typed=True)


class _WeaponSelect(DynamicSelect):
    """The list of the attacker's weapons, whose label only screen readers get."""

    def label_tag(self, form: Form) -> Html:
        return tag("label", self.field.label, for_=form.id(self.field.name), class_="kr-spoken")


_DICE_CONTROLS: dict[AnyField, FormPart] = {
    PARRY_ROLL: _RollInput(PARRY_ROLL, label="1. Wurf"),
    ROLL: _RollInput(ROLL),
    DAMAGE_ROLL: _RollInput(DAMAGE_ROLL, label="Schaden"),
    OWN_DAMAGE: _RollInput(OWN_DAMAGE),
    LOSES_WEAPON: Toggle(LOSES_WEAPON),
}
_AFTER_PARRY: dict[AnyField, FormPart] = {ROLL: _RollInput(ROLL, label="2. Wurf")}
_CIRCUMSTANCES = Fold(
    "Entfernung, Zielen, Modifikator",
    *(Range(DISTANCE), Chips(AIM), Stepper(MODIFIER, step=5, wide=True)),
)


class _TurnSchema(Schema):
    """The fields of the current combatant's attack."""

    name = system = "taladas"
    fields = (turn.TARGET, WEAPON, PARRY, DISTANCE, AIM, MODIFIER, *_DICE_CONTROLS)


_SCHEMA = _TurnSchema()


@dataclass(frozen=True)
class _Plan:
    """An attack as far as it has been entered."""

    form: Form
    strike: Strike

    @property
    def rolls(self) -> tuple[int | None, int | None]:
        """The attack roll and the roll against the parry."""
        return self.form.inputs[ROLL], self.form.inputs[PARRY_ROLL]

    @property
    def outcome(self) -> Outcome | None:
        return self.strike.attack.outcome(*self.rolls)

    @property
    def asked(self) -> list[AnyField]:
        """The dice fields to show. Each is asked for once those before it have made it count."""
        attack, parry_roll, outcome = self.strike.attack, self.rolls[1], self.outcome
        fields: list[AnyField] = [PARRY_ROLL] if attack.parry else []
        if not attack.parry or (parry_roll and not attack.stopped_by(parry_roll)):
            fields.append(ROLL)
        if outcome and outcome.succeeds:
            fields.append(DAMAGE_ROLL)
        return [*fields, OWN_DAMAGE, LOSES_WEAPON] if outcome is Outcome.CATASTROPHE else fields

    @property
    def valid(self) -> bool:
        """Whether the inputs have no mistake, apart from dice fields that are not asked for."""
        asked = self.asked
        return all(f in _DICE_CONTROLS and f not in asked for f in self.form.mistakes)

    @property
    def missing(self) -> AnyField | None:
        """The next roll that is asked for and not entered yet."""
        rolls = (f for f in self.asked if f in (PARRY_ROLL, ROLL, DAMAGE_ROLL))
        return next((field for field in rolls if self.form.inputs[field] is None), None)


@dataclass(frozen=True)
class _ParryChips(Chips):
    """A card for each parry that the defender can choose, with the chance to hit that it leaves."""

    strike: Strike | None = None

    def draw(self, form: Form) -> Child:
        strike = self.strike
        assert strike
        cards = []
        for option in self.options(form):
            parry, figures = Parry(option.id), None
            objection = strike.defender.objection_to(parry)
            if not objection and not form.mistakes.keys() & {DISTANCE, MODIFIER}:
                attack = replace(strike, parry=parry).attack
                value = f"Paradewert {attack.parry_value}" if attack.parry else "kostet nichts"
                figures = (
                    tag("small", " ", value),
                    tag("small", " ", tag("b", percent(attack.odds.hit)), " Treffer"),
                )
            content = tag("span", option.label), tag("span", figures, class_="kr-result")
            cards.append(
                self.chip(form, option.id, content, parry is strike.parry, disabled=bool(objection))
            )
        return tag("div", self.radio_group(form, cards), class_="kr-spieltisch__parries")

    def caption(self, form: Form) -> Child:
        assert self.strike
        defender = self.strike.defender
        lacks = {"kein Schild": not defender.character.shield, "keine Waffe": not defender.weapon}
        remarks = [taladas_text.attacks_left(defender), *(text for text, on in lacks.items() if on)]
        return "Parade ", tag("small", f"({', '.join(remarks)})")


def _form(table: Table) -> Form:
    """Return the turn's form, with suggestions for what is not entered yet.

    It suggests the weapon in hand, the distance at which that was last used, and damage that needs
    no dice.
    """
    actor: Combatant = table.fight.actor
    held = actor.held + 1 if actor.weapon and actor.held is not None else 0
    weapon = table.texts.get(WEAPON.name, str(held))
    number = int(weapon) if weapon.isdecimal() else 0
    distance = DISTANCE.kind.as_typed(DISTANCE.kind.write(actor.distance(number - 1)))
    suggested = {WEAPON.name: str(held), DISTANCE.name: distance}
    for chosen in actor.character.usable_weapons[number - 1 : number]:
        if chosen.damage and not chosen.damage.groups:
            suggested[DAMAGE_ROLL.name] = str(chosen.damage.lowest)
    return turn.form_of(table, _SCHEMA, suggested)


def _plan(table: Table, form: Form) -> _Plan | None:
    """Return the attack entered so far, or None while it lacks a target or a weapon."""
    inputs, fight = form.inputs, table.fight
    if not inputs[turn.TARGET] or not 0 < inputs[WEAPON] <= len(
        fight.actor.character.usable_weapons
    ):
        return None
    parry = Parry(inputs[PARRY])
    strike = Strike(
        fight,
        inputs[turn.TARGET],
        Parry.NONE if fight[inputs[turn.TARGET]].objection_to(parry) else parry,
        inputs[WEAPON] - 1,
        inputs[DISTANCE],
        inputs[AIM],
        inputs[MODIFIER],
        table.context.readings,
    )
    return _Plan(form, strike)


def render(table: Table) -> Child:
    """Draw the current combatant's turn."""
    actor: Combatant = table.fight.actor
    form = _form(table)
    plan = _plan(table, form)
    weapon = plan.strike.wielded if plan else actor.weapon
    held: Child = turn.weapon_button(table, weapon.name if weapon else "ohne Waffe")
    offers, target_controls = _weapon_offers(table, actor), [turn.target_control(table)]
    if not actor.weapon:
        label = "Keine Waffe in der Hand. Heb eine auf oder zieh eine:"
        target_controls.insert(0, DynamicChips(WEAPON, offers, label=label))
    elif len(offers) > 1:
        held = _WeaponSelect(WEAPON, offers).render(form)
    other_actions = turn.instead_of_attacking(table, held)
    if not plan:
        return other_actions, grid(form, *target_controls)
    controls = _DICE_CONTROLS | (_AFTER_PARRY if plan.strike.attack.parry else {})
    return (
        other_actions,
        grid(form, *target_controls, _ParryChips(PARRY, plan.strike), _CIRCUMSTANCES),
        tray(
            table,
            tag(
                "div",
                _answer(table, plan) if plan.valid else turn.mistakes(form),
                class_="kr-result",
            ),
            tag(
                "div", [controls[f].render(form) for f in plan.asked], class_="kr-spieltisch__dice"
            ),
            _buttons(table, plan),
        ),
        fold("So wird gerechnet", _working(plan) if plan.valid else None),
    )


def _weapon_offers(table: Table, actor: Combatant) -> tuple[Option[int], ...]:
    """Return an option for each weapon that the combatant can use, with its KW."""
    character, offers = actor.character, []
    for number, weapon in enumerate(character.usable_weapons, 1):
        label = f"{weapon.name} · KW {character.kw(weapon, table.context.readings)}"
        offers.append(Option(str(number), number, label))
    return tuple(offers)


def _answer(table: Table, plan: _Plan) -> Child:
    """Draw what to roll, or what the rolls so far have decided."""
    attack, outcome = plan.strike.attack, plan.outcome
    sentence = text.outcome(attack, plan.strike.wielded.damage, *plan.rolls)
    if not outcome and not (attack.parry and plan.rolls[1]):
        scene = taladas_text.attack_details(plan.strike) + ", Nahkampf" * (attack.distance is None)
        chance = tag("b", percent(attack.odds.hit)), f" Trefferchance · {scene}"
        return verdict(roll_limits(*(tag("b", n) for n in text.limits(attack))), chance)
    table.context.spoken = table.context.spoken or sentence
    if not outcome:
        return outcome_box("plain", None, sentence)
    title = text.OUTCOME_NAMES[outcome]
    if (rolled := plan.form.inputs[DAMAGE_ROLL]) is not None and outcome.succeeds:
        sentence = taladas_text.damage_preview(plan.strike, outcome, rolled)
    tone = turn.tone(table, plan.strike.defender, attacker_gains=outcome.succeeds)
    return outcome_box(tone, tag("strong", title), sentence)


def _buttons(table: Table, plan: _Plan) -> Child:
    """Draw the tray's buttons: for the next roll, or else for applying the attack."""
    missing, dice = plan.missing, plan.strike.wielded.damage
    if missing is DAMAGE_ROLL and not (dice and dice.groups):
        return buttons(turn.apply_button(table, "Trag den Schaden ein", disabled=True))
    if missing:
        label = f"{DamageDice().show(dice)} würfeln" if missing is DAMAGE_ROLL else "Würfeln"
        return buttons(turn.roll_button(table, label, missing.name))
    hurts = DAMAGE_ROLL in plan.asked and plan.valid
    apply = turn.apply_button(table, data_submit=True, disabled=not plan.valid)
    return buttons(turn.apply_and_out_button(table, plan.strike.defender) if hurts else None, apply)


def _working(plan: _Plan) -> Child:
    attack = plan.strike.attack
    notes = text.notes(attack, plan.strike.wielded.damage)
    return tag("div", working(sums(attack), notes, plan.form.placement.root), class_="kr-result")


def _roll(table: Table, name: str) -> None:
    """Roll the die with this name if it is the next one missing.

    A second tap that was on its way thus leaves the first roll standing.
    """
    plan = _plan(table, _form(table)) if table.fight.current else None
    if not plan or not plan.missing or plan.missing.name != name:
        return
    if plan.missing is not DAMAGE_ROLL:
        table.texts[name] = str(DIE.choice(W100))
    elif dice := plan.strike.wielded.damage:
        table.texts[name] = str(dice.rolled(lambda sides: DIE.randint(1, sides)))


@once
def _apply(table: Table, choice: str) -> None:
    """Carry out the attack as entered. `choice` may also put the defender out."""
    plan = _plan(table, _form(table))
    if not plan or not plan.valid or plan.missing:
        return
    strike, inputs = plan.strike, plan.form.inputs
    fight = strike.carried_out(
        *plan.rolls,
        inputs[DAMAGE_ROLL] or 0,
        loses_weapon=inputs[LOSES_WEAPON],
        own_damage=inputs[OWN_DAMAGE] or 0,
    )
    line = taladas_text.log_line(strike, fight, *plan.rolls)
    turn.conclude(table, fight, line, strike.defender if choice == turn.AND_OUT else None)


ACTIONS: dict[str, Action] = {ROLL_ACTION: _roll, turn.APPLY_ACTION: _apply}
