"""A saved fighter or piece of equipment: a sheet, filled in and checked."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import SystemRandom
from typing import Any, Self

from ..calculators.base import Sheet
from ..calculators.equipment import Equipment
from ..calculators.errors import InputError
from ..calculators.fields import Inputs
from ..calculators.own_items import numbers_of
from ..calculators.reader import read, read_strictly
from ..rules.reka import Fighter, Item
from ..rules.taladas.character import Character
from .sheets import FIGHTER, ITEM, ITEM_TRAITS, NAME, SLOT, TALADAS


def new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


def missing_name() -> InputError:
    return NAME.error("Gib einen Namen ein.")


@dataclass(frozen=True)
class Entry:
    """`params` hold what differs from the sheet's defaults, spelled as in a link."""

    id: str
    sheet: Sheet
    params: Mapping[str, str]

    @classmethod
    def of(cls, sheet: Sheet, params: Mapping[str, object], id_: str = "") -> Self:
        """Raises `InputError` unless the parameters are sound and hold a name."""
        sound = read_strictly(sheet, params).params
        if NAME.name not in sound:
            raise missing_name()
        return cls(id_ or new_id(), sheet, sound)

    @property
    def name(self) -> str:
        return self.params[NAME.name]

    @property
    def system(self) -> str:
        return self.sheet.system

    @cached_property
    def values(self) -> dict[str, str]:
        """The parameters without the name."""
        return {name: text for name, text in self.params.items() if name != NAME.name}

    @cached_property
    def inputs(self) -> Inputs:
        return read(self.sheet, self.params).inputs

    @cached_property
    def as_json(self) -> str:
        entry = {"id": self.id, "system": self.system, "name": self.name, "werte": self.values}
        return json.dumps(entry, separators=(",", ":"))

    def changed(self, params: Mapping[str, object]) -> Self:
        return self.of(self.sheet, {**self.params, **params}, self.id)


class SavedFighter(Entry):
    def character(self) -> Character:
        """Of a Taladas fighter."""
        return TALADAS.character(self.inputs)

    def fighter(self) -> Fighter:
        """Of a ReKa fighter."""
        return FIGHTER.fighter(self.inputs)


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


def entry_of(sheet: Sheet, params: Mapping[str, object], id_: str = "") -> Entry:
    return (SavedItem if sheet is ITEM else SavedFighter).of(sheet, params, id_)
