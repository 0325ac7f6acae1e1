"""An entry in one line."""

from ...calculators.german import dotted
from ...rules.readings import Readings
from ...saved.entries import Entry, SavedFighter
from ...saved.equipment import SavedItem
from ..adapter import adapter_of
from .items import item_gist


def gist(entry: Entry, readings: Readings) -> str:
    if isinstance(entry, SavedItem):
        return dotted(*item_gist(entry))
    assert isinstance(entry, SavedFighter)
    return dotted(*adapter_of(entry.system).gist(entry, readings))
