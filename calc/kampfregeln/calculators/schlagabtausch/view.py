"""The form and answer of `schlagabtausch`."""

from ...german import NBSP
from ...inputs.readings import WUERFEL
from ...inputs.reka.attack import (
    A_MODIFIER,
    A_ROLL,
    ABWEHR_BEFORE,
    ABWEHR_MADE,
    AUSWEICHEN_MADE,
    B_MODIFIER,
    B_ROLL,
    CHARGE,
    DEFENCE,
    DODGE_BONUS,
    DRIVEN_BACK,
    FIGHT,
    IRON_SHAFT,
    READINGS,
    THROWN,
    A,
    B,
)
from ...rules.reka import Outcome
from ...ui.buttons import action_button
from ...ui.controls import (
    Chips,
    Select,
    Stepper,
    Toggle,
    further_controls,
    plain_control,
    proposal_controls,
)
from ...ui.dice import ROLL_ACTION
from ...ui.form import Form, Placement
from ...ui.html import Child, Html, tag
from ...ui.icons import icon
from ...ui.layout import ControlGroup, Fold
from ...ui.pictures import gallery
from ...ui.state import FormState
from ..results import Results, outcome_box, verdict
from ..view import View
from .calculator import ExchangeAnswer
from .controls import (
    SWAP_ACTION,
    Defences,
    roles_of,
    swap_button,
    swap_fighters,
    weapon_rule_controls,
)
from .dice import ROLLS, SignedDie, end_decided_rolls, enter_face, forget_other_dice, roll_for
from .pictures.damage_bars import damage_bars
from .pictures.dice_grid import ENTER_ACTION, dice_grid, enter_rolls
from .text import SHAFT_CUT, defence_name

# Players note these after an attack. Changing one clears that attack's dice, which would otherwise
# be judged anew under the new values.
_AFTERMATH = (A.wounds, B.wounds, ABWEHR_MADE, AUSWEICHEN_MADE)
_CLEAR_ACTION = "wuerfe-loeschen"
_THROW = Toggle(THROWN)


def headline(attack: Html, defence: str, guard: Html, hit: Html, wound: Html) -> Child:
    """Draw the verdict from its parts. The slide rule's markup is built with this too."""
    values = tag("small", "Angriff "), attack, tag("small", f" gegen {defence} "), guard
    return verdict(values, (hit, f"{NBSP}Treffer{NBSP}· ", wound, f"{NBSP}Wunde"))


def _throw_switch(form: Form) -> Html:
    """Draw the switch for throwing, which the style sheet shows only while the weapon allows it."""
    return tag("div", _THROW.render(form), class_="kr-throw")


class ExchangeView(View[ExchangeAnswer]):
    """The view of `schlagabtausch`. Its `edit` keeps the dice of different attacks apart."""

    sides = (
        ControlGroup(A.side, Select(A.weapon), Stepper(A.skill), beside=_throw_switch),
        ControlGroup(
            B.side,
            *(Select(B.weapon), Stepper(B.skill), Select(B.shield), Stepper(B.au)),
            beside=swap_button,
        ),
    )
    main = (Defences(DEFENCE), *map(plain_control, FIGHT.further))
    dice = (
        SignedDie(A_ROLL, label="Wurf des Angreifers"),
        SignedDie(B_ROLL, label="Wurf des Verteidigers"),
    )
    folds = (
        Fold(
            "Mehr zum Angreifer",
            *(Select(A.shield), Select(A.armour), Stepper(A.ws), Stepper(A.wounds)),
            *(Stepper(A.in_), Stepper(A.au), _THROW, Toggle(IRON_SHAFT)),
            *(Toggle(A.mounted), Stepper(CHARGE), Toggle(A.helmet, wide=True)),
            Stepper(A_MODIFIER, wide=True),
            *further_controls(A.all),
        ),
        Fold(
            "Mehr zum Verteidiger",
            *(Stepper(ABWEHR_MADE), Stepper(AUSWEICHEN_MADE)),
            *(Select(B.armour), Stepper(B.ws), Stepper(B.wounds), Stepper(B.in_)),
            *(Toggle(B.mounted), Toggle(B.helmet), Stepper(B_MODIFIER, wide=True)),
            *further_controls(B.all),
        ),
        Fold(
            "Vorschläge",
            ControlGroup(A.side, *proposal_controls((*A.all, DRIVEN_BACK, ABWEHR_BEFORE))),
            ControlGroup(B.side, *proposal_controls(B.all)),
            weapon_rule_controls(FIGHT, *proposal_controls([DODGE_BONUS])),
        ),
        Fold("Auslegungen", *map(Chips, READINGS)),
    )
    roles = roles_of(A, B)
    has_lookup_table = True

    def verdict(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        figure, defence = results.figure, defence_name(results.answer.exchange)
        return headline(
            figure("a-wert"), defence, figure("b-wert"), figure("treffer"), figure("wunde")
        )

    def between_sides(self, form: Form) -> Child:
        return tag("div", _throw_switch(form), swap_button(form), class_="kr-heading")

    def point(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        answer, figure = results.answer, results.figure
        if not answer.result:
            return None
        lead: list[Child] = [figure("ausgang", "span")]
        detail: list[Child] = [figure("a-ergebnis"), " gegen ", figure("b-ergebnis")]
        if not answer.figure("schaden").void:
            lead += ": ", figure("schaden", "span"), f"{NBSP}Schaden"
            detail += " · ", figure("folge")
        if answer.result.may_break_shield:
            lead.append(" oder Schildbruch")
        if answer.result.may_cut_shaft:
            lead.append(f": {SHAFT_CUT}")
        return verdict(lead, detail)

    def outcome(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        answer, figure = results.answer, results.figure
        if not answer.outcome:
            if not form.placement.standalone:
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

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        field = state.calculator.by_name.get(name)
        if field and field in ROLLS and text:
            enter_face(state, placement, field, text)
            return
        if field in _AFTERMATH:
            end_decided_rolls(state, placement)
        state.set(name, text)
        if field is WUERFEL:
            forget_other_dice(state)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        if action == ENTER_ACTION:
            enter_rolls(state, argument)
        elif action == SWAP_ACTION:
            swap_fighters(state, A, B, FIGHT)
        elif action == ROLL_ACTION:
            roll_for(state, placement, [field for field in ROLLS if argument in ("", field.name)])
        else:
            state.forget(*ROLLS)


VIEW = ExchangeView()
