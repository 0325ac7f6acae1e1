"""The panel of the page `kaempfer/`, which hands each button and screen to one of its modules."""

from ..kaempfer.editor.item import MODEL, copy_model
from ..kaempfer.editor.session import WEAPON_ACTIONS
from ..kaempfer.panel import Panel
from ..storage.schemas.item import ITEM
from ..ui.html import Child
from ..ui.memory import FLASH, drop_prefixed
from ..ui.places import FIGHTERS_PAGE
from . import (
    arrivals,
    backup,
    editor,
    encounter,
    from_the_book,
    overview,
    preview,
    sharing,
    undoing,
)
from .memory import FightersContext, FightersMemory
from .readings import recover_readings

_PARTS = (overview, editor, encounter, backup, preview, sharing, arrivals, undoing, from_the_book)
_ACTIONS = {name: action for part in _PARTS for name, action in part.ACTIONS.items()}


class FightersPanel(Panel[FightersMemory]):
    """„Meine Kämpfer“. It shows an open preview, editor or sharing screen, or else the list."""

    title = "Meine Kämpfer"
    page = FIGHTERS_PAGE
    memory = FightersMemory

    def resume(self, context: FightersContext) -> None:
        recover_readings(context)
        editor.follow(context)

    def open_link(self, context: FightersContext, query: str) -> None:
        # The last message is from before the link was followed.
        drop_prefixed(context.texts, FLASH)
        if from_the_book.open_link(context, query):
            return
        if arrivals.open_link(context, query, in_address=True):
            editor.session(context).leave()

    def edited(self, context: FightersContext, name: str) -> None:
        editor.session(context).note_input(name)
        if name == MODEL:
            copy_model(context.form(ITEM))

    def act(self, context: FightersContext, action: str, argument: str) -> None:
        if action in WEAPON_ACTIONS:
            editor.session(context).change_weapons(action, argument)
        elif action in _ACTIONS:
            _ACTIONS[action](context, argument)

    def render(self, context: FightersContext) -> Child:
        return (
            preview.render(context)
            or editor.render(context)
            or sharing.render(context)
            or overview.render(context)
        )
