"""The form and answer of `kw`."""

from ...inputs.readings import RUNDUNG
from ...inputs.taladas.fighter import ATTACKER, FOUR_VALUES
from ...ui.controls import Stepper
from ...ui.form import Form
from ...ui.html import Child
from ...ui.layout import readings_fold
from ...ui.roles import Role
from ..answer import Answer
from ..onward_links import partial_link
from ..results import Results, verdict
from ..view import View

FOUR_VALUES_ROLE = Role(ATTACKER, "Kämpfer")


class KampfwurfView(View[Answer]):
    """The view of `kw`, whose answer links on to `treffer`."""

    main = tuple(Stepper(field) for field in FOUR_VALUES)
    folds = (readings_fold(RUNDUNG),)
    roles = (FOUR_VALUES_ROLE,)

    def verdict(self, form: Form, results: Results[Answer]) -> Child:
        params = {"kw-quelle": "werte", **form.parsed.params}
        onward = partial_link(
            "Damit angreifen", form.placement.root, "treffer", params, ATTACKER, form.state.pinned
        )
        return verdict(("Dein KW ist ", results.figure("kw")), onward)


VIEW = KampfwurfView()
