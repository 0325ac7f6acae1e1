"""What the page of saved fighters remembers for as long as its tab lives."""

from typing import NamedTuple

from ..ui.memory import FLEETING, PRIVATE, Memory, kept_flag, kept_json, kept_text
from ..widgets.panel import Desk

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


class Undoable(NamedTuple):
    """`text` is that of an `Undo`. `done` is said once it has been applied."""

    kind: str
    label: str
    done: str
    text: str


class FightersMemory(Memory):
    name_due = kept_flag(FLEETING + "name-fehlt")
    incoming = kept_json(PRIVATE + "eingang", Incoming._make)
    pasted = kept_text(PASTED)
    exported = kept_flag(FLEETING + "exportiert")
    undoable = kept_json(PRIVATE + "rueckgaengig", lambda steps: [*map(Undoable._make, steps)])
    sharing = kept_flag(PRIVATE + "teilen")


FightersDesk = Desk[FightersMemory]
