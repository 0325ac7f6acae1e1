"""`kaempfer/`: the saved fighters and equipment, handing them over, export and import."""

from ..kit.html import Child
from ..panel import Panel
from ..places import FIGHTERS_PAGE
from . import backup, editor, handover, overview
from .memory import FightersDesk, FightersMemory


class FightersPanel(Panel[FightersMemory]):
    title = "Meine Kämpfer"
    page = FIGHTERS_PAGE
    memory = FightersMemory

    def open_link(self, desk: FightersDesk, query: str) -> None:
        if offer := handover.read_link(query):
            editor.open_offer(desk, offer)

    def act(self, desk: FightersDesk, action: str, argument: str) -> None:
        for screen in (overview, editor, backup):
            if action in screen.ACTIONS:
                screen.ACTIONS[action](desk, argument)

    def render(self, desk: FightersDesk) -> Child:
        return editor.render(desk) or backup.preview(desk) or overview.render(desk)


PANEL = FightersPanel()
