"""The controls of a ReKa fighter that several calculators share."""

from ...calculators.reka.fighter import FighterFields, WeaponRuleFields
from ...rules.reka import Advantage
from ...ui.controls import QUIET, Chips, Part, Select, action_button
from ...ui.form import Form
from ...ui.html import Html
from ...ui.icons import icon
from ...ui.layout import Group
from ...ui.roles import Role, swap_roles
from ...ui.state import State

SWAP_ACTION = "tauschen"


def roles_of(*fighters: FighterFields) -> tuple[Role, ...]:
    return tuple(Role(fighter.prefix, fighter.side or "Kämpfer") for fighter in fighters)


def weapon_rule_controls(rule: WeaponRuleFields, *more: Part) -> Part:
    return Group(
        "Für beide",
        Chips(rule.relative),
        Select(rule.advantage, wide=True),
        *more,
    )


def swap_button(form: Form, label: str = "Rollen tauschen") -> Html:
    return action_button(form, SWAP_ACTION, icon("swap"), label, class_=QUIET)


def swap_fighters(state: State, a: FighterFields, b: FighterFields, rule: WeaponRuleFields) -> None:
    advantage: Advantage = state.read().inputs[rule.advantage]
    swap_roles(state, a.prefix, b.prefix)
    if advantage.mirrored is not advantage:
        state.set(rule.advantage.name, advantage.mirrored.value)
