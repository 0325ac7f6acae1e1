"""Draws R10's equipment as sortable tables whose rows open in the `werte` calculator."""

from collections.abc import Callable, Iterable

from ....german import signed
from ....inputs.reka import own_items
from ....rules.reka import ARMOUR, SHIELDS, WEAPONS, Item, Trait
from ....ui.html import Child, Html, tag
from ..abbreviations import MEANINGS
from .layout import SORTABLE, calculator_link, spaced

COLUMNS: dict[str, Callable[[Item], int]] = {
    "OF": lambda item: item.of,
    "DF": lambda item: item.df,
    "IN": lambda item: item.in_,
    "AU": lambda item: item.au,
    "SP": lambda item: item.sp,
    "WS": lambda item: item.ws,
}
TRAITS = dict(own_items.TRAITS.values())


def weapons(root: str) -> Html:
    armed = [item for item in WEAPONS.values() if not item.has(Trait.UNARMED)]
    return _table("Waffen", "Waffe", "waffe", armed, root)


def styles(root: str) -> Html:
    unarmed = [item for item in WEAPONS.values() if item.has(Trait.UNARMED)]
    return _table("Waffenlose Stile", "Stil", "waffe", unarmed, root)


def shields(root: str) -> Html:
    return _table("Schilde", "Schild", "schild", list(SHIELDS.values()), root)


def armour(root: str) -> Html:
    return _table("Rüstungen", "Rüstung", "ruestung", list(ARMOUR.values()), root)


def _table(label: str, kind: str, field: str, items: list[Item], root: str) -> Html:
    """Draw a table of these items, without the columns in which all of them have 0.

    `kind` heads the first column, and `field` is the parameter of `werte` that takes such an item.
    The ARIA roles are spelled out because rows are laid out as grids, which costs a table its roles
    in some browsers.
    """
    columns = [name for name, shift in COLUMNS.items() if any(map(shift, items))]
    headings = [
        _heading(kind, data_sort="text"),
        *(_heading(tag("abbr", c, title=MEANINGS[c]), data_sort="number") for c in columns),
    ]
    with_traits = any(map(_traits, items))
    if with_traits:
        headings.append(_heading("Merkmale", class_="kr-gear__traits"))
    rows = (_row(item, field, columns, with_traits, root) for item in items)
    return tag(
        SORTABLE,
        tag(
            "table",
            tag("thead", tag("tr", spaced(headings), role="row"), role="rowgroup"),
            tag("tbody", rows, role="rowgroup"),
            class_="kr-table kr-gear",
            data_columns=len(columns),
            role="table",
            aria_label=label,
        ),
        _legend(columns, any(item.ours for item in items)),
    )


def _heading(content: Child, **attributes: str) -> Html:
    return tag("th", content, scope="col", role="columnheader", **attributes)


def _row(item: Item, field: str, columns: list[str], with_traits: bool, root: str) -> Html:
    name = [
        calculator_link(item.name, root, "werte", {field: item.id}),
        [" ", tag("small", item.latin, lang="la")] if item.latin else None,
    ]
    cells = [tag("th", name, scope="row", role="rowheader", data_value=item.name)]
    for column in columns:
        shift = COLUMNS[column](item)
        zero = None if shift else "kr-gear__zero"
        cells.append(tag("td", signed(shift), role="cell", data_value=shift, class_=zero))
    if with_traits:
        cells.append(tag("td", _commas(_traits(item)), role="cell", class_="kr-gear__traits"))
    return tag("tr", spaced(cells), role="row", id=item.id)


def _traits(item: Item) -> list[Html]:
    """Draw an item's traits, with an asterisk on those that are our reading."""
    stated = [tag("span", text) for trait, text in TRAITS.items() if trait in item.stated]
    ours = [text for trait, text in TRAITS.items() if trait in item.ours]
    return stated + [tag("span", f"{text}*", class_="kr-ours") for text in ours]


def _commas(children: Iterable[Child]) -> list[Child]:
    return [[", " if index else None, child] for index, child in enumerate(children)]


def _legend(columns: list[str], with_ours: bool) -> Html:
    """Draw the legend that spells out a table's abbreviations, since phones cannot hover."""
    meanings = _commas([tag("b", column), "\u00a0", MEANINGS[column]] for column in columns)
    ours = ". Merkmale mit * sind unsere Auslegung." if with_ours else None
    return tag("p", meanings, ours, class_="kr-table__key")
