"""Makes each piece of equipment a search entry of its own, with its numbers as the text."""

from collections.abc import Iterator

from ...hausregeln.gear import search_text, search_topics
from ...rules.reka import ARMOUR, SHIELDS, WEAPONS
from ...ui.places import RULE_PAGES
from .entry import IndexEntry

# What players call a weapon without naming it exactly.
_KINDS = "Waffe", "Schwert", "Axt", "Speer", "Messer", "Bogen"
# Where each system says what damage a weapon deals.
_WEAPON_DAMAGE = "reka/ausruestung/#waffen", "reka/verteidigung/#r6", "taladas/#luecken"


def entries() -> Iterator[IndexEntry]:
    """Yield an entry for each item of R10, which leads to the item's table row."""
    for item in (WEAPONS | SHIELDS | ARMOUR).values():
        yield IndexEntry(
            RULE_PAGES["R10"],
            item.id,
            title=f"{item.name} ({item.latin})" if item.latin else item.name,
            page_title="Ausrüstung",
            system="reka",
            text=search_text(item),
            names=[name for name in (item.name, item.latin, item.id) if name],
            stressed=search_topics(item),
        )


def add_damage_questions(found: list[IndexEntry]) -> None:
    """Let a question about the damage of some kind of weapon find where each system answers it."""
    for entry in found:
        if entry.url in _WEAPON_DAMAGE:
            entry.questions += [f"Schaden {kind}" for kind in _KINDS]
