"""The form and answer of `schlagabtausch`."""

from dataclasses import replace

from ...calculators import german
from ...calculators import schlagabtausch as fields
from ...calculators.readings import GLEICHSTAND, MEHRFACH, SCHWER, WUERFEL
from ...calculators.schlagabtausch import A, B, ExchangeAnswer, exchange_of
from ...calculators.schlagabtausch_text import defence_name
from ...rules.reka import Exchange, Outcome
from ...rules.reka.die import roll_die
from ..controls import Chips, Select, Stepper, Toggle, action_button
from ..dice_controls import ROLL_ACTION, SignedDie, throw_face
from ..fighter_controls import (
    SWAP_ACTION,
    exchange_texts,
    proposal_controls,
    swap_button,
    swap_fighters,
    weapon_rule_controls,
)
from ..form import Form
from ..html import Child, tag
from ..icons import icon
from ..layout import Fold, Group
from ..pictures.damage_bars import damage_bars
from ..pictures.dice_grid import ENTER_ACTION, dice_grid, enter_rolls
from ..pictures.frame import gallery
from ..results import Results, outcome_box, verdict
from ..state import PRIVATE, State
from ..view import View

_ROLLS = (fields.A_ROLL, fields.B_ROLL)
_CLEAR_ACTION = "wuerfe-loeschen"
# These describe one fighter in one role. They wait until he has that role again.
_BOUND_TO_ROLE = (
    *(fields.DEFENCE, fields.THROWN, fields.IRON_SHAFT, fields.CHARGE, fields.DRIVEN_BACK),
    *(fields.ABWEHR_MADE, fields.AUSWEICHEN_MADE, fields.A_MODIFIER, fields.B_MODIFIER, *_ROLLS),
)


class Defences(Chips):
    """Abwehr and Ausweichen side by side, each with what it risks."""

    def exchange(self, form: Form) -> Exchange:
        return exchange_of(form.inputs)

    def draw(self, form: Form) -> Child:
        exchange = self.exchange(form)
        cards = []
        for option in self.options(form):
            chosen = option.value is form.inputs[self.field]
            barred = self.field in form.reading.locked and not chosen
            value, risks = None, None
            if form.answerable and not barred:
                same = exchange.defence is option.value
                value, risks = _prospects(
                    exchange if same else replace(exchange, defence=option.value)
                )
            content = (
                tag("span", option.label, " ", tag("b", value, class_="kr-result")),
                tag("span", risks, class_="kr-risks kr-result"),
            )
            cards.append(self.chip(form, option.id, content, chosen, disabled=barred))
        return tag("div", self.radio_group(form, cards), class_="kr-defences")


def _prospects(exchange: Exchange) -> tuple[str, Child]:
    odds = exchange.odds
    risks = {
        "getroffen": german.percent(odds.chance(Outcome.HIT)),
        "verwundet": german.percent(odds.wound()),
        "Konter": german.percent(odds.chance(Outcome.COUNTER)),
    }
    lines = [tag("small", f" {what} ", tag("b", risk)) for what, risk in risks.items()]
    return german.number(exchange.guard.total), lines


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
        ),
        Fold(
            "Mehr zum Verteidiger",
            *(Stepper(fields.ABWEHR_MADE), Stepper(fields.AUSWEICHEN_MADE)),
            *(Select(B.armour), Stepper(B.ws), Stepper(B.wounds), Stepper(B.in_)),
            *(Toggle(B.mounted), Toggle(B.helmet), Stepper(fields.B_MODIFIER, wide=True)),
        ),
        Fold(
            "Vorschläge",
            Group(
                A.side,
                *proposal_controls(A),
                Stepper(fields.DRIVEN_BACK, label="Ausweichen in der Vorrunde (V3)", wide=True),
            ),
            Group(B.side, *proposal_controls(B)),
            weapon_rule_controls(
                fields.WEAPON_RULE,
                Toggle(fields.DODGE_BONUS, label="Ausweichbonus (V3)", wide=True),
            ),
        ),
        Fold("Auslegungen", *map(Chips, (WUERFEL, GLEICHSTAND, MEHRFACH, SCHWER))),
    )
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
                exchange_texts(state, field.name, PRIVATE + field.name)
            return
        die = state.read().inputs[WUERFEL]
        for field in _ROLLS:
            if argument in ("", field.name):
                state.set(
                    field.name, str(roll_die(die, throw_face)) if action == ROLL_ACTION else ""
                )


VIEW = ExchangeView()
