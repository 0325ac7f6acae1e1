"""What Taladas' calculators and its turn at the Spieltisch share."""

from ...calculators import german
from ...calculators.taladas.treffer_text import limits
from ...rules.taladas import RANGE_BANDS, Attack, range_band
from ..kit.controls import Control, chip_text, self_contained
from ..kit.dice import roll_button
from ..kit.form import Form
from ..kit.html import Child, Html, tag
from ..kit.role import Role

ATTACKER, DEFENDER = Role("angreifer", "Angreifer"), Role("verteidiger", "Gegner")
FOUR_VALUES_ROLE = Role("kw", "Kämpfer")


@self_contained
class PercentileDie(Control):
    always_wide = True

    def draw(self, form: Form) -> Child:
        row = self.text_input(form, "numeric"), roll_button(form, self.field)
        return self.label_tag(form), tag("div", row, class_="kr-pair")


class Range(Control):
    """A chip for melee and for each band, and a field for the exact distance."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        metres, sound = form.inputs[self.field], self.field not in form.mistakes
        chips = [self._chip("", "Nahkampf", "0", sound and metres is None)]
        chips += [
            self._chip(
                str(band.up_to),
                f"bis {band.up_to}{german.NBSP}m",
                german.signed(band.modifier),
                metres is not None and range_band(metres) is band,
            )
            for band in RANGE_BANDS
        ]
        exact = tag("span", self.text_input(form, "decimal"), "m", class_="kr-unit")
        return (
            tag("div", self.label_tag(form), exact, class_="kr-heading"),
            tag("div", chips, class_="kr-chips kr-chips--3", role="group", aria_label="Reichweite"),
        )

    def _chip(self, value: str, label: str, detail: str, pressed: bool) -> Html:
        return tag(
            "button",
            chip_text(label, detail),
            type="button",
            class_="kr-chip",
            data_set=self.field.name,
            value=value,
            aria_pressed="true" if pressed else "false",
        )


def roll_limits(attack: Attack) -> Child:
    *first, last = (tag("b", limit) for limit in limits(attack))
    if first:
        return "Würfle ", first, ", dann ", last, tag("small", " oder weniger")
    return "Würfle ", last, " oder weniger"
