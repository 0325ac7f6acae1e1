"""Controls that the ReKa calculators and a ReKa turn at the Spieltisch share."""

from dataclasses import replace

from ... import german
from ...inputs.reka.attack import FightFields, exchange_of
from ...inputs.reka.fighter import FINISHED_HINT, FighterFields
from ...rules.reka import Advantage, Exchange, Outcome
from ...ui.buttons import QUIET, action_button
from ...ui.controls import Chips, FormPart, Select, self_contained
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.icons import icon
from ...ui.layout import ControlGroup, OptionalRow
from ...ui.roles import Role, swap_roles
from ...ui.state import FormState
from .text import hit_and_wound

SWAP_ACTION = "tauschen"


@self_contained
class ShieldSelect(Select):
    """The choice of a shield, whose label says why while it is locked."""

    explains_lock = True

    def caption(self, form: Form) -> Child:
        return super().caption(form), tag("small", " (keine Hand frei)", class_="kr-barred")


def roles_of(*fighters: FighterFields) -> tuple[Role, ...]:
    """Return a role for each fighter. A role is a place that a saved fighter can take."""
    return tuple(
        Role(fighter.prefix, fighter.side or "Kämpfer", weapons_apart=True) for fighter in fighters
    )


def finished_row(fighter: FighterFields) -> FormPart:
    """Return the inputs for a fighter's finished OF, DF and SP."""
    return OptionalRow(FINISHED_HINT, fighter.armed.worked_out)


def weapon_rule_controls(fight: FightFields, *more: FormPart) -> FormPart:
    """Return the controls for relative weapons (V4), and `more` that concern both fighters."""
    return ControlGroup(
        "Für beide",
        Chips(fight.relative),
        Select(fight.advantage, wide=True),
        *more,
    )


def swap_button(form: Form, label: str = "Rollen tauschen") -> Html:
    return action_button(form, SWAP_ACTION, icon("swap"), label, class_=QUIET)


def swap_fighters(state: FormState, a: FighterFields, b: FighterFields, fight: FightFields) -> None:
    """Swap the two fighters in the form. The weapon advantage stays with the one who had it."""
    advantage: Advantage = state.read().inputs[fight.advantage]
    swap_roles(state, a.prefix, b.prefix)
    if advantage.mirrored is not advantage:
        state.set(fight.advantage.name, advantage.mirrored.value)


class Defences(Chips):
    """Abwehr and Ausweichen side by side, each with what it risks."""

    explains_lock = True

    def exchange(self, form: Form) -> Exchange:
        """Return the exchange to judge. The Spieltisch overrides this with that of its fight."""
        return exchange_of(form.inputs)

    def draw(self, form: Form) -> Child:
        exchange = self.exchange(form)
        cards = []
        for option in self.options(form):
            chosen = option.value is form.inputs[self.field]
            barred = self.field in form.parsed.locked and not chosen
            value, risks = None, None
            if form.answerable and not barred:
                same = exchange.defence is option.value
                value, risks = _value_and_risks(
                    exchange if same else replace(exchange, defence=option.value)
                )
            content = (
                tag("span", option.label, " ", tag("b", value, class_="kr-result")),
                tag("span", risks, class_="kr-risks kr-result"),
                # The style sheet shows this on a disabled card, so that it needs no Python.
                tag("small", " nicht gegen Fernangriffe", class_="kr-barred"),
            )
            cards.append(self.chip(form, option.id, content, chosen, disabled=barred))
        return tag("div", self.radio_group(form, cards), class_="kr-defences")


def _value_and_risks(exchange: Exchange) -> tuple[str, Child]:
    """Return the defender's value, and lines with the chances of a hit, a wound and a counter."""
    odds = exchange.odds
    risks = hit_and_wound(odds)
    if exchange.can_counter:
        risks["Konter"] = german.percent(odds.chance(Outcome.COUNTER))
    lines = [tag("small", f" {what} ", tag("b", risk)) for what, risk in risks.items()]
    return german.number(exchange.guard.total), lines
