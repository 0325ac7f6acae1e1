"""The form and answer of `treffer`."""

from ...inputs.taladas.attack import (
    AIM,
    DAMAGE,
    DISTANCE,
    FIGHTER_VALUES,
    KW,
    KW_SOURCE,
    MODIFIER,
    OPPONENT_RP,
    PARRY,
    PARRY_ROLL,
    PARRY_SKILL,
    READINGS,
    ROLL,
    attack_of,
)
from ...inputs.taladas.fighter import FOUR_VALUES, SHIELD_VALUE
from ...rules.taladas import Outcome
from ...rules.taladas.attack import W100
from ...ui.controls import Stepper, Text, Toggle, further_controls
from ...ui.dice import DIE
from ...ui.form import Form, Placement
from ...ui.html import Child, Html, tag
from ...ui.layout import Fold, readings_fold
from ...ui.pictures import gallery
from ...ui.roles import ATTACKER, DEFENDER
from ...ui.state import FormState
from ..results import Results, outcome_box, verdict
from ..view import View
from .calculator import HitAnswer
from .controls import (
    Aims,
    KwStepper,
    Parries,
    ParryWeapons,
    PercentileDie,
    Range,
    is_stopped,
    roll_limits,
)
from .pictures.parry_bars import parry_bars
from .pictures.range_table import range_table
from .pictures.roll_strip import roll_strips
from .text import counted_rolls, limits


def headline(chance: Html, *limits: Html) -> Child:
    """Draw the verdict from its parts. The slide rule's markup is built with this too."""
    what = " Trefferchance insgesamt" if len(limits) > 1 else " Trefferchance"
    return verdict(roll_limits(*limits), (chance, what))


class HitView(View[HitAnswer]):
    """The view of `treffer`."""

    sides = (
        KwStepper(KW),
        Stepper(OPPONENT_RP),
        Toggle(KW_SOURCE, label="KW aus den vier Werten berechnen", wide=True),
        *(Stepper(field) for field in FOUR_VALUES),
    )
    main = (Range(DISTANCE), Aims(AIM))
    dice = (PercentileDie(PARRY_ROLL), PercentileDie(ROLL))
    folds = (
        Fold(
            "Parade",
            Parries(PARRY),
            ParryWeapons(),
            Stepper(PARRY_SKILL, wide=True),
            Stepper(SHIELD_VALUE, wide=True),
        ),
        Fold(
            "Modifikator und Schaden",
            Stepper(MODIFIER, step=5, wide=True),
            Text(DAMAGE, wide=True),
            *further_controls(FIGHTER_VALUES.values()),
        ),
        readings_fold(*READINGS),
    )
    roles = (ATTACKER, DEFENDER)
    has_lookup_table = True

    def verdict(self, form: Form, results: Results[HitAnswer]) -> Child:
        answer, keys = results.answer, ("parade-zielwert", "zielwert")
        shown = [
            # If the Zielwert is too high or low to be the limit, only the working shows it.
            results.figure(key) if answer.values[key] == limit else tag("b", limit)
            for key, limit in zip(
                filter(answer.values.__contains__, keys), limits(answer.attack), strict=True
            )
        ]
        return headline(results.figure("chance"), *shown)

    def point(self, form: Form, results: Results[HitAnswer]) -> Child:
        answer, inputs = results.answer, form.inputs
        rolls = counted_rolls(answer.attack, inputs[ROLL], inputs[PARRY_ROLL])
        if not rolls:
            return None
        *first, last = limits(answer.attack)
        if "ausgang" not in answer.values:
            return verdict("An der Parade vorbei", f"Gewürfelt: {rolls}. Jetzt höchstens {last}.")
        needed = f"erst {first[0]}, dann {last}" if first else last
        detail = f"Gewürfelt: {rolls}. Nötig: höchstens {needed}."
        return verdict(results.figure("ausgang", "span"), detail)

    def outcome(self, form: Form, results: Results[HitAnswer]) -> Child:
        answer = results.answer
        if "ausgang" not in answer.values:
            return outcome_box("plain", None, answer.outcome) if answer.outcome else None
        tone = "good" if Outcome(str(answer.values["ausgang"])).succeeds else "bad"
        return outcome_box(tone, results.figure("ausgang", "strong"), answer.outcome)

    def pictures(self, form: Form, results: Results[HitAnswer]) -> Child:
        def draw() -> Child:
            attack, inputs = results.answer.attack, form.inputs
            strips = roll_strips(form, attack, inputs[ROLL], inputs[PARRY_ROLL])
            return strips, range_table(form, attack), parry_bars(form, attack)

        return results.rest(), gallery(form, draw)

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        """Take in an input. A new parry, or a new roll against it, clears the dice that follow.

        Switching away from the four values keeps the KW that they gave.
        """
        if name == PARRY_ROLL.name:
            # Typing one more digit is still the same roll.
            before = state.text(PARRY_ROLL)
            if text == before or not text.startswith(before):
                state.forget(ROLL)
        elif name == PARRY.name and not attack_of(state.read().inputs).parry:
            state.forget(PARRY_ROLL, ROLL)
        elif name == KW_SOURCE.name:
            parsed = state.read()
            if parsed.inputs[KW_SOURCE] and parsed.errors.keys().isdisjoint(FOUR_VALUES):
                state.set(KW.name, str(attack_of(parsed.inputs).kw))
        state.set(name, text)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        """Roll the die that `argument` names.

        Each attack has to get past the parry by a roll of its own, so that is rolled first unless
        an unused one is entered.
        """
        inputs, for_attack = state.read().inputs, argument == ROLL.name
        if for_attack and is_stopped(inputs):
            return
        has_unused_parry_roll = inputs[PARRY_ROLL] and not inputs[ROLL]
        if attack_of(inputs).parry and not (for_attack and has_unused_parry_roll):
            state.forget(ROLL)
            state.set(PARRY_ROLL.name, str(DIE.choice(W100)))
        if for_attack and not is_stopped(state.read().inputs):
            state.set(argument, str(DIE.choice(W100)))


VIEW = HitView()
