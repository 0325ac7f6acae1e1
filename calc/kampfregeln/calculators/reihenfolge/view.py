"""The form and answer of `reihenfolge`."""

from typing import TYPE_CHECKING

from ...inputs.reader import is_blank
from ...inputs.readings import WUERFEL
from ...rules.reka.die import roll_die
from ...ui.buttons import QUIET, action_button
from ...ui.controls import Chips
from ...ui.dice import ROLL_ACTION
from ...ui.form import Form, Placement
from ...ui.html import Child, Html, tag
from ...ui.icons import icon
from ...ui.roles import Role
from ...ui.state import FormState
from ...ui.undo import UndoHistory, undo_button
from ..results import Results, verdict
from ..schlagabtausch.dice import forget_other_dice, throw_face
from ..view import View
from .calculator import OrderAnswer
from .fields import ROLLED, ROWS, SYSTEM, Row
from .order import missing_text, remarks, words_before_result
from .rows import (
    REMOVE_ACTION,
    UNDO_ACTION,
    ListMemory,
    Rows,
    empty_list,
    filled_from_key,
    filled_rows,
    remove_row,
    restore_list,
)

if TYPE_CHECKING:
    from .roster import ListRoster

_ROLL_MISSING_ACTION = "fehlende-wuerfeln"
_CLEAR_ROLLS_ACTION = "wuerfe-loeschen"
_CLEAR_ACTION = "leeren"
_SHOW_ACTION = "zeigen"
_ROW_KEYS = ("platz", "ergebnis")
# With more fighters than this, the ranking is far below, so the verdict has a button to it.
_FITS_ON_A_SCREEN = 4


class SystemChips(Chips):
    """The choice of system, drawn only on the calculator's own page.

    A rules page has settled the system, so its example has this choice among the folded inputs.
    """

    def render(self, form: Form) -> Child:
        return super().render(form) if form.placement.standalone else None


def _list_buttons(form: Form, rows: list[Row]) -> Child:
    """Draw the buttons below the list: for rolling, clearing and undoing."""
    memory = ListMemory(form.state.texts)
    if not rows:
        can_undo = UNDO_ACTION in UndoHistory(form.state.texts).latest
        return _undo_offer(form, "Die Liste ist geleert.") if can_undo else None
    rolls, clearing = [], [action_button(form, _CLEAR_ACTION, "Liste leeren", class_=QUIET)]
    if form.inputs[ROLLED]:
        entered = [_has_roll(form.state, row) for row in rows]
        rolls.append(action_button(form, ROLL_ACTION, icon("die"), "Alle würfeln"))
        if any(entered) and not all(entered):
            rolls.append(action_button(form, _ROLL_MISSING_ACTION, "Fehlende würfeln"))
        if any(entered):
            clearing.append(action_button(form, _CLEAR_ROLLS_ACTION, "Würfe löschen", class_=QUIET))
    return (
        _undo_offer(form, "Die Liste ist ersetzt.") if memory.replaced else None,
        tag("div", rolls, id=form.id("wuerfeln"), class_="kr-pair") if rolls else None,
        tag("div", clearing, id=form.id("leeren"), class_="kr-footer"),
    )


def _undo_offer(form: Form, news: str) -> Html:
    undo = undo_button(form, UNDO_ACTION)
    content = tag("p", news, role="status"), undo
    return tag("div", content, id=form.id("geleert"), class_="kr-heading")


def _has_roll(state: FormState, row: Row) -> bool:
    return not is_blank(state.texts.get(row.roll.name, ""))


