"""The form and answer of `duell`. `vergleich` shares its controls."""

from dataclasses import replace

from ... import german
from ...inputs.errors import InputError
from ...inputs.fields import as_params
from ...inputs.reka.attack import HOUSE_NUMBERS, READINGS
from ...inputs.reka.fighter import FighterFields
from ...rules.reka import Exchange, Item, Outcome
from ...rules.reka.duel import Side, objection_to_duel
from ...ui.controls import (
    Chips,
    FormPart,
    Select,
    Stepper,
    Toggle,
    further_controls,
    plain_control,
    proposal_controls,
)
from ...ui.form import Form, Placement
from ...ui.html import Child, Html, tag
from ...ui.layout import ControlGroup, Fold, readings_fold
from ...ui.state import FormState
from ..links import link_to
from ..results import Results, verdict
from ..schlagabtausch.controls import (
    ShieldSelect,
    finished_row,
    roles_of,
    swap_button,
    swap_fighters,
    weapon_rule_controls,
)
from ..view import View
from .calculator import A_DEFENCE, B_DEFENCE, FIGHT, UNTIL, A, B, DuelAnswer, cached_duel, duel_of
from .picture import course_key, course_table
from .text import STALEMATE, rounds_word


class MeleeSelect(Select):
    """A list of weapons in which those that shoot are disabled, and say why."""

    def draw(self, form: Form) -> Child:
        chosen, options = self.chosen(form), []
        for option in self.options(form):
            barred = isinstance(option.value, Item) and bool(objection_to_duel(option.value))
            label = f"{option.label}: nur Fernkampf" if barred else option.label
            selected = option.id == chosen
            options.append(
                tag("option", label, value=option.id, selected=selected, disabled=barred)
            )
        select = tag("select", options, id=form.id(self.field.name), **self.attributes(form))
        return self.label_tag(form), select

    def chosen(self, form: Form) -> str:
        """Keep a refused weapon selected beside its message. A saved fighter may bring a bow."""
        if self.field not in form.mistakes:
            return super().chosen(form)
        try:
            return self.field.kind.write(self.field.read(form.text(self.field)))
        except InputError:
            return super().chosen(form)


def further_values(fighter: FighterFields) -> tuple[FormPart, ...]:
    """Return the controls for a fighter's values besides his weapon, shield and skill."""
    return (
        finished_row(fighter),
        *(Stepper(fighter.in_), Stepper(fighter.au), Select(fighter.armour), Stepper(fighter.ws)),
        *(Stepper(fighter.wounds, label="Wunden vorher"), Toggle(fighter.mounted)),
        Toggle(fighter.helmet, wide=True),
        *further_controls(fighter.all),
    )


UNTIL_CONTROL = Stepper(UNTIL, wide=True)
OPTIONAL_RULES = (
    Fold(
        "Vorschläge",
        ControlGroup(A.side, *proposal_controls(A.all)),
        ControlGroup(B.side, *proposal_controls(B.all)),
        weapon_rule_controls(FIGHT),
    ),
    readings_fold(*READINGS),
)

_ON_AVERAGE = tag("span", "Ø", aria_hidden="true"), tag("span", "im Mittel", class_="kr-spoken")


class OwnDefence(Chips):
    """Abwehr and Ausweichen side by side, each with the chance to win that it gives."""

    def draw(self, form: Form) -> Child:
        duel, chips = duel_of(form.inputs, A.fighter(form.inputs)), []
        for option in self.options(form):
            wins = ""
            if form.answerable:
                odds = cached_duel(replace(duel, a_defence=option.value)).odds
                wins = f" Sieg {german.percent(odds.a_wins)}"
            content = tag("span", option.label), tag("small", wins, class_="kr-result")
            chips.append(self.chip(form, option.id, content, option.id == self.chosen(form)))
        return self.radio_group(form, chips)


def _swap_button(form: Form) -> Html:
    return swap_button(form, "Seiten tauschen")


class DuelView(View[DuelAnswer]):
    """The view of `duell`. Its only action swaps the two sides."""

    main = (
        ControlGroup(
            A.side,
            *(MeleeSelect(A.weapon, wide=True), ShieldSelect(A.shield), Stepper(A.skill)),
            OwnDefence(A_DEFENCE),
            beside=_swap_button,
        ),
        ControlGroup(
            B.side, MeleeSelect(B.weapon, wide=True), ShieldSelect(B.shield), Stepper(B.skill)
        ),
        ControlGroup("Ende des Kampfes", UNTIL_CONTROL),
        *map(plain_control, FIGHT.further),
    )
    folds = (
        Fold("Mehr zu dir", *further_values(A)),
        Fold("Mehr zum Gegner", Chips(B_DEFENCE), *further_values(B)),
        *OPTIONAL_RULES,
    )
    roles = roles_of(A, B)

    def verdict(self, form: Form, results: Results[DuelAnswer]) -> Child:
        figure, odds = results.figure, results.answer.duel.odds
        if odds.endless == 1:
            return verdict("Kein Sieger", STALEMATE + ".")
        detail: list[Child] = ["Gegner ", figure("b-sieg")]
        if odds.mean_rounds is not None:
            rounds = figure("runden-mittel"), german.NBSP, rounds_word(odds.mean_rounds)
            detail += [" · ", _ON_AVERAGE, german.NBSP, rounds]
        return verdict(("Du siegst zu ", figure("a-sieg")), detail)

    def findings(self, form: Form, results: Results[DuelAnswer]) -> Child:
        answer = results.answer
        course = (course_table(answer.course), course_key()) if answer.course else None
        return course, _first_attacks(form, answer.duel.openings)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        swap_fighters(state, A, B, FIGHT)


def _first_attacks(form: Form, openings: tuple[Exchange, Exchange]) -> Html:
    """Draw a table of each side's first attack, with links to it in `schlagabtausch`."""
    headings = (tag("th", text, scope="col") for text in ("Treffer", "Wunde", "Wunde durch Konter"))
    rows = []
    for side, exchange in zip(Side, openings, strict=True):
        odds = exchange.odds
        chances = (odds.chance(Outcome.HIT), odds.wound(), odds.wound(Outcome.COUNTER))
        link = tag("a", (A, B)[side].side, href=_exchange_link(form, side))
        cells = (tag("td", german.percent(chance)) for chance in chances)
        rows.append(tag("tr", tag("th", link, scope="row"), cells))
    return tag(
        "table",
        tag("caption", "Ein einzelner Angriff", class_="kr-title"),
        tag("thead", tag("tr", tag("th", "Angreifer", scope="col"), headings)),
        tag("tbody", rows),
        class_="kr-attacks",
    )


def _exchange_link(form: Form, attacker: Side) -> str:
    """Return the link to this side's first attack in `schlagabtausch`, where `a` always attacks."""
    params = dict(form.parsed.params)
    if attacker is Side.B:
        other = {A.prefix: B.prefix, B.prefix: A.prefix}
        params = {other.get(name[:2], name[:2]) + name[2:]: text for name, text in params.items()}
        advantage = FIGHT.advantage
        if advantage.name in params:
            params[advantage.name] = advantage.kind.write(form.inputs[advantage].mirrored)
    for field in (A_DEFENCE, UNTIL):
        params.pop(field.name, None)
    # A house number that a duel does without, such as that for a broken shield, may count there.
    params |= as_params({number: form.inputs[number] for number in HOUSE_NUMBERS})
    return form.placement.root + link_to("schlagabtausch", params)


VIEW = DuelView()
