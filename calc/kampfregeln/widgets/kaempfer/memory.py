"""What the page of saved fighters remembers for as long as its tab lives."""

from typing import NamedTuple

from ...ui.memory import FLEETING, PRIVATE, Memory, kept_flag, kept_json, kept_text
from ..panel import Desk

PASTED = PRIVATE + "eingefuegt"
LIST = "liste"


class Deleted(NamedTuple):
    schema: str
    params: dict[str, str]
    id: str
    position: int
    edited: int = 0


class FightersMemory(Memory):
    # The editor: what is open, its id unless it is new, its values then, and if a link sent it.
    schema = kept_text(PRIVATE + "blatt")
    id = kept_text(PRIVATE + "id")
    before = kept_json(PRIVATE + "vorher", dict[str, str])
    offered = kept_flag(PRIVATE + "angebot")
    offer_edited = kept_json(PRIVATE + "angebot-geaendert", int)
    # A new entry's values when Back closed its editor, by schema.
    unfinished = kept_json(PRIVATE + "angefangen", dict[str, dict[str, str]])
    name_due = kept_flag(FLEETING + "name-fehlt")
    # The document that is being looked at, the lines about what it lacks, and if a link sent it.
    incoming = kept_text(PRIVATE + "import")
    losses = kept_text(PRIVATE + "import-verluste")
    by_link = kept_flag(PRIVATE + "import-per-link")
    pasted = kept_text(PASTED)
    exported = kept_flag(FLEETING + "exportiert")
    # For undoing: a document of what the last import has overwritten, and what was deleted.
    overwritten = kept_text(PRIVATE + "ueberschrieben")
    updated = kept_text(PRIVATE + "neue-werte")
    deleted = kept_json(PRIVATE + "geloescht", lambda entries: [Deleted(*e) for e in entries])
    # „Unsere Runde“: the ids of those that go along.
    shared = kept_json(PRIVATE + "runde", list[str])


FightersDesk = Desk[FightersMemory]
