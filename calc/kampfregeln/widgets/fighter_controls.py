"""The controls of a ReKa fighter that several calculators share."""

from ..calculators.fighter import FighterFields, WeaponRuleFields
from ..rules.reka import Advantage
from .controls import QUIET, Chips, Part, Select, Stepper, action_button
from .form import Form
from .html import Html
from .icons import icon
from .layout import Group
from .state import State

SWAP_ACTION = "tauschen"


def proposal_controls(fighter: FighterFields) -> tuple[Part, ...]:
    return (
        Chips(fighter.space, label="Enge (V1)"),
        Chips(fighter.cover, label="Deckung (V2)"),
        Stepper(fighter.retraining, label="Restmonate der Umschulung (V5)", wide=True),
    )


def weapon_rule_controls(rule: WeaponRuleFields, *more: Part) -> Part:
    return Group(
        "Für beide",
        Chips(rule.relative, label="Waffenregel (V4)"),
        Select(rule.advantage, wide=True),
        *more,
    )


def swap_button(form: Form, label: str = "Rollen tauschen") -> Html:
    return action_button(form, SWAP_ACTION, icon("swap"), label, class_=QUIET)


def exchange_texts(state: State, first: str, second: str) -> None:
    """Let two entries change places. One that is missing stays missing."""
    moved = {second: state.texts.pop(first, None), first: state.texts.pop(second, None)}
    state.texts.update({name: text for name, text in moved.items() if text is not None})


def swap_fighters(state: State, a: FighterFields, b: FighterFields, rule: WeaponRuleFields) -> None:
    advantage: Advantage = state.read().inputs[rule.advantage]
    for first, second in zip(a.all, b.all, strict=True):
        exchange_texts(state, first.name, second.name)
    if advantage.mirrored is not advantage:
        state.set(rule.advantage.name, advantage.mirrored.value)
