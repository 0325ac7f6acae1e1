"""Deleted entries, kept for as long as the tab lives so that deleting can be undone."""

import json
from typing import Any

from ....saved.fighters import Entry, SavedFighter, entry_of
from ....saved.sheets import NAME, SHEETS
from ...html import Child
from ...panel import Desk
from ...state import PRIVATE

UNDO_ACTION = "zurueckholen"
_TRASH = PRIVATE + "geloescht"


def delete(desk: Desk, entry: Entry) -> None:
    document = desk.store.document
    peers = document.fighters if isinstance(entry, SavedFighter) else document.equipment
    position = [peer.id for peer in peers].index(entry.id)
    desk.store.save(document.without(entry.id))
    remains = [entry.sheet.name, dict(entry.params), entry.id, position]
    desk.texts[_TRASH] = json.dumps([*_deleted(desk), remains])
    desk.tell(f"„{entry.name}“ ist gelöscht.")


def restore(desk: Desk, _: str) -> None:
    if not _deleted(desk):
        return
    *earlier, (sheet, params, id_, position) = _deleted(desk)
    entry = entry_of(SHEETS[sheet], params, id_)
    if not desk.store.document.find(id_):
        desk.store.save(desk.store.document.put(entry, position))
    desk.texts[_TRASH] = json.dumps(earlier)
    desk.tell(f"„{entry.name}“ ist wieder da.")
    desk.focus = desk.id("meldung")


def undo_button(desk: Desk) -> Child:
    deleted = _deleted(desk)
    if not deleted:
        return None
    return desk.button(UNDO_ACTION, f"Rückgängig: „{deleted[-1][1][NAME.name]}“ zurückholen")


def _deleted(desk: Desk) -> list[Any]:
    deleted: list[Any] = json.loads(desk.texts.get(_TRASH, "[]"))
    return deleted
