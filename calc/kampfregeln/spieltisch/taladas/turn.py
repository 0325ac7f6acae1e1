"""Draws a Taladas turn: weapon, target, parry and circumstances, above the tray with the outcome.

An attack changes the fight only when it is applied.
"""

from dataclasses import dataclass, replace

from ...calculators.results import working
from ...calculators.treffer import text
from ...calculators.treffer.calculator import sums
from ...calculators.treffer.controls import Aims, Parries, Range
from ...inputs.kinds import Option
from ...inputs.taladas.attack import AIM, DISTANCE, MODIFIER, PARRY
from ...rules.table.taladas import Combatant, Parry, Strike
from ...rules.taladas import Attack
from ...ui.controls import DynamicChips, DynamicSelect, FormPart, Stepper
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.layout import Fold, fold, grid
from .. import turn
from ..frame import tray
from ..table import Table
from . import outcome
from .plan import PARRY_WEAPON, WEAPON, Plan, form_of, plan_of
from .text import attacks_left

_CIRCUMSTANCES = Fold(
    "Entfernung, Zielen, Modifikator",
    *(Range(DISTANCE), Aims(AIM), Stepper(MODIFIER, step=5, wide=True)),
)


class _WeaponSelect(DynamicSelect):
    """The list of the attacker's weapons, whose label only screen readers get."""

    def label_tag(self, form: Form) -> Html:
        return tag("label", self.field.label, for_=form.id(self.field.name), class_="kr-spoken")


class _ParryWeapons(DynamicChips):
    """The target's weapons, drawn as a saved defender's are in `treffer`."""

    def draw(self, form: Form) -> Child:
        chosen = self.chosen(form)
        chips = [self.chip(form, o.id, tag("span", o.label), o.id == chosen) for o in self.offers]
        label = self.field.label
        return tag("div", chips, class_="kr-chips kr-weapons", role="radiogroup", aria_label=label)


@dataclass(frozen=True, kw_only=True)
class _TableParries(Parries):
    """The parries that the target can choose, with the attacks that he has left to pay for one."""

    strike: Strike

    def attack(self, form: Form, parry: str) -> Attack | None:
        is_wrong = form.mistakes.keys() & {DISTANCE, MODIFIER}
        return None if is_wrong else replace(self.strike, parry=Parry(parry)).attack

    def weapon(self, form: Form) -> str:
        weapon = self.strike.parrying_weapon
        return weapon.name if weapon and self.strike.defender.character.weapons else ""

    def is_possible(self, parry: str) -> bool:
        return not self.strike.defender.objection_to(Parry(parry))

    def chosen(self, form: Form) -> str:
        return self.strike.parry.value

    def caption(self, form: Form) -> Child:
        defender = self.strike.defender
        lacks = {"kein Schild": not defender.character.shield, "keine Waffe": not defender.weapon}
        remarks = [attacks_left(defender), *(remark for remark, holds in lacks.items() if holds)]
        return "Parade ", tag("small", f"({', '.join(remarks)})")


def render(table: Table) -> Child:
    """Draw the current combatant's turn."""
    actor: Combatant = table.fight.actor
    form = form_of(table)
    plan = plan_of(table, form)
    weapon = plan.strike.wielded if plan else actor.weapon
    offers, target_controls = _weapon_offers(table, actor), [turn.target_control(table)]
    held: Child = turn.weapon_button(
        table, offers[0].label if weapon and len(offers) == 1 else "ohne Waffe"
    )
    if not actor.weapon:
        label = "Keine Waffe in der Hand. Heb eine auf oder zieh eine:"
        target_controls.insert(0, DynamicChips(WEAPON, offers, label=label))
    elif len(offers) > 1:
        held = _WeaponSelect(WEAPON, offers).render(form)
    other_actions = turn.instead_of_attacking(table, held)
    if not plan:
        return other_actions, grid(form, *target_controls)
    return (
        other_actions,
        grid(form, *target_controls, *_parry_controls(plan.strike), _CIRCUMSTANCES),
        tray(table, outcome.render(table, plan)),
        fold("So wird gerechnet", _working(plan) if plan.valid else None),
    )


def _weapon_offers(table: Table, actor: Combatant) -> tuple[Option[int], ...]:
    """Return an option for each weapon that the combatant can use, with its KW."""
    character, offers = actor.character, []
    for number, weapon in enumerate(character.usable_weapons, 1):
        label = f"{weapon.name} · KW {character.kw(weapon, table.context.readings)}"
        offers.append(Option(str(number), number, label))
    return tuple(offers)


def _parry_controls(strike: Strike) -> list[FormPart]:
    """Return the choice of parry, and of its weapon if the target has several."""
    weapons = enumerate(strike.defender.character.weapons, 1)
    offers = tuple(Option(str(number), number, weapon.name) for number, weapon in weapons)
    has_choice = strike.parry is Parry.WEAPON and len(offers) > 1
    return [
        _TableParries(PARRY, strike=strike),
        *[_ParryWeapons(PARRY_WEAPON, offers)] * has_choice,
    ]


def _working(plan: Plan) -> Child:
    attack = plan.strike.attack
    notes = text.notes(attack, plan.strike.wielded.damage)
    return tag("div", working(sums(attack), notes, plan.form.placement.root), class_="kr-result")
