"""Entering rolls of the ±W6: the control, and which pair of dice a tapped face belongs to."""

from collections.abc import Sequence

from ... import german
from ...inputs.errors import OtherDieError, UnfinishedError
from ...inputs.fields import AnyField
from ...inputs.reader import ParsedInputs
from ...inputs.readings import WUERFEL
from ...inputs.reka.attack import A_ROLL, B_ROLL
from ...rules.reka import Roll
from ...rules.reka.die import FACES, roll_die, signed
from ...ui.buttons import QUIET
from ...ui.controls import Chips, self_contained
from ...ui.dice import DIE, roll_button
from ...ui.form import Form, Placement
from ...ui.html import Child, tag
from ...ui.icons import pips
from ...ui.memory import PRIVATE, Memory, remembered_text
from ...ui.state import FormState


def throw_face() -> int:
    return DIE.choice(FACES)


def rolled_for(parsed: ParsedInputs, field: AnyField, text: str) -> str:
    """A whole roll. A critical chain that was begun by hand goes on."""
    unfinished = isinstance(parsed.errors.get(field), UnfinishedError)
    begun = field.read(text) if unfinished else None
    return str(roll_die(parsed.inputs[WUERFEL], throw_face, begun))


def forget_other_dice(state: FormState) -> None:
    """Chains that were rolled before the group changed to the plain die."""
    errors = state.read().errors.items()
    state.forget(*(field for field, error in errors if isinstance(error, OtherDieError)))


@self_contained
class SignedDie(Chips):
    """Six faces. While a critical chain goes on, each face stands for the chain with it added."""

    def draw(self, form: Form) -> Child:
        roll: Roll | None = form.inputs[self.field]
        unfinished = isinstance(form.parsed.errors.get(self.field), UnfinishedError)
        chain = form.text(self.field) if unfinished else ""
        chips = []
        for face in FACES:
            rolled = roll is not None and roll.faces[0] == face
            value = str(roll) if rolled else f"{chain}{face}"
            worth = german.signed(roll.value if roll and rolled else signed(face))
            content = pips(face), tag("small", worth, aria_hidden="true")
            own = {"aria_label": f"{face} ({worth})", "data_roll": f"{chain}{face}"}
            chips.append(self.chip(form, value, content, rolled, **own))
        button = roll_button(form, self.field, QUIET)
        progress = None
        if chain:
            progress = f"Bisher {german.listed(list(chain))}. Würfle noch einmal!"
        elif roll and len(roll.faces) > 1:
            progress = f"{german.listed(list(str(roll)))} zählen {german.signed(roll.value)}."
        note = tag("p", progress, class_="kr-message", role="status") if progress else None
        return self.radio_group(form, chips, button), note

    def caption(self, form: Form) -> Child:
        return self.label or super().caption(form)


ROLLS = (A_ROLL, B_ROLL)


class RollsMemory(Memory):
    """`last_tapped` is the field and the roll, so that it says nothing once that has changed."""

    last_tapped = remembered_text(PRIVATE + "zuletzt-getippt")


def enter_face(state: FormState, placement: Placement, field: AnyField, text: str) -> None:
    """After both have fallen, a tap corrects the die tapped last, and on the other starts anew."""
    memory = RollsMemory(state.texts)
    if isinstance(state.read().errors.get(field), UnfinishedError):
        # A tap can be quicker than the reply that would have given it the chain so far.
        text = state.text(field) + text[-1]
    elif memory.last_tapped != f"{field.name}={state.text(field)}":
        end_decided_rolls(state, placement)
    state.set(field.name, text)
    memory.last_tapped = f"{field.name}={text}"
    forget_other_dice(state)


def roll_for(state: FormState, placement: Placement, fields: Sequence[AnyField]) -> None:
    end_decided_rolls(state, placement)
    parsed = state.read()
    for field in fields:
        state.set(field.name, rolled_for(parsed, field, state.text(field)))
    RollsMemory(state.texts).last_tapped = None


def end_decided_rolls(state: FormState, placement: Placement) -> None:
    """An embedded example keeps them, as it is there to vary one thing at a time."""
    inputs = state.read().inputs
    if placement.standalone and all(inputs[roll] for roll in ROLLS):
        state.forget(*ROLLS)
