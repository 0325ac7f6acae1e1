"""A piece of a group's own equipment: its editor, and its values in one line."""

from ...calculators.reka.equipment import shifts
from ...calculators.reka.own_items import TRAITS
from ...saved.equipment import ITEM_NUMBERS, ITEM_TRAITS, SLOT, SavedItem
from ...saved.schema import NAME
from ...ui.controls import Chips, NameText, Part, Stepper, Toggle

_LABELS = {
    "of": "Angriff (OF)",
    "df": "Abwehr (DF)",
    "in": "Initiative (IN)",
    "au": "Ausweichen (AU)",
    "sp": "Schadenspunkte (SP)",
    "ws": "Wundschwelle (WS)",
}
ITEM_EDITOR: tuple[Part, ...] = (
    NameText(NAME),
    Chips(SLOT),
    *(Stepper(field, label=_LABELS[key]) for key, field in ITEM_NUMBERS.items()),
    *map(Toggle, ITEM_TRAITS.values()),
)


def item_gist(saved: SavedItem) -> tuple[str, ...]:
    traits = ", ".join(label for trait, label in TRAITS.values() if saved.item.has(trait))
    return SLOT.kind.show(saved.slot), shifts(saved.item), traits
