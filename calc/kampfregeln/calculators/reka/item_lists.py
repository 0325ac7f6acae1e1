"""Several pieces of a group's own equipment in one value, parted by semicolons."""

import re
from itertools import accumulate
from typing import Any
from urllib.parse import quote

from ...rules.reka import Item
from ..german import listed
from ..inputs.errors import UnreadableError
from ..inputs.kinds import Kind
from .own_items import read_own_item

MOST_LISTED = 30
_ROOM_IN_A_LINK = 5000


class OwnItems(Kind[tuple[Item, ...]]):
    """A semicolon inside a name is doubled. `slot` is the kind that holds one such item."""

    longest = 8000
    from_device = True
    allowed = f"eine Liste aus bis zu {MOST_LISTED} Stücken in der Form „Name:of2,sp1;Name:df1“"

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
        """As many of the first as a link has room for, beside a second such list."""
        lengths = accumulate(len(quote(self.write((item,)))) + 3 for item in items[:MOST_LISTED])
        return items[: sum(length <= _ROOM_IN_A_LINK for length in lengths)]

    def show(self, value: tuple[Item, ...]) -> str:
        return listed([item.name for item in value])
