"""Draws the markup that all generated tables share."""

from collections.abc import Iterable, Mapping, Sequence

from ....calculators import calculator
from ....calculators.onward_links import partial_link
from ....inputs.reader import read_strictly
from ....ui.html import Child, Html, tag

SORTABLE = "kampf-tabelle"


def spaced(children: Iterable[Child]) -> list[Child]:
    """Put a space after each child, so that cells do not run together when read as plain text."""
    return [[child, " "] for child in children]


def table(
    label: str, headings: Sequence[Child], rows: Iterable[Sequence[Child]], *, numeric: bool = True
) -> Html:
    """Draw a plain table whose first column names the row. `numeric` aligns the others right."""
    return tag(
        "table",
        tag("thead", tag("tr", spaced(tag("th", text, scope="col") for text in headings))),
        tag("tbody", (_row(*row) for row in rows)),
        class_="kr-table kr-table--numeric" if numeric else "kr-table",
        aria_label=label,
    )


def tight(grid: Html) -> Html:
    """Give less padding to a table whose columns would not fit the narrowest phone otherwise."""
    return tag("div", grid, class_="kr-scroller kr-tight")


def calculator_link(text: Child, root: str, name: str, params: Mapping[str, str]) -> Html:
    """Draw a link that sets these parameters in a calculator and keeps its other inputs."""
    # A row with a wrong parameter fails the build.
    read_strictly(calculator(name), params)
    return partial_link(text, root, name, params, class_="kr-table__open")


def _row(name: Child, *cells: Child) -> Html:
    return tag("tr", spaced([tag("th", name, scope="row"), *(tag("td", cell) for cell in cells)]))
