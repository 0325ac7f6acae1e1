"""The editor's controls for a piece of a group's own equipment."""

from ...storage.schemas.base import NAME
from ...storage.schemas.item import ITEM_NUMBERS, ITEM_TRAITS, SLOT
from ...ui.controls import Chips, FormPart, NameText, Stepper, Toggle

_LABELS = {
    "of": "Angriff (OF)",
    "df": "Abwehr (DF)",
    "in": "Initiative (IN)",
    "au": "Ausweichen (AU)",
    "sp": "Schadenspunkte (SP)",
    "ws": "Wundschwelle (WS)",
}


def item_parts(*, is_new: bool) -> tuple[FormPart, ...]:
    """Return an item's controls.

    Only a new item offers its slot: a weapon cannot become a shield while fighters hold it.
    """
    return (
        NameText(NAME),
        *[Chips(SLOT)] * is_new,
        *(Stepper(field, label=_LABELS[key]) for key, field in ITEM_NUMBERS.items()),
        *map(Toggle, ITEM_TRAITS.values()),
    )
