"""`spieltisch/`: runs the one stored fight."""

from ..rules import RuleError
from ..rules.table import TableError
from ..storage.errors import DocumentError
from ..ui.html import Child, tag
from ..ui.places import TABLE_PAGE
from ..widgets.panel import Desk, Panel
from . import earlier, editor, ending, health, lineup, log, offer, order, party, settings, turn
from .frame import columns, head
from .memory import TableMemory
from .table import TOP, Table

_PARTS = (earlier, editor, ending, lineup, log, offer, order, party, turn)
_ACTIONS = {name: action for part in _PARTS for name, action in part.ACTIONS.items()}


class TablePanel(Panel[TableMemory]):
    title = "Spieltisch"
    page = TABLE_PAGE
    memory = TableMemory
    lasting = True

    def open_link(self, desk: Desk[TableMemory], query: str) -> None:
        offer.open_link(Table(desk), query)

    def resume(self, desk: Desk[TableMemory]) -> None:
        table = Table(desk)
        turn.drop_stale_draft(table)
        editor.follow(table)

    def edited(self, desk: Desk[TableMemory], name: str) -> None:
        if name in editor.field_names():
            editor.session(Table(desk)).note_input(name)
        if name == turn.TARGET.name:
            for field in Table(desk).tracker.of_the_target:
                desk.texts.pop(field.name, None)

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
        screen = (
            offer.render(table)
            or editor.render(table)
            or log.render(table)
            or earlier.render(table)
        )
        return tag(
            "div",
            screen or ending.render(table) or lineup.render(table) or _round(table),
            id=desk.id(TOP),
            class_="kr-stack kr-spieltisch",
            data_system=table.system,
            data_to_top=True,
        )


def _round(table: Table) -> Child:
    play = turn.interlude(table) or table.tracker.turn(table)
    action = (
        log.latest(table),
        tag("div", play, id=table.desk.id("zug"), class_="kr-spieltisch__turn"),
    )
    roster = order.section(table), log.section(table), settings.section(table), ending.footer(table)
    return head(table, *turn.headline(table), health.strip(table)), columns(action, roster)
