"""The visitor's readings in the document, where they have marks as an entry's values do.

A page switches a reading without Python, so the document learns of it only when it is next needed.
"""

from ..storage.document import Document
from ..ui.state import sound_readings
from .memory import FightersDesk


def with_own_readings(desk: FightersDesk) -> Document:
    return desk.store.document.with_readings(sound_readings(desk.own))


def ready_to_send(desk: FightersDesk) -> Document:
    """Return the document once the marks of its readings are saved, since others will see them."""
    document = with_own_readings(desk)
    if document is not desk.store.document and not desk.store.newer:
        desk.store.save(document)
    return document


def adopt_readings(desk: FightersDesk) -> None:
    """Make the document's readings the visitor's own."""
    own = desk.readings
    readings = desk.store.document.all_readings.items()
    desk.own |= {name: text for name, text in readings if text != getattr(own, name)}


def recover_readings(desk: FightersDesk) -> None:
    """Bring back those that the browser has lost while it kept the document."""
    desk.own = {**desk.store.document.readings.values, **desk.own}
