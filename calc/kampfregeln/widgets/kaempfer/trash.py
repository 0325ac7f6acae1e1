"""Deleted entries, kept for as long as the tab lives so that deleting can be undone."""

from ...saved.entries import Entry, SavedFighter
from ...saved.equipment import entry_of
from ...saved.schema import NAME
from ...saved.systems import SCHEMAS
from ..kit.html import Child
from .memory import Deleted, FightersDesk

UNDO_ACTION = "zurueckholen"


def delete(desk: FightersDesk, entry: Entry) -> None:
    document = desk.store.document
    peers = document.fighters if isinstance(entry, SavedFighter) else document.equipment
    position = [peer.id for peer in peers].index(entry.id)
    desk.store.save(document.without(entry.id))
    remains = Deleted(entry.schema.name, dict(entry.params), entry.id, position)
    desk.memory.deleted = [*(desk.memory.deleted or ()), remains]
    desk.tell(f"„{entry.name}“ ist gelöscht.")


def restore(desk: FightersDesk, _: str) -> None:
    if not desk.memory.deleted:
        return
    *earlier, (schema, params, id_, position) = desk.memory.deleted
    entry = entry_of(SCHEMAS[schema], params, id_)
    if not desk.store.document.find(id_):
        desk.store.save(desk.store.document.put(entry, position))
    desk.memory.deleted = earlier
    desk.tell(f"„{entry.name}“ ist wieder da.")
    desk.focus = desk.id("meldung")


def undo_button(desk: FightersDesk) -> Child:
    deleted = desk.memory.deleted
    if not deleted:
        return None
    return desk.button(UNDO_ACTION, f"Rückgängig: „{deleted[-1].params[NAME.name]}“ zurückholen")
