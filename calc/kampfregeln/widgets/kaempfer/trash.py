"""Deleted entries, kept for as long as the tab lives so that deleting can be undone."""

from dataclasses import replace

from ...calculators.german import listed
from ...saved.entries import Entry
from ...saved.schema import NAME
from ...saved.systems import ALL_SCHEMAS, entry_of
from ...ui.html import Child
from .memory import Deleted, FightersDesk

UNDO_ACTION = "zurueckholen"


def delete(desk: FightersDesk, entry: Entry) -> None:
    document = desk.store.document
    position = [peer.id for peer in document.entries if type(peer) is type(entry)].index(entry.id)
    desk.store.save(document.without(entry.id))
    remains = Deleted(entry.schema.name, dict(entry.params), entry.id, position, entry.edited)
    desk.memory.deleted = [*(desk.memory.deleted or ()), remains]
    named_in = [f"„{each.name}“" for each in document.encounters if entry.id in dict(each.groups)]
    gap = f" Er fehlt jetzt in {listed(named_in)}." if named_in else ""
    desk.tell(f"„{entry.name}“ ist gelöscht.{gap}")


def restore(desk: FightersDesk, _: str) -> None:
    if not desk.memory.deleted:
        return
    *earlier, (schema, params, id_, position, edited) = desk.memory.deleted
    entry = replace(entry_of(ALL_SCHEMAS[schema], params, id_), edited=edited)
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
