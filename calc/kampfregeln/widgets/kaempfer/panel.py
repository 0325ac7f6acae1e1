"""`kaempfer/`: all that is saved, handing it over, export and import."""

from ...ui.html import Child
from ...ui.places import FIGHTERS_PAGE
from ..panel import Panel
from . import arrivals, backup, editor, encounter, overview, preview, runde
from .memory import FightersDesk, FightersMemory


class FightersPanel(Panel[FightersMemory]):
    title = "Meine Kämpfer"
    page = FIGHTERS_PAGE
    memory = FightersMemory

    def open_link(self, desk: FightersDesk, query: str) -> None:
        arrivals.open_link(desk, query)

    def act(self, desk: FightersDesk, action: str, argument: str) -> None:
        for screen in (overview, editor, encounter, backup, preview, runde, arrivals):
            if action in screen.ACTIONS:
                screen.ACTIONS[action](desk, argument)

    def render(self, desk: FightersDesk) -> Child:
        return (
            editor.render(desk)
            or preview.render(desk)
            or runde.render(desk)
            or overview.render(desk)
        )


PANEL = FightersPanel()
