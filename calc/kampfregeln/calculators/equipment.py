"""ReKa equipment as a kind of value."""

from collections.abc import Iterable

from ..rules.reka import ARMOUR, SHIELDS, WEAPONS, Item
from . import german
from .kinds import NO, Choice, Option


def shifts(item: Item) -> str:
    """What an item changes, such as "OF +3, DF −1"."""
    numbers = dict(OF=item.of, DF=item.df, IN=item.in_, AU=item.au, SP=item.sp, WS=item.ws)  # noqa: C408
    return ", ".join(f"{key}{german.NBSP}{german.signed(n)}" for key, n in numbers.items() if n)


def _options(items: Iterable[Item]) -> list[Option[Item]]:
    return [
        Option(item.id, item, item.full_name, shifts(item), (item.name, item.latin or item.name))
        for item in items
    ]


def _optional(none_id: str, items: Iterable[Item]) -> Choice[Item | None]:
    options: list[Option[Item | None]] = [Option(none_id, None, none_id, aliases=NO)]
    options += [Option(o.id, o.value, o.label, o.detail, o.aliases) for o in _options(items)]
    return Choice(options)


WEAPON = Choice(_options(WEAPONS.values()))
SHIELD = _optional("keiner", SHIELDS.values())
BODY_ARMOUR = _optional("keine", ARMOUR.values())
