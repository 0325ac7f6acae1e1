"""Keeps the two dice of one Schlagabtausch apart from those of the next."""

from collections.abc import Sequence

from ...calculators.inputs.errors import UnfinishedError
from ...calculators.inputs.fields import AnyField
from ...calculators.reka.schlagabtausch_fields import A_ROLL, B_ROLL
from ...ui.form import Setting
from ...ui.memory import PRIVATE, Memory, kept_text
from ...ui.state import State
from .die import forget_other_dice, rolled_for

ROLLS = (A_ROLL, B_ROLL)


class RollsMemory(Memory):
    """`last_tapped` is the field and the roll, so that it says nothing once that has changed."""

    last_tapped = kept_text(PRIVATE + "zuletzt-getippt")


def enter_face(state: State, setting: Setting, field: AnyField, text: str) -> None:
    """After both have fallen, a tap corrects the die tapped last, and on the other starts anew."""
    memory = RollsMemory(state.texts)
    if isinstance(state.read().errors.get(field), UnfinishedError):
        # A tap can be quicker than the reply that would have given it the chain so far.
        text = state.text(field) + text[-1]
    elif memory.last_tapped != f"{field.name}={state.text(field)}":
        end_decided_rolls(state, setting)
    state.set(field.name, text)
    memory.last_tapped = f"{field.name}={text}"
    forget_other_dice(state)


def roll_for(state: State, setting: Setting, fields: Sequence[AnyField]) -> None:
    end_decided_rolls(state, setting)
    parsed = state.read()
    for field in fields:
        state.set(field.name, rolled_for(parsed, field, state.text(field)))
    RollsMemory(state.texts).last_tapped = None


def end_decided_rolls(state: State, setting: Setting) -> None:
    """An embedded example keeps them, as it is there to vary one thing at a time."""
    inputs = state.read().inputs
    if setting.standalone and all(inputs[roll] for roll in ROLLS):
        state.forget(*ROLLS)
