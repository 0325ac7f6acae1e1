"""The form and answer of `werte`."""

from ...inputs.readings import SCHWER
from ...rules.reka.duel import objection_to_duel
from ...ui.controls import Chips, Select, Stepper, further_controls, proposal_controls
from ...ui.form import Form, Placement
from ...ui.html import Child, Html, tag
from ...ui.layout import Fold
from ...ui.state import FormState
from ..answer import Answer
from ..onward_links import partial_link
from ..results import Results
from ..schlagabtausch.controls import roles_of
from ..view import View
from .calculator import FIGHTER

_VALUES = ("of", "df", "au", "in", "sp", "ws")
_ONWARD = {
    "Damit angreifen": ("schlagabtausch", "a-"),
    "Damit verteidigen": ("schlagabtausch", "b-"),
    "Zum Duell": ("duell", "a-"),
    "Zum Waffenvergleich": ("vergleich", "a-"),
}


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

    def brief(self, form: Form, results: Results[Answer]) -> Child:
        if not form.in_focus(FIGHTER.in_):
            return None
        return "Schritte: laufen ", results.figure("laufen"), ", rennen ", results.figure("rennen")

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        """Only a link can bring a shield to a two-handed weapon, and then the shield is meant."""
        state.set(name, text)
        if name == FIGHTER.shield.name and FIGHTER.shield in state.read().overruled:
            state.forget(FIGHTER.weapon)

    def findings(self, form: Form, results: Results[Answer]) -> Child:
        ways = dict(_ONWARD)
        if objection_to_duel(form.inputs[FIGHTER.weapon]):
            del ways["Zum Duell"]
        links = [_onward(form, label, *way) for label, way in ways.items()]
        return tag("div", links, class_="kr-onward")


def _onward(form: Form, label: str, name: str, role: str) -> Html:
    own = {field.name for field in FIGHTER.all}
    params = {(role + n if n in own else n): text for n, text in form.parsed.params.items()}
    return partial_link(label, form.placement.root, name, params, role, class_="kr-button")


VIEW = ValuesView()
