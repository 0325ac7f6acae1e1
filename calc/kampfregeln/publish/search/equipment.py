"""Each piece of equipment is an entry of its own, with its numbers as the text."""

from collections.abc import Iterator

from ...calculators.german import NBSP, signed
from ...rules.reka import ARMOUR, SHIELDS, WEAPONS
from ...widgets.places import RULE_PAGES
from ..markdown.tables.gear import COLUMNS, TRAITS
from .entry import Entry

# Other words for an item. The glossary would be the wrong place for them.
EVERYDAY_NAMES = {
    "pugio": ["Messer", "Stilett"],
    "breitaxt": ["Streitaxt", "Zweihandaxt", "Beil"],
    "kurze-axt": ["Wurfaxt", "Handaxt", "Beil"],
    "hasta": ["Lanze", "Spieß", "Pike"],
    "keule": ["Knüppel", "Streitkolben", "Hammer"],
    "arcus": ["Pfeil und Bogen"],
    "funda": ["Steinschleuder", "Zwille"],
    "hamata": ["Kettenpanzer", "Kettenrüstung"],
    "segmentata": ["Schienenpanzer", "Plattenrüstung"],
}


def entries() -> Iterator[Entry]:
    for item in (WEAPONS | SHIELDS | ARMOUR).values():
        shifts = [f"{name}{NBSP}{signed(of(item))}" for name, of in COLUMNS.items() if of(item)]
        traits = [text for trait, text in TRAITS.items() if item.has(trait)]
        names = [item.name, item.latin, item.id, *EVERYDAY_NAMES.get(item.id, [])]
        yield Entry(
            RULE_PAGES["R10"],
            item.id,
            title=f"{item.name} ({item.latin})" if item.latin else item.name,
            page_title="Ausrüstung",
            system="reka",
            text=", ".join(shifts + traits) or "Verändert keinen Wert.",
            names=[name for name in names if name],
        )
