"""Draws R10's equipment as sortable tables whose rows open in the `werte` calculator."""

from ....hausregeln import gear
from ....hausregeln.gear import GearTable, commas
from ....hausregeln.links import new_item_link
from ....rules.reka import Item
from ....ui.html import Child, Html, tag
from ....ui.variants import own_part
from ..abbreviations import MEANINGS
from .layout import SORTABLE, calculator_link, spaced


def weapons(root: str) -> Html:
    return _table(gear.WEAPON_TABLE, "Waffen", "Waffe", root, add="Eigene Waffe")


def styles(root: str) -> Html:
    return _table(gear.STYLE_TABLE, "Waffenlose Stile", "Stil", root)


def shields(root: str) -> Html:
    return _table(gear.SHIELD_TABLE, "Schilde", "Schild", root, add="Eigenen Schild")


def armour(root: str) -> Html:
    return _table(gear.ARMOUR_TABLE, "Rüstungen", "Rüstung", root, add="Eigene Rüstung")


def _table(table: GearTable, label: str, kind: str, root: str, add: str = "") -> Html:
    """Draw a table, whose first column is headed `kind`.

    If it takes a group's own items, `add` names one on the link that makes it. The ARIA roles are
    spelled out because rows are laid out as grids, which costs a table its roles in some browsers.
    """
    columns = table.columns
    headings = [
        _heading(kind, data_sort="text"),
        *(_heading(tag("abbr", c, title=MEANINGS[c]), data_sort="number") for c in columns),
    ]
    if table.has_traits:
        headings.append(_heading("Merkmale", class_="kr-gear__traits"))
    rows = (table.row(item, _name(item, table.slot, root), item.id) for item in table.items)
    new = tag("a", f"+\u202f{add} anlegen", href=new_item_link(table.slot, root), class_="kr-add")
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
        (own_part(table.slot), new) if add else None,
        _legend(columns, any(item.ours for item in table.items)),
    )


def _heading(content: Child, **attributes: str) -> Html:
    return tag("th", content, scope="col", role="columnheader", **attributes)


def _name(item: Item, slot: str, root: str) -> Child:
    latin = [" ", tag("small", item.latin, lang="la")] if item.latin else None
    return calculator_link(item.name, root, "werte", {slot: item.id}), latin


def _legend(columns: list[str], with_ours: bool) -> Html:
    """Draw the legend that spells out a table's abbreviations, since phones cannot hover."""
    meanings = commas([tag("b", column), "\u00a0", MEANINGS[column]] for column in columns)
    ours = ". Merkmale mit * sind unsere Auslegung." if with_ours else None
    return tag("p", meanings, ours, class_="kr-table__key")
