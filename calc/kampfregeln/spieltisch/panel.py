"""The Spieltisch's panel, which hands each button to its handler and chooses the screen to show.

A panel is a `<kampf-rechner>` element that edits the stored document instead of answering one
question.
"""

from ..inputs.fields import AnyField
from ..inputs.reka.attack import B_MODIFIER, DEFENCE
from ..inputs.taladas.attack import PARRY
from ..kaempfer.panel import Panel, PanelContext
from ..rules import RuleError
from ..rules.table import TableError
from ..storage.errors import DocumentError
from ..ui.html import Child, tag
from ..ui.places import TABLE_PAGE
from . import earlier, editor, ending, lineup, log, offer, order, party, settings, strip, turn
from .frame import columns, head
from .reka import options as reka_options
from .reka import turn as reka_turn
from .table import TOP, Table, TableMemory
from .taladas import outcome as taladas_outcome
from .taladas import turn as taladas_turn
from .taladas.plan import PARRY_WEAPON

_PARTS = (earlier, editor, ending, lineup, log, offer, order, party, turn)
_ACTIONS = {name: action for part in _PARTS for name, action in part.ACTIONS.items()}
_TURNS = {"taladas": taladas_turn.render, "reka": reka_turn.render}
_TURN_ACTIONS = {
    "taladas": taladas_outcome.ACTIONS,
    "reka": reka_turn.ACTIONS | reka_options.ACTIONS,
}

_CHOSEN_FOR_THE_TARGET: tuple[AnyField, ...] = (DEFENCE, B_MODIFIER, PARRY, PARRY_WEAPON)


def _forget_defence(texts: dict[str, str]) -> None:
    """Drop what was chosen for the previous target, so that the new one starts afresh."""
    for field in _CHOSEN_FOR_THE_TARGET:
        texts.pop(field.name, None)


class TablePanel(Panel[TableMemory]):
    """Runs the one stored fight. Each screen's `render` returns None unless it is to be shown."""

    title = "Spieltisch"
    page = TABLE_PAGE
    memory = TableMemory
    lasting = True

    def open_link(self, context: PanelContext[TableMemory], query: str) -> None:
        offer.open_link(Table(context), query)

    def resume(self, context: PanelContext[TableMemory]) -> None:
        table = Table(context)
        turn.drop_stale_draft(table)
        editor.follow(table)

    def edited(self, context: PanelContext[TableMemory], name: str) -> None:
        if name in editor.field_names():
            editor.session(Table(context)).note_input(name)
        if name == turn.TARGET.name:
            _forget_defence(context.texts)

    def act(self, context: PanelContext[TableMemory], action: str, argument: str) -> None:
        table = Table(context)
        turn_before, target_before = context.memory.turn, turn.target_id(table)
        try:
            if carry_out := {**_ACTIONS, **_TURN_ACTIONS[table.system]}.get(action):
                carry_out(table, argument)
        except (RuleError, TableError) as objection:
            raise DocumentError(str(objection)) from None
        turn.drop_stale_draft(table)
        if context.memory.turn == turn_before and turn.target_id(table) != target_before:
            _forget_defence(context.texts)

    def render(self, context: PanelContext[TableMemory]) -> Child:
        table = Table(context)
        screen = (
            offer.render(table)
            or editor.render(table)
            or log.render(table)
            or earlier.render(table)
        )
        return tag(
            "div",
            screen or ending.render(table) or lineup.render(table) or _round_screen(table),
            id=context.id(TOP),
            class_="kr-stack kr-spieltisch",
            data_system=table.system,
            data_to_top=True,
        )


def _round_screen(table: Table) -> Child:
    """Draw the main screen of a running fight: the current turn, the order and the log."""
    play = turn.interlude(table) or _TURNS[table.system](table)
    action = (
        log.latest(table),
        tag("div", play, id=table.context.id("zug"), class_="kr-spieltisch__turn"),
    )
    roster = order.section(table), log.section(table), settings.section(table), ending.footer(table)
    return head(table, *turn.headline(table), strip.render(table)), columns(action, roster)
