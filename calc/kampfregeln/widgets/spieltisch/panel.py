"""`spieltisch/`: runs the one stored fight."""

from ...rules import RuleError
from ...rules.table import TableError
from ...saved.errors import DocumentError
from ..kit.html import Child, tag
from ..panel import Desk, Panel
from . import editor, ending, lineup, log, order, settings, turn
from .frame import head
from .memory import TableMemory
from .table import TOP, Table

_PARTS = (editor, ending, lineup, log, order, turn)
_ACTIONS = {name: action for part in _PARTS for name, action in part.ACTIONS.items()}


class TablePanel(Panel[TableMemory]):
    title = "Spieltisch"
    page = "spieltisch/"
    memory = TableMemory

    def resume(self, desk: Desk[TableMemory]) -> None:
        turn.drop_stale_draft(Table(desk))

    def act(self, desk: Desk[TableMemory], action: str, argument: str) -> None:
        table = Table(desk)
        try:
            if carry_out := {**_ACTIONS, **table.tracker.actions}.get(action):
                carry_out(table, argument)
        except (RuleError, TableError) as objection:
            raise DocumentError(str(objection)) from None
        turn.drop_stale_draft(table)

    def render(self, desk: Desk[TableMemory]) -> Child:
        table = Table(desk)
        screen = editor.render(table) or log.render(table) or ending.render(table)
        return tag(
            "div",
            screen or lineup.render(table) or _round(table),
            id=desk.id(TOP),
            class_="kr-stack kr-spieltisch",
            data_system=table.system,
            data_to_top=True,
        )


def _round(table: Table) -> Child:
    play = turn.interlude(table) or table.tracker.turn(table)
    return (
        head(table, *turn.headline(table)),
        log.latest(table),
        tag("div", play, id=table.desk.id("zug"), class_="kr-spieltisch__turn"),
        order.section(table),
        log.section(table),
        settings.section(table),
        ending.button(table),
    )


PANEL = TablePanel()
