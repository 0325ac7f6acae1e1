"""The form and answer of `schlagabtausch`."""

from ...calculators.german import NBSP
from ...calculators.readings import WUERFEL
from ...calculators.reka import schlagabtausch_fields as fields
from ...calculators.reka.schlagabtausch import ExchangeAnswer
from ...calculators.reka.schlagabtausch_fields import A, B
from ...calculators.reka.schlagabtausch_text import defence_name
from ...rules.reka import Outcome
from ...ui.controls import (
    Chips,
    Select,
    Stepper,
    Toggle,
    action_button,
    further_controls,
    proposal_controls,
)
from ...ui.dice import ROLL_ACTION
from ...ui.form import Form, Setting
from ...ui.html import Child, Html, tag
from ...ui.icons import icon
from ...ui.layout import Fold, Group
from ...ui.pictures import gallery
from ...ui.results import Results, outcome_box, verdict
from ...ui.state import State
from ..view import View
from .controls import SWAP_ACTION, roles_of, swap_button, swap_fighters, weapon_rule_controls
from .defences import Defences
from .die import SignedDie, forget_other_dice
from .pictures.damage_bars import damage_bars
from .pictures.dice_grid import ENTER_ACTION, dice_grid, enter_rolls
from .rolls import ROLLS, end_decided_rolls, enter_face, roll_for

# What is noted after an attack. Its dice must not be judged anew under that.
_AFTERMATH = (A.wounds, B.wounds, fields.ABWEHR_MADE, fields.AUSWEICHEN_MADE)
_CLEAR_ACTION = "wuerfe-loeschen"
_THROW = Toggle(fields.THROWN)


def headline(attack: Html, defence: str, guard: Html, hit: Html, wound: Html) -> Child:
    values = tag("small", "Angriff "), attack, tag("small", f" gegen {defence} "), guard
    return verdict(values, (hit, f"{NBSP}Treffer{NBSP}· ", wound, f"{NBSP}Wunde"))


def _throw(form: Form) -> Html:
    """The style sheet shows it only while the weapon can be thrown."""
    return tag("div", _THROW.render(form), class_="kr-throw")


class ExchangeView(View[ExchangeAnswer]):
    sides = (
        Group(A.side, Select(A.weapon), Stepper(A.skill), beside=_throw),
        Group(
            B.side,
            *(Select(B.weapon), Stepper(B.skill), Select(B.shield), Stepper(B.au)),
            beside=swap_button,
        ),
    )
    main = (Defences(fields.DEFENCE),)
    dice = (
        SignedDie(fields.A_ROLL, label="Wurf des Angreifers"),
        SignedDie(fields.B_ROLL, label="Wurf des Verteidigers"),
    )
    folds = (
        Fold(
            "Mehr zum Angreifer",
            *(Select(A.shield), Select(A.armour), Stepper(A.ws), Stepper(A.wounds)),
            *(Stepper(A.in_), Stepper(A.au), _THROW, Toggle(fields.IRON_SHAFT)),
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
            Group(A.side, *proposal_controls((*A.all, fields.DRIVEN_BACK, fields.ABWEHR_BEFORE))),
            Group(B.side, *proposal_controls(B.all)),
            weapon_rule_controls(fields.WEAPON_RULE, *proposal_controls([fields.DODGE_BONUS])),
        ),
        Fold("Auslegungen", *map(Chips, fields.READINGS)),
    )
    roles = roles_of(A, B)
    has_lookup_table = True

    def verdict(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        figure, defence = results.figure, defence_name(results.answer.exchange)
        return headline(
            figure("a-wert"), defence, figure("b-wert"), figure("treffer"), figure("wunde")
        )

    def between_sides(self, form: Form) -> Child:
        return tag("div", _throw(form), swap_button(form), class_="kr-heading")

    def brief(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        answer, figure = results.answer, results.figure
        if not answer.outcome:
            return None
        totals = figure("a-ergebnis", "span"), " gegen ", figure("b-ergebnis", "span")
        what: list[Child] = [figure("ausgang", "span")]
        if not answer.figure("schaden").void:
            what += ", ", figure("schaden", "span"), f"{NBSP}Schaden, ", figure("folge", "span")
        return "Gewürfelt: ", totals, " – ", tag("b", what)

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

    def edit(self, state: State, setting: Setting, name: str, text: str) -> None:
        field = state.calculator.by_name.get(name)
        if field and field in ROLLS and text:
            enter_face(state, setting, field, text)
            return
        if field in _AFTERMATH:
            end_decided_rolls(state, setting)
        state.set(name, text)
        if field is WUERFEL:
            forget_other_dice(state)

    def act(self, state: State, setting: Setting, action: str, argument: str) -> None:
        if action == ENTER_ACTION:
            enter_rolls(state, argument)
        elif action == SWAP_ACTION:
            swap_fighters(state, A, B, fields.WEAPON_RULE)
        elif action == ROLL_ACTION:
            roll_for(state, setting, [field for field in ROLLS if argument in ("", field.name)])
        else:
            state.forget(*ROLLS)


VIEW = ExchangeView()
