"""The form and answer of `duell`."""

from dataclasses import replace

from ...calculators import german
from ...calculators.links import page_of, write_query
from ...calculators.reka import duell_fields as fields
from ...calculators.reka.duell import DuelAnswer, remembered
from ...calculators.reka.duell_fields import A, B, duel_of
from ...calculators.reka.duell_text import STALEMATE, rounds_word
from ...rules.reka import Exchange, Outcome
from ...rules.reka.duel import Side
from ...ui.controls import Chips, Select, Stepper
from ...ui.form import Form, Setting
from ...ui.html import Child, Html, tag
from ...ui.layout import Fold, Group
from ...ui.results import Results, verdict
from ...ui.state import State
from ..view import View
from .controls import roles_of, swap_button, swap_fighters
from .duell_controls import OPTIONAL_RULES, UNTIL, MeleeSelect, further_values
from .pictures.duell_course import course_key, course_table

_ON_AVERAGE = tag("span", "Ø", aria_hidden="true"), tag("span", "im Mittel", class_="kr-spoken")


class OwnDefence(Chips):
    """Abwehr and Ausweichen side by side, each with the chance to win that it gives."""

    def draw(self, form: Form) -> Child:
        duel, chips = duel_of(form.inputs, A.fighter(form.inputs)), []
        for option in self.options(form):
            wins = ""
            if form.answerable:
                odds = remembered(replace(duel, a_defence=option.value)).odds
                wins = f" Sieg {german.percent(odds.a_wins)}"
            content = tag("span", option.label), tag("small", wins, class_="kr-result")
            chips.append(self.chip(form, option.id, content, option.id == self.chosen(form)))
        return self.radio_group(form, chips)


def _swap_button(form: Form) -> Html:
    return swap_button(form, "Seiten tauschen")


class DuelView(View[DuelAnswer]):
    main = (
        Group(
            A.side,
            *(MeleeSelect(A.weapon, wide=True), Select(A.shield), Stepper(A.skill)),
            OwnDefence(fields.A_DEFENCE),
            beside=_swap_button,
        ),
        Group(B.side, MeleeSelect(B.weapon, wide=True), Select(B.shield), Stepper(B.skill)),
        Group("Ende des Kampfes", UNTIL),
    )
    folds = (
        Fold("Mehr zu dir", *further_values(A)),
        Fold("Mehr zum Gegner", Chips(fields.B_DEFENCE), *further_values(B)),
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

    def act(self, state: State, setting: Setting, action: str, argument: str) -> None:
        swap_fighters(state, A, B, fields.WEAPON_RULE)


def _first_attacks(form: Form, openings: tuple[Exchange, Exchange]) -> Html:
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
    """This side's first attack in `schlagabtausch`, where `a` is always the attacker."""
    params = dict(form.parsed.params)
    if attacker is Side.B:
        other = {A.prefix: B.prefix, B.prefix: A.prefix}
        params = {other.get(name[:2], name[:2]) + name[2:]: text for name, text in params.items()}
        advantage = fields.WEAPON_RULE.advantage
        if advantage.name in params:
            params[advantage.name] = advantage.kind.write(form.inputs[advantage].mirrored)
    for field in (fields.A_DEFENCE, fields.UNTIL):
        params.pop(field.name, None)
    return form.setting.root + page_of("schlagabtausch") + write_query(params)


VIEW = DuelView()
