"""The control for a roll of the ±W6."""

from ...calculators import german
from ...calculators.inputs.errors import OtherDieError, UnfinishedError
from ...calculators.inputs.fields import AnyField
from ...calculators.inputs.reader import Parsed
from ...calculators.readings import WUERFEL
from ...rules.reka import Roll
from ...rules.reka.die import FACES, roll_die, signed
from ...ui.controls import QUIET, Chips, self_contained
from ...ui.dice import DIE, roll_button
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.icons import pips
from ...ui.state import State


def throw_face() -> int:
    return DIE.choice(FACES)


def rolled_for(parsed: Parsed, field: AnyField, text: str) -> str:
    """A whole roll. A critical chain that was begun by hand goes on."""
    unfinished = isinstance(parsed.errors.get(field), UnfinishedError)
    begun = field.read(text) if unfinished else None
    return str(roll_die(parsed.inputs[WUERFEL], throw_face, begun))


def forget_other_dice(state: State) -> None:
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
