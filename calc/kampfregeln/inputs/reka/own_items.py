"""Reads and writes a group's own ReKa equipment, which is spelled out in one value.

An example is `Dreizack:of3,df-1,sp2,sehr-lang`. That text is also the item's id, so a link or a
saved fighter carries all it needs.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate
from typing import Any
from urllib.parse import quote

from ...german import listed, quoted
from ...rules.reka import Item, Trait
from ..errors import UnreadableError
from ..kinds import Kind, Whole
from ..names import LONGEST_NAME, NAME
from ..typed import spellings, tidy, word

SEPARATOR = ":"
# The limits of a list of items: their number, and their characters once encoded for a link.
MOST_LISTED = 30
_ROOM_IN_A_LINK = 5000
_SHIFT = Whole(-20, 20)
# No armour lowers the WS, so every fighter's stays above 0.
NUMBERS = {**dict.fromkeys(("of", "df", "in", "au", "sp"), _SHIFT), "ws": Whole(0, 20)}
TRAITS = {
    "zweihaendig": (Trait.TWO_HANDED, "zweihändig"),
    "sehr-lang": (Trait.VERY_LONG, "sehr lang"),
    "werfbar": (Trait.THROWABLE, "werfbar"),
    "schiesst": (Trait.SHOOTS, "schießt"),
    "nachladen": (Trait.RELOADS, "muss nachladen"),
    "bleibt-stecken": (Trait.STICKS_IN_SHIELD, "bleibt im Schild stecken"),
    "schneidet": (Trait.CUTS, "schneidet"),
    "schwert": (Trait.SWORD, "Schwert"),
    "axt": (Trait.AXE, "Axt"),
    "speer": (Trait.SPEAR, "Speer"),
    "braucht-platz": (Trait.NEEDS_ROOM, "braucht Platz"),
}
_TRAIT_BY_WORD = {
    spelling: trait
    for id_, (trait, label) in TRAITS.items()
    for spelling in spellings(id_) | spellings(label)
}


def numbers_of(item: Item) -> dict[str, int]:
    """Return the item's numbers, by their keys in `NUMBERS`."""
    return dict(zip(NUMBERS, (item.of, item.df, item.in_, item.au, item.sp, item.ws), strict=True))


def is_own(item: Item) -> bool:
    """Tell whether a group has made the item up, so that it is not one of R10's."""
    return SEPARATOR in item.id


def own_item(name: str, numbers: Mapping[str, int], traits: Trait = Trait.NONE) -> Item:
    """Return an item with these numbers and traits, whose id spells them out."""
    of, df, in_, au, sp, ws = (numbers.get(key, 0) for key in NUMBERS)
    item = Item("", name, "", of, df, in_, au, sp, ws, traits)
    parts = [f"{key}{number}" for key, number in numbers_of(item).items() if number]
    parts += [id_ for id_, (trait, _) in TRAITS.items() if trait in traits]
    return replace(item, id=name + SEPARATOR + ",".join(parts))


def read_own_item(text: str, *, with_traits: bool) -> Item:
    """Read an item that is spelled out, or raise `UnreadableError`.

    The name may hold any character, so it ends at the last colon.
    """
    given_name, _, description = text.rpartition(SEPARATOR)
    name = NAME.read(given_name)
    if not 0 < len(name) <= LONGEST_NAME:
        raise UnreadableError(
            f"Vor den Doppelpunkt gehört ein Name mit bis zu {LONGEST_NAME} Zeichen."
        )
    numbers, traits = dict[str, int](), Trait.NONE
    for part in filter(None, map(tidy, description.split(","))):
        if number := re.fullmatch(rf"({'|'.join(NUMBERS)}) ?([+-]? ?\d+)", part):
            key = number[1]
            if key in numbers:
                raise UnreadableError(f"{key.upper()} steht darin doppelt.")
            numbers[key] = _read_number(key, number[2])
        elif word(part) not in _TRAIT_BY_WORD:
            raise UnreadableError(f"{quoted(part)} ist weder ein Wert noch ein Merkmal.")
        elif not with_traits:
            raise UnreadableError("Nur Waffen können Merkmale haben.")
        else:
            traits |= _TRAIT_BY_WORD[word(part)]
    return own_item(name, numbers, traits)


def _read_number(key: str, text: str) -> int:
    try:
        return NUMBERS[key].read(text)
    except UnreadableError:
        raise UnreadableError(f"{key.upper()} muss {NUMBERS[key].allowed} sein.") from None


class OwnItems(Kind[tuple[Item, ...]]):
    """A list of a group's own items, separated by semicolons.

    A semicolon inside a name is doubled. `slot` is the kind that holds one such item, such as the
    kind of a weapon's field.
    """

    longest = 8000
    from_device = True
    allowed = f"eine Liste aus bis zu {MOST_LISTED} Einträgen in der Form „Name:of2,sp1;Name:df1“"

    def __init__(self, slot: Kind[Any], *, with_traits: bool = False) -> None:
        self.slot, self.with_traits = slot, with_traits

    def read(self, text: str) -> tuple[Item, ...]:
        parts = [part.replace(";;", ";") for part in re.findall(r"(?:[^;]|;;)+", text)]
        parts = [part for part in parts if part.strip()]
        if len(parts) > MOST_LISTED:
            raise UnreadableError
        return tuple(dict.fromkeys(read_own_item(p, with_traits=self.with_traits) for p in parts))

    def write(self, value: tuple[Item, ...]) -> str:
        texts = (item.id.replace(";", ";;") for item in value)
        # The space keeps a name's leading semicolons apart from the one before it.
        return ";".join(f" {text}" if text.startswith(";") else text for text in texts)

    def fitting(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        """Return as many of the first items as a link has room for, beside a second such list."""
        lengths = accumulate(len(quote(self.write((item,)))) + 3 for item in items[:MOST_LISTED])
        return items[: sum(length <= _ROOM_IN_A_LINK for length in lengths)]

    def show(self, value: tuple[Item, ...]) -> str:
        return listed([item.name for item in value])
