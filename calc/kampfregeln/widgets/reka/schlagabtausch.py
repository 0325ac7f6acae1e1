"""The form and answer of `schlagabtausch`."""

from ...calculators.readings import WUERFEL
from ...calculators.reka import schlagabtausch as fields
from ...calculators.reka.schlagabtausch import A, B, ExchangeAnswer
from ...calculators.reka.schlagabtausch_text import defence_name
from ...rules.reka import Outcome
from ...rules.reka.die import roll_die
from ..kit.controls import Chips, Select, Stepper, Toggle, action_button
from ..kit.dice import ROLL_ACTION
from ..kit.form import Form
from ..kit.html import Child, tag
from ..kit.icons import icon
from ..kit.layout import Fold, Group
from ..kit.memory import PRIVATE
from ..kit.pictures import gallery
from ..kit.results import Results, outcome_box, verdict
from ..kit.state import State
from ..view import View
from .controls import (
    SWAP_ACTION,
    further_controls,
    proposal_controls,
    roles_of,
    swap_button,
    swap_fighters,
    weapon_rule_controls,
)
from .defences import Defences
from .die import SignedDie, throw_face
from .pictures.damage_bars import damage_bars
from .pictures.dice_grid import ENTER_ACTION, dice_grid, enter_rolls

_ROLLS = (fields.A_ROLL, fields.B_ROLL)
_CLEAR_ACTION = "wuerfe-loeschen"
# These describe one fighter in one role. They wait until he has that role again.
_BOUND_TO_ROLE = (
    *(fields.DEFENCE, fields.THROWN, fields.IRON_SHAFT, fields.CHARGE, fields.DRIVEN_BACK),
    *(fields.ABWEHR_MADE, fields.AUSWEICHEN_MADE, fields.A_MODIFIER, fields.B_MODIFIER, *_ROLLS),
)


class ExchangeView(View[ExchangeAnswer]):
    main = (
        Group(A.side, Select(A.weapon), Stepper(A.skill), beside=swap_button),
        Group(B.side, Select(B.weapon), Stepper(B.skill), Select(B.shield), Stepper(B.au)),
        Defences(fields.DEFENCE),
    )
    dice = (
        SignedDie(fields.A_ROLL, label="Wurf des Angreifers"),
        SignedDie(fields.B_ROLL, label="Wurf des Verteidigers"),
    )
    folds = (
        Fold(
            "Mehr zum Angreifer",
            *(Select(A.shield), Select(A.armour), Stepper(A.ws), Stepper(A.wounds)),
            *(Stepper(A.in_), Stepper(A.au), Toggle(fields.THROWN), Toggle(fields.IRON_SHAFT)),
            *(Toggle(A.mounted), Stepper(fields.CHARGE), Toggle(A.helmet, wide=True)),
            Stepper(fields.A_MODIFIER, wide=True),
            *further_controls(A.all),
        ),
        Fold(
            "Mehr zum Verteidiger",
            *(Stepper(fields.ABWEHR_MADE), Stepper(fields.AUSWEICHEN_MADE)),
            *(Select(B.armour), Stepper(B.ws), Stepper(B.wounds), Stepper(B.in_)),
            *(Toggle(B.mounted), Toggle(B.helmet), Stepper(fields.B_MODIFIER, wide=True)),
            *further_controls(B.all),
        ),
        Fold(
            "Vorschläge",
            Group(A.side, *proposal_controls((*A.all, fields.DRIVEN_BACK))),
            Group(B.side, *proposal_controls(B.all)),
            weapon_rule_controls(fields.WEAPON_RULE, *proposal_controls([fields.DODGE_BONUS])),
        ),
        Fold("Auslegungen", *map(Chips, fields.READINGS)),
    )
    roles = roles_of(A, B)
    has_lookup_table = True

    def verdict(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        figure, defence = results.figure, defence_name(results.answer.exchange)
        values = (
            *(tag("small", "Angriff "), figure("a-wert")),
            *(tag("small", f" gegen {defence} "), figure("b-wert")),
        )
        return verdict(values, (figure("treffer"), " Treffer · ", figure("wunde"), " Wunde"))

    def outcome(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        answer, figure = results.answer, results.figure
        if not answer.outcome:
            if not form.setting.standalone:
                return None
            both = action_button(form, ROLL_ACTION, icon("die"), "Beide würfeln")
            return tag("div", both, class_="kr-pair")
        tones = {Outcome.HIT: "good", Outcome.COUNTER: "bad"}
        return outcome_box(
            tones.get(Outcome(str(answer.values["ausgang"])), "plain"),
            tag(
                "strong",
                (figure("ausgang", "span"), ": ", figure("a-ergebnis", "span")),
                (" gegen ", figure("b-ergebnis", "span")),
            ),
            answer.outcome,
            results.labelled("schaden", "folge"),
            tag(
                "div",
                action_button(form, ROLL_ACTION, icon("die"), "Beide würfeln"),
                action_button(form, _CLEAR_ACTION, "Würfe löschen"),
                class_="kr-pair",
            ),
        )

    def pictures(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        def draw() -> Child:
            return dice_grid(form, results.answer), damage_bars(form, results.answer.exchange)

        return results.rest(), gallery(form, draw)

    def act(self, state: State, action: str, argument: str) -> None:
        if action == ENTER_ACTION:
            enter_rolls(state, argument)
            return
        if action == SWAP_ACTION:
            swap_fighters(state, A, B, fields.WEAPON_RULE)
            for field in _BOUND_TO_ROLE:
                state.exchange(field.name, PRIVATE + field.name)
            return
        die = state.read().inputs[WUERFEL]
        for field in _ROLLS:
            if argument in ("", field.name):
                state.set(
                    field.name, str(roll_die(die, throw_face)) if action == ROLL_ACTION else ""
                )


VIEW = ExchangeView()
