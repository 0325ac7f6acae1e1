"""Reads ReKa equipment as a kind of value: an item of R10, or a group's own."""

from collections.abc import Iterable
from typing import Any, TypeVar, cast

from ... import german
from ...rules.reka import ARMOUR, SHIELDS, WEAPONS, Item
from ..kinds import NO, Choice, Option
from .own_items import SEPARATOR, is_own, numbers_of, read_own_item

T = TypeVar("T", bound=Item | None)


def describe_shifts(item: Item) -> str:
    """List what an item changes, such as "OF +3, DF −1"."""
    numbers = numbers_of(item).items()
    return ", ".join(f"{key.upper()}{german.NBSP}{german.signed(n)}" for key, n in numbers if n)


class Equipment(Choice[T]):
    """A choice among R10's items that also accepts a group's own item, spelled out in full."""

    longest = 300

    def __init__(self, options: Iterable[Option[T]], *, with_traits: bool = False) -> None:
        super().__init__(options)
        self.with_traits = with_traits

    @property
    def allowed(self) -> str:
        ids = ", ".join(option.id for option in self.options)
        return f"{ids} oder eigene Ausrüstung in der Form „Name:df1,in-2“"

    def read(self, text: str) -> T:
        if SEPARATOR in text:
            return cast(T, read_own_item(text, with_traits=self.with_traits))
        return super().read(text)

    def option(self, value: T) -> Option[T]:
        """Return the option that has this value, making one up for a group's own item."""
        if value is None or not is_own(value):
            return super().option(value)
        # Two groups may give one name different numbers.
        label = f"{value.name} ({describe_shifts(value) or 'ohne Werte'})"
        return Option(value.id, value, label, short=value.name)


def _option(item: Item) -> Option[Any]:
    aliases = item.name, item.latin or item.name
    return Option(item.id, item, item.full_name, describe_shifts(item), aliases, item.name)


def _optional(none_id: str, items: Iterable[Item]) -> Equipment[Item | None]:
    """Return a choice among these items or none at all."""
    return Equipment([Option(none_id, None, none_id, aliases=NO), *map(_option, items)])


WEAPON: Equipment[Item] = Equipment(map(_option, WEAPONS.values()), with_traits=True)
SHIELD = _optional("keiner", SHIELDS.values())
BODY_ARMOUR = _optional("keine", ARMOUR.values())
