"""Makes each piece of equipment a search entry of its own, with its numbers as the text."""

from collections.abc import Iterator

from ...german import NBSP, signed
from ...rules.reka import ARMOUR, SHIELDS, WEAPONS
from ...ui.places import RULE_PAGES
from ..markdown.tables.gear import COLUMNS, TRAITS
from .entry import IndexEntry

# What a player asks about when he means a column of the tables.
_ASKED_FOR = {
    "OF": "Angriff",
    "DF": "Abwehr",
    "IN": "Initiative",
    "AU": "Ausweichen",
    "SP": "Schaden",
    "WS": "Wundschwelle",
}
# What players call a weapon without naming it exactly.
_KINDS = "Waffe", "Schwert", "Axt", "Speer", "Messer", "Bogen"
# Where each system says what damage a weapon deals.
_WEAPON_DAMAGE = "reka/ausruestung/#waffen", "reka/verteidigung/#r6", "taladas/#luecken"


def entries() -> Iterator[IndexEntry]:
    """Yield an entry for each item of R10, which leads to the item's table row."""
    for item in (WEAPONS | SHIELDS | ARMOUR).values():
        shifts = [f"{name}{NBSP}{signed(of(item))}" for name, of in COLUMNS.items() if of(item)]
        stated = [text for trait, text in TRAITS.items() if trait in item.stated]
        ours = ", ".join(text for trait, text in TRAITS.items() if trait in item.ours)
        facts = ", ".join(shifts + stated) or "Verändert keinen Wert"
        yield IndexEntry(
            RULE_PAGES["R10"],
            item.id,
            title=f"{item.name} ({item.latin})" if item.latin else item.name,
            page_title="Ausrüstung",
            system="reka",
            text=f"{facts}. Auslegung: {ours}." if ours else f"{facts}.",
            names=[name for name in (item.name, item.latin, item.id) if name],
            stressed=[_ASKED_FOR[name] for name, of in COLUMNS.items() if of(item)],
        )


def add_damage_questions(found: list[IndexEntry]) -> None:
    """Let a question about the damage of some kind of weapon find where each system answers it."""
    for entry in found:
        if entry.url in _WEAPON_DAMAGE:
            entry.questions += [f"Schaden {kind}" for kind in _KINDS]
