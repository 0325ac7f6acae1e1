"""The pictures of a `gefecht`: each group's risk, the heroes left, and where the fight tips."""

from collections.abc import Iterator
from typing import Any

from ...inputs.kinds import Option
from ...ui.buttons import QUIET, action_button
from ...ui.controls import Chips
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.icons import icon
from ...ui.pictures import drawing, percent_of_width, picture, remark
from ..results import Results
from .answer import GefechtAnswer, StaffelTable
from .estimates import EstimatedChance
from .fields import VARIED, A, B
from .staffel import StaffelRow

RESIZE_ACTION = "anzahl"

# The column chart's baseline and tallest column, in pixels.
_BASE, _TALLEST = 104, 84
# A label within this share of the width from either end would stick out if it were centred.
_EDGE = 0.1
# With more columns than these, only the tallest shows its chance, and only every other its number.
_MOST_CHANCES, _MOST_NUMBERS = 6, 16
_CLOSE_BUTTON = tag(
    "button",
    "Schließen",
    type="button",
    class_=QUIET,
    data_clear=VARIED.name,
    value=VARIED.default_text,
)


def _bar(share: EstimatedChance, *, halved: bool = False) -> Html:
    """Draw a chance as a horizontal bar. A `halved` one has a line at 50 %."""
    return tag(
        "svg",
        tag("rect", width="100%", height="100%", data_look="empty"),
        tag("rect", width=percent_of_width(float(share.seen)), height="100%", data_look="solid"),
        tag("line", x1="50%", x2="50%", y1="-35%", y2="135%") if halved else None,
        aria_hidden="true",
    )


def risks(form: Form, results: Results[GefechtAnswer]) -> Html:
    """Draw a table of how often a single fighter of each group falls."""
    rows = [
        tag(
            "tr",
            tag(
                "th",
                icon("hero" if risk.is_hero else "foe"),
                tag("span", "Held: " if risk.is_hero else "Gegner: ", class_="kr-spoken"),
                risk.label,
                scope="row",
            ),
            tag("td", tag("span", _bar(risk.falls), results.figure(risk.key))),
        )
        for risk in results.answer.risks
    ]
    table = tag("table", tag("tbody", rows), class_="kr-chances kr-chances--bars")
    meaning = remark("So oft scheidet ein einzelner Kämpfer der Gruppe aus.")
    return picture(form, "risiko", "Wer fällt?", table, meaning)


def heroes_left(form: Form, shares: tuple[EstimatedChance, ...]) -> Html:
    """Draw a column chart of how many heroes stand at the end."""
    chances = "; ".join(f"{count}: {share}" for count, share in enumerate(shares))
    chart = drawing(
        _BASE + 20,
        f"Wie viele Helden am Ende stehen, und mit welcher Chance. {chances}.",
        tag("g", _columns(shares), text_anchor="middle"),
        tag("line", x1=0, x2="100%", y1=_BASE, y2=_BASE),
    )
    return picture(form, "helden", "Wie viele Helden stehen am Ende?", chart)


def _columns(shares: tuple[EstimatedChance, ...]) -> Iterator[Html]:
    """Yield a column for each number of heroes, with the labels that there is room for."""
    tallest, width = max(shares), 1 / len(shares)
    for count, share in enumerate(shares):
        height, middle = (
            round(_TALLEST * share.seen / tallest.seen),
            percent_of_width((count + 0.5) * width),
        )
        yield tag(
            "rect",
            x=percent_of_width((count + 0.15) * width),
            y=_BASE - height,
            width=percent_of_width(0.7 * width),
            height=height,
            data_look="solid" if count else "fatal",
        )
        if len(shares) <= _MOST_NUMBERS or count % 2 == 0:
            yield tag("text", count, x=middle, y=_BASE + 15)
        top = _BASE - height - 5
        if len(shares) <= _MOST_CHANCES:
            yield tag("text", str(share), x=middle, y=top, class_="kr-strong")
        elif count == shares.index(tallest):
            place, anchor = (count + 0.5) * width, None
            if not _EDGE < place < 1 - _EDGE:
                place, anchor = (
                    (count * width, "start") if place < 0.5 else ((count + 1) * width, "end")
                )
            yield tag(
                "text",
                str(share),
                x=percent_of_width(place),
                y=top,
                text_anchor=anchor,
                class_="kr-strong",
            )


class VariedGroup(Chips):
    """Chips that choose the group whose size the Staffel varies. The foes come first."""

    def options(self, form: Form) -> tuple[Option[Any], ...]:
        slots = (slot for side in (B, A) for slot in side.taken(form.inputs))
        return tuple(Option(slot.key, slot, slot.called(form.inputs)) for slot in slots)

    def draw(self, form: Form) -> Child:
        return tag("div", super().draw(form), class_="kr-chips--wrapping")


def staffel_table(form: Form, results: Results[GefechtAnswer]) -> Child:
    """Draw the heroes' chances for each size of the varied group, if one is chosen."""
    table = results.answer.staffel_table
    if not table:
        return None
    headings = (
        tag("th", text, scope="col") for text in ("Anzahl", "Die Helden siegen", "Kein Held fällt")
    )
    rows = [_staffel_row(form, results, table, row) for row in table.staffel_rows]
    return picture(
        form,
        "staffel",
        f"{table.name}: {table.verdict or 'Wird berechnet …'}",
        tag(
            "table",
            tag("thead", tag("tr", headings)),
            tag("tbody", rows),
            class_="kr-chances kr-chances--bars kr-gefecht__staffel",
        ),
        tag(
            "div",
            remark("Tippe eine Anzahl an, um sie zu übernehmen."),
            _CLOSE_BUTTON,
            class_="kr-heading",
        ),
    )


def _staffel_row(
    form: Form, results: Results[GefechtAnswer], table: StaffelTable, row: StaffelRow
) -> Html:
    """Draw one row of the Staffel, with a button that gives the group this size."""
    size, rows = row.size, table.staffel_rows
    choice: Child = "ohne"
    if size:
        choice = action_button(
            form,
            RESIZE_ACTION,
            size,
            argument=f"{table.slot.key}/{size}",
            class_="kr-chip",
            aria_pressed=str(size == table.size).lower(),
        )
    return tag(
        "tr",
        tag("th", choice, scope="row"),
        tag(
            "td",
            tag("span", _bar(row.wins, halved=True), results.figure(f"a-sieg-bei-{size}")),
        ),
        tag("td", results.figure(f"a-ohne-verluste-bei-{size}")),
        id=form.id(f"staffel-{size}"),
        data_after_gap=row is not rows[0] and all(each.size != size - 1 for each in rows),
    )
