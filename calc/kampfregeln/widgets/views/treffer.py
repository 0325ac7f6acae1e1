"""The form and answer of `treffer`."""

from ...calculators import german
from ...calculators import treffer as fields
from ...calculators.kw import FOUR_VALUES
from ...calculators.readings import PARADEWURF, RUNDUNG
from ...calculators.treffer import HitAnswer
from ...calculators.treffer_text import limits
from ...rules.taladas import RANGE_BANDS, Attack, Outcome, range_band
from ...rules.taladas.attack import W100
from ..controls import Chips, Control, Stepper, Text, Toggle, chip_text
from ..dice_controls import DIE, PercentileDie
from ..form import Form
from ..html import Child, Html, tag
from ..layout import Fold
from ..pictures.frame import gallery
from ..pictures.parry_bars import parry_bars
from ..pictures.range_table import range_table
from ..pictures.roll_strip import roll_strips
from ..results import Results, outcome_box, verdict
from ..state import State
from ..view import View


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


class HitView(View[HitAnswer]):
    main = (
        Stepper(fields.KW),
        *(Stepper(field) for field in FOUR_VALUES),
        Stepper(fields.RP),
        Toggle(fields.KW_SOURCE, label="KW aus den vier Werten berechnen", wide=True),
        Range(fields.DISTANCE),
        Chips(fields.AIM),
    )
    dice = (PercentileDie(fields.PARRY_ROLL), PercentileDie(fields.ROLL))
    folds = (
        Fold(
            "Parade",
            Chips(fields.PARRY),
            Stepper(fields.PARRY_SKILL, wide=True),
            Stepper(fields.SHIELD_VALUE, wide=True),
        ),
        Fold(
            "Modifikator und Schaden",
            Stepper(fields.MODIFIER, step=5, wide=True),
            Text(fields.DAMAGE, wide=True),
        ),
        Fold("Auslegungen", Chips(PARADEWURF), Chips(RUNDUNG)),
    )
    has_lookup_table = True

    def verdict(self, form: Form, results: Results[HitAnswer]) -> Child:
        attack = results.answer.attack
        what = " Trefferchance insgesamt" if attack.parry else " Trefferchance"
        return verdict(roll_limits(attack), (results.figure("chance"), what))

    def outcome(self, form: Form, results: Results[HitAnswer]) -> Child:
        answer = results.answer
        if "ausgang" not in answer.values:
            return outcome_box("plain", None, answer.outcome) if answer.outcome else None
        tone = "good" if Outcome(str(answer.values["ausgang"])).succeeds else "bad"
        return outcome_box(tone, results.figure("ausgang", "strong"), answer.outcome)

    def pictures(self, form: Form, results: Results[HitAnswer]) -> Child:
        def draw() -> Child:
            attack, inputs = results.answer.attack, form.inputs
            strips = roll_strips(form, attack, inputs[fields.ROLL], inputs[fields.PARRY_ROLL])
            return strips, range_table(form, attack), parry_bars(form, attack)

        return results.rest(), gallery(form, draw)

    def act(self, state: State, action: str, argument: str) -> None:
        state.set(argument, str(DIE.choice(W100)))
        if argument == fields.PARRY_ROLL.name:
            state.set(fields.ROLL.name, "")


VIEW = HitView()
