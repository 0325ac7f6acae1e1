"""Where the fight tips: the choice of a group, and the odds for fewer and more of it."""

from typing import Any

from ...calculators.gefecht.answer import Comparison, GefechtAnswer
from ...calculators.gefecht.fields import VARIED, A, B
from ...calculators.gefecht.staffel import Rung
from ...calculators.inputs.kinds import Option
from ...ui.controls import QUIET, Chips, action_button
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.pictures import picture, remark
from ...ui.results import Results
from .findings import bar

RESIZE_ACTION = "anzahl"
_CLOSE = tag(
    "button",
    "Schließen",
    type="button",
    class_=QUIET,
    data_clear=VARIED.name,
    value=VARIED.default_text,
)


class VariedGroup(Chips):
    def options(self, form: Form) -> tuple[Option[Any], ...]:
        slots = (slot for side in (B, A) for slot in side.taken(form.inputs))
        return tuple(Option(slot.key, slot, slot.called(form.inputs)) for slot in slots)

    def draw(self, form: Form) -> Child:
        return tag("div", super().draw(form), class_="kr-chips--wrapping")


def table(form: Form, results: Results[GefechtAnswer]) -> Child:
    comparison = results.answer.comparison
    if not comparison:
        return None
    headings = (
        tag("th", text, scope="col") for text in ("Anzahl", "Die Helden siegen", "Kein Held fällt")
    )
    rows = [_row(form, results, comparison, rung) for rung in comparison.rungs]
    return picture(
        form,
        "staffel",
        f"{comparison.name}: {comparison.verdict or 'Wird berechnet …'}",
        tag(
            "table",
            tag("thead", tag("tr", headings)),
            tag("tbody", rows),
            class_="kr-chances kr-chances--bars kr-gefecht__staffel",
        ),
        tag(
            "div",
            remark("Tippe eine Anzahl an, um sie zu übernehmen."),
            _CLOSE,
            class_="kr-heading",
        ),
    )


def _row(form: Form, results: Results[GefechtAnswer], comparison: Comparison, rung: Rung) -> Html:
    size, rungs = rung.size, comparison.rungs
    choice: Child = "ohne"
    if size:
        choice = action_button(
            form,
            RESIZE_ACTION,
            size,
            argument=f"{comparison.slot.key}/{size}",
            class_="kr-chip",
            aria_pressed=str(size == comparison.size).lower(),
        )
    return tag(
        "tr",
        tag("th", choice, scope="row"),
        tag("td", tag("span", bar(rung.wins, halved=True), results.figure(f"a-sieg-bei-{size}"))),
        tag("td", results.figure(f"a-ohne-verluste-bei-{size}")),
        id=form.id(f"staffel-{size}"),
        data_after_gap=rung is not rungs[0] and all(each.size != size - 1 for each in rungs),
    )
