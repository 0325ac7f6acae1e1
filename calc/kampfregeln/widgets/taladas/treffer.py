"""The form and answer of `treffer`."""

from ...calculators.readings import PARADEWURF, RUNDUNG
from ...calculators.taladas import treffer_fields as fields
from ...calculators.taladas.kw import FOUR_VALUES
from ...calculators.taladas.treffer import HitAnswer
from ...calculators.taladas.treffer_text import counted_rolls, limits
from ...rules.taladas import Outcome
from ...rules.taladas.attack import W100
from ...ui.controls import Chips, Stepper, Text, Toggle
from ...ui.dice import DIE
from ...ui.form import Form, Setting
from ...ui.html import Child, Html, tag
from ...ui.layout import Fold
from ...ui.pictures import gallery
from ...ui.results import Results, outcome_box, verdict
from ...ui.roles import ATTACKER, DEFENDER
from ...ui.state import State
from ..view import View
from .controls import Range, roll_limits
from .pictures.parry_bars import parry_bars
from .pictures.range_table import range_table
from .pictures.roll_strip import roll_strips
from .treffer_controls import KwStepper, PercentileDie, is_stopped


def headline(chance: Html, *limits: Html) -> Child:
    what = " Trefferchance insgesamt" if len(limits) > 1 else " Trefferchance"
    return verdict(roll_limits(*limits), (chance, what))


class HitView(View[HitAnswer]):
    sides = (
        KwStepper(fields.KW),
        Stepper(fields.RP),
        Toggle(fields.KW_SOURCE, label="KW aus den vier Werten berechnen", wide=True),
        *(Stepper(field) for field in FOUR_VALUES),
    )
    main = (Range(fields.DISTANCE), Chips(fields.AIM))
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
        answer, keys = results.answer, ("parade-zielwert", "zielwert")
        shown = [
            # A Zielwert beyond what a roll can need stands in the working alone.
            results.figure(key) if answer.values[key] == limit else tag("b", limit)
            for key, limit in zip(
                filter(answer.values.__contains__, keys), limits(answer.attack), strict=True
            )
        ]
        return headline(results.figure("chance"), *shown)

    def brief(self, form: Form, results: Results[HitAnswer]) -> Child:
        answer, inputs = results.answer, form.inputs
        rolls = counted_rolls(answer.attack, inputs[fields.ROLL], inputs[fields.PARRY_ROLL])
        if "ausgang" in answer.values:
            return f"Gewürfelt: {rolls} – ", results.figure("ausgang")
        return (f"Gewürfelt: {rolls} – ", tag("b", "an der Parade vorbei")) if rolls else None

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

    def edit(self, state: State, setting: Setting, name: str, text: str) -> None:
        if name == fields.PARRY_ROLL.name:
            # One more digit is still the same roll.
            before = state.text(fields.PARRY_ROLL)
            if text == before or not text.startswith(before):
                state.forget(fields.ROLL)
        elif name == fields.PARRY.name and not fields.attack_of(state.read().inputs).parry:
            state.forget(fields.PARRY_ROLL, fields.ROLL)
        elif name == fields.KW_SOURCE.name:
            parsed = state.read()
            if parsed.inputs[fields.KW_SOURCE] and parsed.errors.keys().isdisjoint(FOUR_VALUES):
                state.set(fields.KW.name, str(fields.attack_of(parsed.inputs).kw))
        state.set(name, text)

    def act(self, state: State, setting: Setting, action: str, argument: str) -> None:
        """Each attack has to get past the parry by a roll of its own."""
        inputs, for_attack = state.read().inputs, argument == fields.ROLL.name
        if for_attack and is_stopped(inputs):
            return
        fresh = inputs[fields.PARRY_ROLL] and not inputs[fields.ROLL]
        if fields.attack_of(inputs).parry and not (for_attack and fresh):
            state.forget(fields.ROLL)
            state.set(fields.PARRY_ROLL.name, str(DIE.choice(W100)))
        if for_attack and not is_stopped(state.read().inputs):
            state.set(argument, str(DIE.choice(W100)))


VIEW = HitView()
