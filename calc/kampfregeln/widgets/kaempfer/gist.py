"""An entry in one line."""

from ...calculators.german import dotted
from ...rules.readings import Readings
from ...saved.differences import lineup_text
from ...saved.document import Document
from ...saved.encounters import SavedEncounter
from ...saved.entries import Entry, SavedFighter
from ...saved.equipment import SavedItem
from ...ui.html import Child, tag
from ...ui.icons import icon
from ..adapter import adapter_of
from .items import item_gist


def gist(entry: Entry, document: Document, readings: Readings) -> str:
    if isinstance(entry, SavedItem):
        return dotted(*item_gist(entry))
    if isinstance(entry, SavedEncounter):
        return lineup_text(document, entry) or "Noch ohne Gegner"
    assert isinstance(entry, SavedFighter)
    return dotted("Held" * entry.hero, *adapter_of(entry.system).gist(entry, readings))


def entry_lines(entry: Entry, document: Document, readings: Readings) -> Child:
    mark = icon("hero") if isinstance(entry, SavedFighter) and entry.hero else None
    return tag("b", entry.name, mark), tag("small", " ", gist(entry, document, readings))
