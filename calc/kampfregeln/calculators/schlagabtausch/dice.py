"""Entering rolls of ReKa's ±W6: the control, and which pair of dice a tapped face belongs to.

With the critical die, a roll may have to go on. Its faces so far are a chain, such as "663".
"""

from collections.abc import Sequence

from ... import german
from ...inputs.errors import OtherDieError, UnfinishedError
from ...inputs.fields import AnyField
from ...inputs.reader import ParsedInputs
from ...inputs.readings import WUERFEL
from ...rules.reka import Roll
from ...rules.reka.die import FACES, roll_die, signed
from ...ui.buttons import QUIET
from ...ui.controls import Chips, self_contained
from ...ui.dice import DIE, roll_button
from ...ui.form import Form, Placement
from ...ui.html import Child, tag
from ...ui.icons import pips
from ...ui.state import FormState
from .outcome import end_decided_rolls


def throw_face() -> int:
    """Return a random face of the die."""
    return DIE.choice(FACES)


def rolled_for(parsed: ParsedInputs, field: AnyField, text: str) -> str:
    """Roll for a field, and return the text to enter. A chain that was begun by hand goes on."""
    unfinished = isinstance(parsed.errors.get(field), UnfinishedError)
    begun = field.read(text) if unfinished else None
    return str(roll_die(parsed.inputs[WUERFEL], throw_face, begun))


def forget_other_dice(state: FormState) -> None:
    """Clear the chains that were rolled before the players changed to the plain die."""
    errors = state.read().errors.items()
    state.forget(*(field for field, error in errors if isinstance(error, OtherDieError)))


@self_contained
class SignedDie(Chips):
    """A chip for each of the six faces. While a chain goes on, a tap adds that face to it."""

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
            attributes = {"aria_label": f"{face} ({worth})", "data_roll": f"{chain}{face}"}
            chips.append(self.chip(form, value, content, rolled, **attributes))
        button = roll_button(form, self.field, QUIET)
        progress = None
        if chain:
            progress = f"Bisher {german.listed(list(chain))}. Würfle noch einmal!"
        elif roll and len(roll.faces) > 1:
            progress = (
                f"{german.listed(list(str(roll)))} ergeben zusammen {german.signed(roll.value)}."
            )
        note = tag("p", progress, class_="kr-message", role="status") if progress else None
        return self.radio_group(form, chips, button), note

    def caption(self, form: Form) -> Child:
        return self.label or super().caption(form)


def enter_face(state: FormState, placement: Placement, field: AnyField, text: str) -> None:
    """Take in a tapped face. Once both dice have fallen, a tap on either starts a new pair."""
    if isinstance(state.read().errors.get(field), UnfinishedError):
        # The chip may have been tapped before it was redrawn with the chain so far.
        text = state.text(field) + text[-1]
    end_decided_rolls(state, placement)
    state.set(field.name, text)
    forget_other_dice(state)


def roll_for(state: FormState, placement: Placement, fields: Sequence[AnyField]) -> None:
    """Roll these dice for the visitor. If both had fallen already, that starts a new pair."""
    end_decided_rolls(state, placement)
    parsed = state.read()
    for field in fields:
        state.set(field.name, rolled_for(parsed, field, state.text(field)))
