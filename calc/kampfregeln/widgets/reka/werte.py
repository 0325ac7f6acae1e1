"""The form and answer of `werte`."""

from ...calculators.answer import Answer
from ...calculators.links import page_of, write_query
from ...calculators.readings import SCHWER
from ...calculators.reka.werte import FIGHTER
from ..kit.controls import Chips, Select, Stepper
from ..kit.form import Form
from ..kit.html import Child, tag
from ..kit.layout import Fold
from ..kit.results import Results
from ..view import View
from .controls import further_controls, proposal_controls, roles_of

_VALUES = ("of", "df", "au", "in", "sp", "ws")


class ValuesView(View[Answer]):
    main = (
        Select(FIGHTER.weapon),
        Stepper(FIGHTER.skill),
        Select(FIGHTER.shield),
        Select(FIGHTER.armour),
        Stepper(FIGHTER.in_),
        Stepper(FIGHTER.au),
    )
    folds = (
        Fold(
            "Wunden, Helm und Pferd",
            Stepper(FIGHTER.ws),
            Stepper(FIGHTER.wounds),
            *further_controls(FIGHTER.all),
        ),
        Fold("Vorschläge", *proposal_controls(FIGHTER.all)),
        Fold("Auslegung", Chips(SCHWER)),
    )
    roles = roles_of(FIGHTER)

    def verdict(self, form: Form, results: Results[Answer]) -> Child:
        values = [tag("div", tag("dt", key.upper()), results.figure(key, "dd")) for key in _VALUES]
        return tag("dl", values, class_="kr-values")

    def pictures(self, form: Form, results: Results[Answer]) -> Child:
        links = [
            tag("a", label, href=_exchange_link(form, prefix), class_="kr-button")
            for prefix, label in (("a-", "Damit angreifen"), ("b-", "Damit verteidigen"))
        ]
        return results.rest(), tag("div", links, class_="kr-pair")


def _exchange_link(form: Form, prefix: str) -> str:
    own = {field.name for field in FIGHTER.all}
    params = {(prefix + n if n in own else n): text for n, text in form.parsed.params.items()}
    params |= {n: text for n, text in form.state.own.items() if n in _EXCHANGE_READINGS}
    return form.setting.root + page_of("schlagabtausch") + write_query(params)


_EXCHANGE_READINGS = ("wuerfel", "gleichstand", "mehrfach")

VIEW = ValuesView()
