"""`kaempfer/`: all that is saved, handing it over, export and import."""

from ..kaempfer.editor.session import WEAPON_ACTIONS
from ..ui.html import Child
from ..ui.places import FIGHTERS_PAGE
from ..widgets.panel import Panel
from . import arrivals, backup, editor, encounter, overview, preview, sharing, undoing
from .memory import FightersDesk, FightersMemory
from .readings import recover_readings

_PARTS = (overview, editor, encounter, backup, preview, sharing, arrivals, undoing)
_ACTIONS = {name: action for part in _PARTS for name, action in part.ACTIONS.items()}


class FightersPanel(Panel[FightersMemory]):
    title = "Meine Kämpfer"
    page = FIGHTERS_PAGE
    memory = FightersMemory

    def resume(self, desk: FightersDesk) -> None:
        recover_readings(desk)
        editor.follow(desk)

    def open_link(self, desk: FightersDesk, query: str) -> None:
        if arrivals.open_link(desk, query, in_address=True):
            editor.session(desk).leave()

    def edited(self, desk: FightersDesk, name: str) -> None:
        editor.session(desk).note_input(name)

    def act(self, desk: FightersDesk, action: str, argument: str) -> None:
        if action in WEAPON_ACTIONS:
            editor.session(desk).change_weapons(action, argument)
        elif action in _ACTIONS:
            _ACTIONS[action](desk, argument)

    def render(self, desk: FightersDesk) -> Child:
        return (
            preview.render(desk)
            or editor.render(desk)
            or sharing.render(desk)
            or overview.render(desk)
        )
