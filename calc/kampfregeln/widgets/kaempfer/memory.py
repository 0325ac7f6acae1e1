"""What the page of saved fighters remembers for as long as its tab lives."""

from typing import NamedTuple

from ..kit.memory import FLEETING, PRIVATE, Memory, kept_flag, kept_json, kept_text
from ..panel import Desk


class Deleted(NamedTuple):
    schema: str
    params: dict[str, str]
    id: str
    position: int


class FightersMemory(Memory):
    # The editor: what is open, its id unless it is new, its values then, and if a link sent it.
    schema = kept_text(PRIVATE + "blatt")
    id = kept_text(PRIVATE + "id")
    before = kept_json(PRIVATE + "vorher", dict[str, str])
    offered = kept_flag(PRIVATE + "angebot")
    name_due = kept_flag(FLEETING + "name-fehlt")
    # The document of a file that is being looked at, and the lines about what it lacks.
    incoming = kept_text(PRIVATE + "import")
    losses = kept_text(PRIVATE + "import-verluste")
    deleted = kept_json(PRIVATE + "geloescht", lambda entries: [*map(Deleted._make, entries)])


FightersDesk = Desk[FightersMemory]
