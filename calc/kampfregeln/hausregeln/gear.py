"""Draws an item, be it R10's or a group's, as a table's row and as a search result."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import NamedTuple

from ..german import NBSP, signed
from ..inputs.reka import own_items
from ..rules.reka import ARMOUR, SHIELDS, WEAPONS, Item, Trait
from ..ui.html import Child, Html, tag

COLUMNS: dict[str, Callable[[Item], int]] = {
    "OF": lambda item: item.of,
    "DF": lambda item: item.df,
    "IN": lambda item: item.in_,
    "AU": lambda item: item.au,
    "SP": lambda item: item.sp,
    "WS": lambda item: item.ws,
}
_TRAITS = dict(own_items.TRAITS.values())
# What a player asks about when he means a column.
_ASKED_FOR = {
    "OF": "Angriff",
    "DF": "Abwehr",
    "IN": "Initiative",
    "AU": "Ausweichen",
    "SP": "Schaden",
    "WS": "Wundschwelle",
}


class GearTable(NamedTuple):
    """The table of the items in `source` that are `unarmed`, or of those that are not.

    `slot` is the parameter of `werte` that takes such an item.
    """

    slot: str
    source: Mapping[str, Item]
    unarmed: bool = False

    @property
    def items(self) -> list[Item]:
        return [item for item in self.source.values() if item.has(Trait.UNARMED) == self.unarmed]

    @property
    def columns(self) -> list[str]:
        """The columns in which any of R10's items has a number."""
        return [name for name, shift in COLUMNS.items() if any(map(shift, self.items))]

    @property
    def has_traits(self) -> bool:
        return any(_traits(item.stated | item.ours) for item in self.items)

    def row(self, item: Item, name: Child, id_: str) -> Html:
        """Draw an item's row. A number that has no column here stands among its traits."""
        columns = self.columns
        cells = [tag("th", name, scope="row", role="rowheader", data_value=item.name)]
        for column in columns:
            shift = COLUMNS[column](item)
            zero = None if shift else "kr-gear__zero"
            cells.append(tag("td", signed(shift), role="cell", data_value=shift, class_=zero))
        more = [
            *(tag("span", text) for text in _shifts(item, COLUMNS.keys() - columns)),
            *(tag("span", text) for text in _traits(item.stated)),
            *(tag("span", f"{text}*", class_="kr-ours") for text in _traits(item.ours)),
        ]
        if more or self.has_traits:
            cells.append(tag("td", commas(more), role="cell", class_="kr-gear__traits"))
        # The spaces keep cells from running together when they are read as plain text.
        return tag("tr", [(cell, " ") for cell in cells], role="row", id=id_)


WEAPON_TABLE, STYLE_TABLE = GearTable("waffe", WEAPONS), GearTable("waffe", WEAPONS, unarmed=True)
SHIELD_TABLE, ARMOUR_TABLE = GearTable("schild", SHIELDS), GearTable("ruestung", ARMOUR)
# The tables that take a group's own items, by slot.
OPEN_TABLES = {table.slot: table for table in (WEAPON_TABLE, SHIELD_TABLE, ARMOUR_TABLE)}


def commas(children: Iterable[Child]) -> list[Child]:
    return [[", " if index else None, child] for index, child in enumerate(children)]


def search_text(item: Item) -> str:
    """Sum up an item's numbers and traits."""
    facts = ", ".join((*_shifts(item, COLUMNS), *_traits(item.stated))) or "Verändert keinen Wert"
    ours = ", ".join(_traits(item.ours))
    return f"{facts}. Auslegung: {ours}." if ours else f"{facts}."


def search_topics(item: Item) -> list[str]:
    """List the words with which a player asks about the values that the item changes."""
    return [_ASKED_FOR[name] for name, shift in COLUMNS.items() if shift(item)]


def _shifts(item: Item, columns: Container[str]) -> list[str]:
    shifts = ((name, shift(item)) for name, shift in COLUMNS.items() if name in columns)
    return [f"{name}{NBSP}{signed(number)}" for name, number in shifts if number]


def _traits(traits: Trait) -> list[str]:
    return [text for trait, text in _TRAITS.items() if trait in traits]
