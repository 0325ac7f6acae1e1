"""What the page of saved fighters remembers for as long as its tab lives."""

from typing import NamedTuple

from ..kaempfer.panel import PanelContext
from ..ui.memory import FLASH, PRIVATE, Memory, remembered_flag, remembered_json, remembered_text

PASTED = PRIVATE + "eingefuegt"
LIST = "liste"


class Incoming(NamedTuple):
    """A document that is being looked at, and the lines about what could not be read of it.

    It came by `way` of a file or a link. A link `in_address` has no step for Back to undo.
    """

    text: str
    losses: list[str]
    way: str
    in_address: bool


class FightersMemory(Memory):
    name_due = remembered_flag(FLASH + "name-fehlt")
    incoming = remembered_json(PRIVATE + "eingang", Incoming._make)
    pasted = remembered_text(PASTED)
    exported = remembered_flag(FLASH + "exportiert")
    sharing = remembered_flag(PRIVATE + "teilen")


FightersContext = PanelContext[FightersMemory]
