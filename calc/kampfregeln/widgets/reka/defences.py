"""The choice of defence, in `schlagabtausch` and at the Spieltisch."""

from dataclasses import replace

from ...calculators import german
from ...calculators.reka.schlagabtausch_fields import exchange_of
from ...rules.reka import Exchange, Outcome
from ...ui.controls import Chips
from ...ui.form import Form
from ...ui.html import Child, tag


class Defences(Chips):
    """Abwehr and Ausweichen side by side, each with what it risks."""

    def exchange(self, form: Form) -> Exchange:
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
    }
    if exchange.can_counter:
        risks["Konter"] = german.percent(odds.chance(Outcome.COUNTER))
    lines = [tag("small", f" {what} ", tag("b", risk)) for what, risk in risks.items()]
    return german.number(exchange.guard.total), lines
