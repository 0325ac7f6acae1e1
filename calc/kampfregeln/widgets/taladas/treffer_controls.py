"""The controls that only `treffer` has."""

from ...calculators.inputs.fields import Inputs
from ...calculators.taladas.kw import FOUR_VALUES
from ...calculators.taladas.treffer_fields import KW_SOURCE, PARRY_ROLL, ROLL, attack_of
from ...ui.controls import Control, Stepper
from ...ui.dice import roll_button
from ...ui.form import Form
from ...ui.html import Child, join, tag

KW_SLOT = "kw"


class KwStepper(Stepper):
    """While the four values are entered, the KW that they give stands in its place."""

    def render(self, form: Form) -> Child:
        if self.field in form.drawn:
            return None
        known = form.mistakes.keys().isdisjoint(FOUR_VALUES)
        value = attack_of(form.inputs).kw if known else None
        worked_out = tag(
            "div",
            tag("span", self.field.label, class_="kr-label"),
            tag("p", tag("b", value, class_="kr-result", data_slot=KW_SLOT), class_="kr-readout"),
            id=form.id("kw-berechnet"),
            class_="kr-field",
            hidden=not form.inputs[KW_SOURCE],
            data_when=f"{KW_SOURCE.name}={KW_SOURCE.kind.write(True)}",
        )
        return join(super().render(form), worked_out)


class PercentileDie(Control):
    always_wide = True

    def draw(self, form: Form) -> Child:
        button: Child = roll_button(form, self.field)
        if self.field is ROLL and is_stopped(form.inputs):
            button = tag("p", "Entfällt: Der Angriff ist vorbei.", class_="kr-message kr-result")
        row = self.text_input(form, "numeric"), button
        return self.label_tag(form), tag("div", row, class_="kr-pair kr-pair--level")


def is_stopped(inputs: Inputs) -> bool:
    """Whether the roll against the parry has ended the attack."""
    roll = inputs[PARRY_ROLL]
    return bool(roll and attack_of(inputs).stopped_by(roll))
