"""Declares what „Meine Kämpfer“ remembers for as long as its tab lives."""

from typing import NamedTuple

from ..kaempfer.panel import PanelContext
from ..ui.memory import FLASH, PRIVATE, Memory, remembered_flag, remembered_json, remembered_text

PASTED = PRIVATE + "eingefuegt"
# The name of the list's element, where the focus returns when a screen closes.
LIST = "liste"


class Incoming(NamedTuple):
    """The text of the document in the preview, and the lines about what could not be read of it.

    `way` is one of the ways in `preview.py`. A link that came `in_address` has no step for Back to
    undo.
    """

    text: str
    losses: list[str]
    way: str
    in_address: bool


class FightersMemory(Memory):
    """The panel's own entries among its texts.

    `incomplete` says that saving failed for lack of a name or a text, `exported` that a file was
    just made, and `sharing` that the screen for sharing with the gaming group is open. `for_group`
    says that the open editor makes an item for the group's tables, and `just_saved` is the id of
    what it has saved.
    """

    incomplete = remembered_flag(FLASH + "unvollstaendig")
    for_group = remembered_flag(PRIVATE + "fuer-alle")
    just_saved = remembered_text(FLASH + "gespeichert")
    incoming = remembered_json(PRIVATE + "eingang", Incoming._make)
    pasted = remembered_text(PASTED)
    exported = remembered_flag(FLASH + "exportiert")
    sharing = remembered_flag(PRIVATE + "teilen")


FightersContext = PanelContext[FightersMemory]
