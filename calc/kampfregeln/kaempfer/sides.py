"""An attack's two sides for those who have saved fighters: chips, and the values in one line."""

from collections.abc import Sequence

from ..calculators.german import dotted
from ..calculators.inputs.lifetimes import of_fighter
from ..ui.controls import Part
from ..ui.form import Form
from ..ui.html import Html, tag
from ..ui.layout import first_controls, grid
from .adapters import ADAPTERS
from .picker import CHIPS_PER_ROW, Picker


def side(form: Form, picker: Picker, parts: Sequence[Part], last_tapped: str) -> Html:
    """The line unfolds into the role's controls among `parts`."""
    role, chosen, calculator = picker.role, picker.chosen, form.state.calculator
    own = of_fighter(calculator, role.key)
    controls = [control for control in first_controls(*parts).values() if control.field in own]
    wrong = any(control.field in form.mistakes for control in controls)
    values = ADAPTERS[calculator.system].line(role, form.inputs, chosen=bool(chosen))
    line = dotted(chosen.fighter.name if chosen else "", *(() if wrong else values))
    summary = tag(
        "summary",
        tag("span", role.title, class_="kr-label"),
        " ",
        tag("span", line, class_="kr-result"),
    )
    starts_open = not chosen and len(picker.taken) <= CHIPS_PER_ROW
    fold = tag(
        "details",
        summary,
        grid(form, *controls),
        # Under a new id it is closed again, however the visitor had left it.
        id=form.id(f"{role.key}werte-{last_tapped}"),
        class_="kr-fold",
        open=wrong or starts_open,
        data_starts_open=starts_open,
    )
    return tag("div", picker.chips(form), fold, id=form.id(f"{role.key}seite"), class_="kr-side")
