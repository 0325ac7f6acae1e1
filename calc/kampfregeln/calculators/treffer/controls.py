"""The controls of `treffer`. A Taladas turn at the Spieltisch uses some of them too."""

from ... import german
from ...inputs.fields import Inputs
from ...inputs.taladas.attack import KW_SOURCE, PARRY_ROLL, ROLL, attack_of
from ...inputs.taladas.fighter import FOUR_VALUES
from ...rules.taladas import RANGE_BANDS, range_band
from ...ui.controls import Control, Stepper, chip_text
from ...ui.dice import roll_button
from ...ui.form import Form
from ...ui.html import Child, Html, join, tag

# The `data-slot` in which the slide rule shows the KW from four values until Python runs.
KW_SLOT = "kw"


class Range(Control):
    """A chip for melee and for each band, and a field for the exact distance."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        metres, valid = form.inputs[self.field], self.field not in form.mistakes
        chips = [self._chip("", "Nahkampf", "0", valid and metres is None)]
        chips += [
            self._chip(
                str(band.up_to),
                (tag("span", "bis ", class_="kr-range__bis"), f"{band.up_to}{german.NBSP}m"),
                german.signed(band.modifier),
                metres is not None and range_band(metres) is band,
            )
            for band in RANGE_BANDS
        ]
        exact = tag("span", self.text_input(form, "decimal"), "m", class_="kr-unit")
        choices = tag("div", chips, exact, class_="kr-range", role="group", aria_label="Reichweite")
        return self.label_tag(form), choices

    def _chip(self, value: str, label: Child, detail: str, pressed: bool) -> Html:
        return tag(
            "button",
            chip_text(label, detail),
            type="button",
            class_="kr-chip",
            data_set=self.field.name,
            value=value,
            aria_pressed="true" if pressed else "false",
        )


def roll_limits(*limits: Html) -> Child:
    """Draw what to roll, given the highest success of each roll in the order they are rolled."""
    *first, last = limits
    if first:
        return tag("small", "Erst höchstens "), first, tag("small", ", dann höchstens "), last
    return "Würfle ", last, " oder weniger"


class KwStepper(Stepper):
    """The stepper for the KW. While the four values are entered, their KW stands in its place."""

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
    """An input for a roll of the W100, with a button that rolls it."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        button: Child = roll_button(form, self.field)
        if self.field is ROLL and is_stopped(form.inputs):
            button = tag("p", "Entfällt: Der Angriff ist vorbei.", class_="kr-message kr-result")
        row = self.text_input(form, "numeric"), button
        return self.label_tag(form), tag("div", row, class_="kr-pair kr-pair--level")


def is_stopped(inputs: Inputs) -> bool:
    """Tell whether the roll against the parry has ended the attack."""
    roll = inputs[PARRY_ROLL]
    return bool(roll and attack_of(inputs).stopped_by(roll))
