"""Controls for a roll: enter the real one, or tap to have it rolled."""

from random import SystemRandom

from ..calculators import german
from ..calculators.errors import UnfinishedError
from ..calculators.fields import AnyField
from ..rules.reka import Roll
from ..rules.reka.die import FACES, signed
from .controls import QUIET, Chips, Control, action_button, self_contained
from .form import Form
from .html import Child, Html, tag
from .icons import icon, pips

# Plain `random` would repeat itself after every start from a memory snapshot.
DIE = SystemRandom()
ROLL_ACTION = "wuerfeln"


def throw_face() -> int:
    return DIE.choice(FACES)


def roll_button(form: Form, field: AnyField, class_: str = "kr-button") -> Html:
    label = f"Würfeln: {field.full_label}"
    return action_button(
        form,
        ROLL_ACTION,
        icon("die"),
        "Würfeln",
        argument=field.name,
        aria_label=label,
        class_=class_,
    )


@self_contained
class PercentileDie(Control):
    always_wide = True

    def draw(self, form: Form) -> Child:
        row = self.text_input(form, "numeric"), roll_button(form, self.field)
        return self.label_tag(form), tag("div", row, class_="kr-pair")


@self_contained
class SignedDie(Chips):
    """Six faces. While a critical chain goes on, each face stands for the chain with it added."""

    def draw(self, form: Form) -> Child:
        roll: Roll | None = form.inputs[self.field]
        unfinished = isinstance(form.reading.errors.get(self.field), UnfinishedError)
        chain = form.text(self.field) if unfinished else ""
        chips = []
        for face in FACES:
            rolled = roll is not None and roll.faces[0] == face
            value = str(roll) if rolled else f"{chain}{face}"
            worth = german.signed(roll.value if roll and rolled else signed(face))
            content = pips(face), tag("small", worth, aria_hidden="true")
            chips.append(self.chip(form, value, content, rolled, aria_label=f"{face} ({worth})"))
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
