"""What Taladas' calculators and its turn at the Spieltisch share."""

from ...calculators import german
from ...calculators.taladas import kw
from ...rules.taladas import RANGE_BANDS, range_band
from ...ui.controls import Control, chip_text
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.roles import Role

FOUR_VALUES_ROLE = Role(kw.ATTACKER, "Kämpfer")


class Range(Control):
    """A chip for melee and for each band, and a field for the exact distance."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        metres, sound = form.inputs[self.field], self.field not in form.mistakes
        chips = [self._chip("", "Nahkampf", "0", sound and metres is None)]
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
    """The highest success of each roll, in the order they are rolled."""
    *first, last = limits
    if first:
        return tag("small", "Erst höchstens "), first, tag("small", ", dann höchstens "), last
    return "Würfle ", last, " oder weniger"
