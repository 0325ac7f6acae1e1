"""The form and answer of `treffer`."""

from ...calculators.readings import PARADEWURF, RUNDUNG
from ...calculators.taladas import treffer as fields
from ...calculators.taladas.kw import FOUR_VALUES
from ...calculators.taladas.treffer import HitAnswer
from ...rules.taladas import Outcome
from ...rules.taladas.attack import W100
from ..kit.controls import Chips, Stepper, Text, Toggle
from ..kit.dice import DIE
from ..kit.form import Form
from ..kit.html import Child
from ..kit.layout import Fold
from ..kit.pictures import gallery
from ..kit.results import Results, outcome_box, verdict
from ..kit.state import State
from ..view import View
from .controls import ATTACKER, DEFENDER, PercentileDie, Range, roll_limits
from .pictures.parry_bars import parry_bars
from .pictures.range_table import range_table
from .pictures.roll_strip import roll_strips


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
    roles = (ATTACKER, DEFENDER)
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
