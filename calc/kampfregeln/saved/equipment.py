"""A saved piece of a group's own equipment. Only ReKa has any."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property, reduce
from operator import or_
from typing import Any, Self, cast

from ..calculators.inputs.errors import InputError
from ..calculators.inputs.fields import AnyField, Field, Inputs
from ..calculators.inputs.kinds import YES_NO, Choice, Kind, Option
from ..calculators.reka.equipment import BODY_ARMOUR, SHIELD, WEAPON, Equipment
from ..calculators.reka.own_items import NUMBERS, SEPARATOR, TRAITS, numbers_of, own_item
from ..rules.reka import Item, Trait
from .entries import Entry, SavedFighter
from .schema import NAME, SavedSchema

# A fighter spells his equipment out, so its slot and that text are what ties him to an entry.
ItemKey = tuple[Kind[Any], str]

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
    name = "ausruestung"
    system = "reka"
    fields = (NAME, SLOT, *ITEM_NUMBERS.values(), *ITEM_TRAITS.values())

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        if not inputs[SLOT].with_traits:
            yield from ITEM_TRAITS.values()

    def item(self, inputs: Inputs) -> Item:
        unused = set(self.unused(inputs))
        traits = (trait for trait, f in ITEM_TRAITS.items() if inputs[f] and f not in unused)
        numbers = {key: inputs[field] for key, field in ITEM_NUMBERS.items()}
        return own_item(inputs[NAME], numbers, reduce(or_, traits, Trait.NONE))


ITEM = ItemSchema()


class SavedItem(Entry):
    @classmethod
    def from_item(cls, slot: Equipment[Any], item: Item) -> Self:
        traits = {field.name: item.has(trait) for trait, field in ITEM_TRAITS.items()}
        described = {NAME.name: item.name, SLOT.name: SLOT.kind.write(slot)}
        return cls.of(ITEM, {**described, **numbers_of(item), **traits})

    @property
    def slot(self) -> Equipment[Any]:
        return self.inputs[SLOT]

    @cached_property
    def item(self) -> Item:
        return ITEM.item(self.inputs)

    @property
    def key(self) -> ItemKey:
        return self.slot, self.item.id


def held_items(fighter: SavedFighter) -> Iterator[tuple[AnyField, Item]]:
    """The own equipment among his values."""
    for name, text in fighter.values.items():
        field = fighter.schema.by_name[name]
        if isinstance(field.kind, Equipment) and SEPARATOR in text:
            yield field, fighter.inputs[field]


def brought_by(fighter: SavedFighter) -> list[SavedItem]:
    """An entry for each piece of own equipment that he holds."""
    pieces = {(field.kind, item.id): item for field, item in held_items(fighter)}
    return [SavedItem.from_item(cast(Equipment[Any], slot), it) for (slot, _), it in pieces.items()]


def refitted(fighter: SavedFighter, successors: Mapping[ItemKey, SavedItem]) -> SavedFighter:
    """With each piece replaced by its successor, unless that is of no use in its place."""
    for field, item in [*held_items(fighter)]:
        successor = successors.get((field.kind, item.id))
        if successor and successor.slot is field.kind and successor.item != item:
            # Such as a weapon that now needs the hand which holds his shield.
            with suppress(InputError):
                fighter = fighter.changed({field.name: successor.item.id})
    return fighter
