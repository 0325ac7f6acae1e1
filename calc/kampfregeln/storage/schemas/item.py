"""The fields of an item: a saved piece of a group's own equipment. Only ReKa has any."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Any

from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import YES_NO, Choice, Option
from ...inputs.reka.equipment import BODY_ARMOUR, SHIELD, WEAPON, Equipment
from ...inputs.reka.own_items import NUMBERS, TRAITS, own_item
from ...rules.reka import Item, Trait
from .base import NAME, SavedSchema

_SLOTS: tuple[Option[Equipment[Any]], ...] = (
    Option("waffe", WEAPON, "Waffe"),
    Option("schild", SHIELD, "Schild"),
    Option("ruestung", BODY_ARMOUR, "Rüstung"),
)
SLOT = Field("art", "Art", Choice(_SLOTS), WEAPON, "R10")
ITEM_NUMBERS = {key: Field(key, key.upper(), kind, 0, "R10") for key, kind in NUMBERS.items()}
ITEM_TRAITS = {
    trait: Field(id_, label, YES_NO, False, "R10") for id_, (trait, label) in TRAITS.items()
}


class ItemSchema(SavedSchema):
    """An own weapon, shield or armour. `SLOT` says which of the three it is."""

    name = "ausruestung"
    system = "reka"
    fields = (NAME, SLOT, *ITEM_NUMBERS.values(), *ITEM_TRAITS.values())

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        if not inputs[SLOT].with_traits:
            yield from ITEM_TRAITS.values()

    def item(self, inputs: Inputs) -> Item:
        """Build the rules' `Item`, without the traits that its slot cannot have."""
        unused = set(self.unused(inputs))
        traits = (trait for trait, f in ITEM_TRAITS.items() if inputs[f] and f not in unused)
        numbers = {key: inputs[field] for key, field in ITEM_NUMBERS.items()}
        return own_item(inputs[NAME], numbers, reduce(or_, traits, Trait.NONE))


ITEM = ItemSchema()
