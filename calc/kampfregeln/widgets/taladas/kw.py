"""The form and answer of `kw`."""

from ...calculators.answer import Answer
from ...calculators.readings import RUNDUNG
from ...calculators.taladas.kw import ATTACKER, FOUR_VALUES
from ...ui.amending import amending_link
from ...ui.controls import Chips, Stepper
from ...ui.form import Form
from ...ui.html import Child
from ...ui.layout import Fold
from ...ui.results import Results, verdict
from ..view import View
from .controls import FOUR_VALUES_ROLE


class KampfwurfView(View[Answer]):
    main = tuple(Stepper(field) for field in FOUR_VALUES)
    folds = (Fold("Auslegung", Chips(RUNDUNG)),)
    roles = (FOUR_VALUES_ROLE,)

    def verdict(self, form: Form, results: Results[Answer]) -> Child:
        params = {"kw-quelle": "werte", **form.parsed.params}
        onward = amending_link("Damit angreifen", form.setting.root, "treffer", params, ATTACKER)
        return verdict(("Dein KW ist ", results.figure("kw")), onward)


VIEW = KampfwurfView()
