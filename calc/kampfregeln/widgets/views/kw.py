"""The form and answer of `kw`."""

from ...calculators.answer import Answer
from ...calculators.kw import FOUR_VALUES
from ...calculators.links import page_of, write_query
from ...calculators.readings import RUNDUNG
from ..controls import Chips, Stepper
from ..form import Form
from ..html import Child, tag
from ..layout import Fold
from ..results import Results, verdict
from ..view import View


class KampfwurfView(View[Answer]):
    main = tuple(Stepper(field) for field in FOUR_VALUES)
    folds = (Fold("Auslegung", Chips(RUNDUNG)),)

    def verdict(self, form: Form, results: Results[Answer]) -> Child:
        query = write_query({"kw-quelle": "werte", **form.reading.params})
        onward = tag("a", "Damit angreifen", href=form.setting.root + page_of("treffer") + query)
        return verdict(("Dein KW ist ", results.figure("kw")), onward)


VIEW = KampfwurfView()
