"""The form and answer of `werte`."""

from ...inputs.readings import SCHWER
from ...rules.reka.duel import objection_to_duel
from ...ui.controls import Select, Stepper, further_controls, proposal_controls
from ...ui.form import Form, Placement
from ...ui.html import Child, Html, tag
from ...ui.layout import Fold, readings_fold
from ...ui.state import FormState
from ..answer import Answer
from ..onward_links import partial_link
from ..results import Results, verdict
from ..schlagabtausch.controls import ShieldSelect, finished_row, roles_of
from ..view import View
from .calculator import FIGHTER, PER_WOUND

_VALUES = ("of", "df", "au", "in", "sp", "ws")
# Each link's label, with the calculator that it leads to and the role that the fighter takes there.
_ONWARD_LINKS = {
    "Damit angreifen": ("schlagabtausch", "a-"),
    "Damit verteidigen": ("schlagabtausch", "b-"),
    "Zum Duell": ("duell", "a-"),
    "Zum Waffenvergleich": ("vergleich", "a-"),
}


class ValuesView(View[Answer]):
    """The view of `werte`, whose answer links on to the other ReKa calculators."""

    main = (
        Select(FIGHTER.weapon),
        Stepper(FIGHTER.skill),
        ShieldSelect(FIGHTER.shield),
        Select(FIGHTER.armour),
        Stepper(FIGHTER.in_),
        Stepper(FIGHTER.au),
        finished_row(FIGHTER),
    )
    folds = (
        Fold(
            "Wunden, Helm und Pferd",
            Stepper(FIGHTER.ws),
            Stepper(FIGHTER.wounds),
            *further_controls(FIGHTER.all),
        ),
        Fold("Vorschläge", *proposal_controls(FIGHTER.all)),
        readings_fold(SCHWER, PER_WOUND),
    )
    roles = roles_of(FIGHTER)

    def verdict(self, form: Form, results: Results[Answer]) -> Child:
        values = [tag("div", tag("dt", key.upper()), results.figure(key, "dd")) for key in _VALUES]
        return tag("dl", values, class_="kr-values")

    def point(self, form: Form, results: Results[Answer]) -> Child:
        """Draw the steps in an example that is about the IN."""
        if not form.in_focus(FIGHTER.in_):
            return None
        figure = results.figure
        steps = "Läuft ", figure("laufen"), ", rennt ", figure("rennen"), " Schritte"
        return verdict(steps, ("Für die Reihenfolge gilt IN ", figure("in"), "."))

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        """Take in an input. A shield that arrives for a two-handed weapon resets the weapon.

        Only a link can bring such a shield, and then the shield is what the visitor wants to see.
        """
        state.set(name, text)
        if name == FIGHTER.shield.name and FIGHTER.shield in state.read().overruled:
            state.forget(FIGHTER.weapon)

    def findings(self, form: Form, results: Results[Answer]) -> Child:
        targets = dict(_ONWARD_LINKS)
        if objection_to_duel(form.inputs[FIGHTER.weapon]):
            del targets["Zum Duell"]
        links = [_onward_link(form, label, *target) for label, target in targets.items()]
        return tag("div", links, class_="kr-onward")


def _onward_link(form: Form, label: str, name: str, role: str) -> Html:
    """Draw a link that takes this fighter into a role of the calculator `name`."""
    own = {field.name for field in FIGHTER.all}
    params = {(role + n if n in own else n): text for n, text in form.parsed.params.items()}
    return partial_link(
        label, form.placement.root, name, params, role, form.state.pinned, class_="kr-button"
    )


VIEW = ValuesView()
