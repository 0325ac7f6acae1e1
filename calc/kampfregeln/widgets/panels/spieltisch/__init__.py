"""`spieltisch/`: runs the one stored fight. docs/dev/table.md describes how."""

from ....rules import RuleError
from ....rules.table import TableError
from ....saved.errors import DocumentError
from ...html import Child, tag
from ...panel import Desk, Panel
from . import editor, ending, lineup, log, order, reka_turn, settings, taladas_turn, turn
from .frame import head
from .table import TOP, Table

_TURNS = {"taladas": taladas_turn, "reka": reka_turn}
_PARTS = (editor, ending, lineup, log, order, settings, turn)


class TablePanel(Panel):
    title = "Spieltisch"
    page = "spieltisch/"

    def resume(self, desk: Desk) -> None:
        turn.drop_stale_draft(Table(desk))

    def act(self, desk: Desk, action: str, argument: str) -> None:
        table = Table(desk)
        try:
            for part in (*_PARTS, _TURNS[table.system]):
                if action in part.ACTIONS:
                    part.ACTIONS[action](table, argument)
        except (RuleError, TableError) as objection:
            raise DocumentError(str(objection)) from None
        turn.drop_stale_draft(table)

    def render(self, desk: Desk) -> Child:
        table = Table(desk)
        screen = editor.render(table) or log.render(table) or ending.render(table)
        return tag(
            "div",
            screen or lineup.render(table) or _round(table),
            id=desk.id(TOP),
            class_="kr-stack kr-fight",
            data_system=table.system,
            data_to_top=True,
        )


def _round(table: Table) -> Child:
    play = turn.interlude(table) or _TURNS[table.system].render(table)
    return (
        head(table, *turn.headline(table)),
        log.latest(table),
        tag("div", play, id=table.desk.id("zug"), class_="kr-fight__turn"),
        order.section(table),
        log.section(table),
        settings.section(table),
        ending.button(table),
    )


PANEL = TablePanel()
