"""`kaempfer/`: the saved fighters and equipment, handing them over, export and import."""

from ...html import Child
from ...panel import Desk, Panel
from . import backup, editor, handover, overview


class FightersPanel(Panel):
    title = "Meine Kämpfer"
    page = handover.PAGE

    def open_link(self, desk: Desk, query: str) -> None:
        if offer := handover.read_link(query):
            editor.open_offer(desk, offer)

    def act(self, desk: Desk, action: str, argument: str) -> None:
        for screen in (overview, editor, backup):
            if action in screen.ACTIONS:
                screen.ACTIONS[action](desk, argument)

    def render(self, desk: Desk) -> Child:
        return editor.render(desk) or backup.preview(desk) or overview.render(desk)


PANEL = FightersPanel()