class OrderView(View[OrderAnswer]):
    """The view of `reihenfolge`. The ranking stands right under the list of inputs."""

    main = (SystemChips(SYSTEM), Chips(ROLLED), Rows(_list_buttons))
    folds = (Chips(SYSTEM), Chips(WUERFEL))
    roles = (Role("liste", "Alle aus der Liste", named=False),)
    side_by_side = False

    def roster(self) -> type["ListRoster"]:
        from .roster import ListRoster

        return ListRoster

    def verdict(self, form: Form, results: Results[OrderAnswer]) -> Child:
        order = results.answer.order
        lead: Child = results.answer.headline
        detail: Child
        if order.waiting:
            names = [each.name for each in order.waiting]
            detail = results.figure("offen", "span"), " ohne Platz: ", ", ".join(names)
        elif not order.places:
            detail = "Bisher ", results.figure("anzahl", "span"), " in der Liste"
        elif order.places[0].tied:
            detail = ", ".join([place.entry.name for place in order.places if place.rank == 1])
        else:
            first, *rest = (place.entry.name for place in order.places)
            lead = tag("bdi", first), " beginnt"
            detail = ("Dann ", ", ".join(rest)) if rest else "Sonst ist niemand in der Liste."
        if form.placement.standalone and len(order.places) > _FITS_ON_A_SCREEN:
            place = form.id("ausgang")
            detail = action_button(
                form, _SHOW_ACTION, "Zur ganzen Reihenfolge", argument=place, class_=None
            )
        return tag("div", verdict(lead, detail), class_="kr-reihenfolge__verdict")

    def outcome(self, form: Form, results: Results[OrderAnswer]) -> Child:
        order = results.answer.order
        remark_by_row, lines = remarks(order), []
        for place in order.places:
            fighter = place.entry
            rank, result = (results.figure(f"{key}{fighter.number}") for key in _ROW_KEYS)
            lead_up, remark = words_before_result(order, fighter), remark_by_row.get(fighter.number)
            if fighter.roll:
                remark = " · ".join(filter(None, (lead_up.removesuffix(" ="), remark)))
            value = result if fighter.roll else (lead_up, " ", result)
            lines.append(_line(rank, fighter.name, remark, value, tied=place.tied))
        lines += [
            _line(tag("b", "–"), each.name, None, missing_text(order, each))
            for each in order.waiting
        ]
        if not lines:
            return None
        title = "Vorläufige Reihenfolge" if order.waiting else "Reihenfolge"
        count = tag(
            "span", results.figure("anzahl", "span"), " Kämpfer", class_="kr-reihenfolge__count"
        )
        return (
            tag("div", tag("span", title, class_="kr-title"), " ", count, class_="kr-heading"),
            tag("ol", lines, class_="kr-reihenfolge__places", aria_label=title),
        )

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        state.set(name, text)
        # A row that is emptied by hand no longer stands for the saved fighter it was filled from.
        for row in set(ROWS) - set(filled_rows(state)):
            state.texts.pop(filled_from_key(row), None)
        if name == WUERFEL.name:
            forget_other_dice(state)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        """Carry out a button below the list or in a row. Any other action rolls initiative."""
        if action == _SHOW_ACTION:
            state.focus = argument
        elif action == REMOVE_ACTION and filled_rows(state) != [ROWS[int(argument) - 1]]:
            remove_row(state, int(argument))
        elif action in (REMOVE_ACTION, _CLEAR_ACTION):
            empty_list(state)
        elif action == UNDO_ACTION:
            restore_list(state)
        elif action == _CLEAR_ROLLS_ACTION:
            for row in ROWS:
                state.texts.pop(row.roll.name, None)
        else:
            die = state.read().inputs[WUERFEL]
            for row in filled_rows(state):
                if action == ROLL_ACTION or not _has_roll(state, row):
                    state.set(row.roll.name, str(roll_die(die, throw_face)))


def _line(rank: Html, name: str, remark: str | None, value: Child, *, tied: bool = False) -> Html:
    """Draw one fighter's line of the ranking."""
    who = tag("span", tag("bdi", name), tag("small", " ", remark) if remark else None)
    return tag("li", rank, " ", who, " ", tag("span", value), data_tied=tied)


VIEW = OrderView()
