"""Opens the screen that a link from the rules pages asks for, and leads back there afterwards."""

from urllib.parse import parse_qsl

from ..hausregeln.links import EDIT, NEW, SHARE, place_in_book
from ..inputs.query import valid_params
from ..storage.entries import SavedHouseText, SavedItem
from ..storage.schemas.house_text import HOUSE_TEXT
from ..storage.schemas.item import ITEM, SLOT
from ..ui.html import Child, tag
from . import editor
from .memory import FightersContext

_ANOTHER_ACTION = "noch-eins"


def open_link(context: FightersContext, query: str) -> bool:
    """Open the editor or the sharing screen. Return False if the query asks for neither."""
    params = dict(parse_qsl(query.lstrip("?")))
    if params.keys().isdisjoint((NEW, EDIT, SHARE)):
        return False
    schema = {each.name: each for each in (HOUSE_TEXT, ITEM)}.get(params.get(NEW, ""))
    if schema:
        editor.open_editor(context, schema, params=valid_params(schema, params)[0])
        context.memory.for_group = schema is ITEM or None
    elif entry := context.store.document.find(params.get(EDIT, "")):
        editor.open_editor(context, entry.schema, entry)
    elif SHARE in params:
        editor.session(context).leave()
        context.memory.sharing = True
    else:
        context.complain("Was dieser Link öffnen soll, gibt es auf diesem Gerät nicht.")
    # An import's preview would cover the screen. Its file or link can be opened again.
    context.memory.incoming = None
    return True


def buttons_after_saving(context: FightersContext) -> list[Child]:
    """Draw a link to the saved entry's place in the rules, and a button to add another item."""
    entry = context.store.document.find(context.memory.just_saved or "")
    if not (isinstance(entry, SavedItem) or (isinstance(entry, SavedHouseText) and entry.in_force)):
        return []
    label = "Zur Tabelle" if isinstance(entry, SavedItem) else "Zur Regel"
    href = context.placement.root + place_in_book(entry)
    buttons: list[Child] = [tag("a", label, href=href, class_="kr-button")]
    if isinstance(entry, SavedItem) and context.memory.for_group:
        slot = SLOT.kind.write(entry.slot)
        buttons.append(context.button(_ANOTHER_ACTION, "Weitere anlegen", argument=slot))
    return buttons


def _another(context: FightersContext, slot: str) -> None:
    """Open the editor on one more item for the group."""
    editor.open_editor(context, ITEM, params={SLOT.name: slot})
    context.memory.for_group = True


ACTIONS = {_ANOTHER_ACTION: _another}
