"""The list in which the fighters of `reihenfolge` are entered, one row each.

It always ends in an empty row, so adding a fighter is just typing and needs no Python.
"""

from collections.abc import Callable, Iterator

from ...inputs.errors import UnfinishedError
from ...inputs.fields import AnyField
from ...inputs.reader import is_blank
from ...systems import SYSTEMS
from ...ui.buttons import QUIET, action_button
from ...ui.controls import Control, FormPart, Text, sign_button
from ...ui.form import Form
from ...ui.html import Attribute, Child, Html, tag
from ...ui.icons import icon
from ...ui.memory import FILLED_FROM, FLASH, Memory, remembered_flag, remembered_text
from ...ui.state import FormState
from ...ui.undo import UndoHistory
from .fields import LIST_IS_FULL, ROLLED, ROWS, SYSTEM, Row
from .systems import ORDERINGS

REMOVE_ACTION, UNDO_ACTION = "entfernen", "leeren-zurueck"
# The systems in which the order can be rolled, and those in which a value can be negative.
_ROLLING_SYSTEMS = [system for system in SYSTEMS if SYSTEMS[system].rolls_order]
_SIGNED_SYSTEMS = [system for system in SYSTEMS if ORDERINGS[system].may_be_negative]


class ListMemory(Memory):
    """What the list remembers until the next input."""

    # Whether a line-up has just taken the place of what the list held.
    replaced = remembered_flag(FLASH + "ersetzt")
    remark = remembered_text(FLASH + "bemerkung")


def filled_from_key(row: Row) -> str:
    """Return where the form remembers the saved fighter that this row was filled from."""
    return f"{FILLED_FROM}zeile{row.number}"


def _keys(row: Row) -> list[str]:
    """List the keys of all the form's texts that belong to a row."""
    return [*(field.name for field in row.fields), filled_from_key(row)]


def filled_rows(state: FormState) -> list[Row]:
    """List the rows in which something is entered."""
    return _rows_with({name for name, text in state.texts.items() if not is_blank(text)})


def _rows_with(names: set[str]) -> list[Row]:
    """List the rows that have a field with one of these names."""
    return [r for r in ROWS if not names.isdisjoint((r.name.name, r.value.name, r.roll.name))]


def clear_row(state: FormState, row: Row) -> None:
    for key in _keys(row):
        state.texts.pop(key, None)


def empty_list(state: FormState, *, offer_undo: bool = False) -> None:
    """Clear every row, and remember the content for `restore_list`.

    If the list is empty already, as on a double tap, what was remembered before stays. With
    `offer_undo`, the undo is offered even once the list is filled again.
    """
    memory = ListMemory(state.texts)
    keys = [key for row in filled_rows(state) for key in _keys(row)]
    if keys:
        held = {key: state.texts[key] for key in keys if key in state.texts}
        held[SYSTEM.name] = state.text(SYSTEM)
        UndoHistory(state.texts).record_entries(UNDO_ACTION, held)
        memory.replaced = True if offer_undo else None
    for row in ROWS:
        clear_row(state, row)


def restore_list(state: FormState) -> None:
    """Restore what the list held before it was emptied or replaced."""
    keys = (key for row in ROWS for key in _keys(row))
    UndoHistory(state.texts).restore_entries(UNDO_ACTION, keys)


def remove_row(state: FormState, number: int) -> None:
    """Clear a row. The others keep their numbers, unless that would leave no room at the end."""
    clear_row(state, ROWS[number - 1])
    filled = filled_rows(state)
    if ROWS[-1] not in filled:
        return
    kept = [[state.texts.get(key, "") for key in _keys(row)] for row in filled]
    for row in ROWS:
        clear_row(state, row)
    for row, texts in zip(ROWS, kept, strict=False):
        state.texts |= {key: text for key, text in zip(_keys(row), texts, strict=True) if text}


class Rows(FormPart):
    """The part of the form that holds all rows.

    `below` draws what follows them, given the rows that hold a fighter.
    """

    def __init__(self, below: Callable[[Form, list[Row]], Child]) -> None:
        self.below = below

    def controls(self) -> Iterator[Control]:
        return (Text(field) for row in ROWS for field in row.fields)

    def render(self, form: Form) -> Child:
        if ROWS[-1].roll in form.drawn:
            return None
        fighters = filled_rows(form.state)
        filled = {row.number for row in fighters}
        free, last = [r.number for r in ROWS if r.number not in filled], max(filled, default=0)
        spare = next((number for number in free if number > last), free[0] if free else None)
        # A row that was emptied by typing stays, so that it does not vanish under the caret.
        shown = {spare, *(row.number for row in _rows_with(set(form.state.texts)))}
        rows = [
            _row(form, row, filled=row.number in filled, reserve=row.number not in shown)
            for row in ROWS
            # A built page holds every row, so that a longer list fits in before Python runs.
            if row.number in shown or not form.placement.live
        ]
        form.drawn.update(field for row in ROWS for field in row.fields)
        return tag(
            "div",
            _head(form),
            rows,
            None if free else tag("p", LIST_IS_FULL, class_="kr-message", role="status"),
            self.below(form, fighters),
            id=form.id("liste"),
            class_="kr-reihenfolge__list kr-wide",
            role="group",
            aria_label="Kämpfer",
        )


def _head(form: Form) -> Html:
    """Draw the headings of the columns."""
    values = [
        tag(
            "span",
            system.order_by,
            data_signed=system.name in _SIGNED_SYSTEMS,
            **_only_when(form, SYSTEM, system.name),
        )
        for system in SYSTEMS.values()
    ]
    columns = tag("span", "Name"), values, _roll_column(form, "Wurf")
    return tag("div", columns, class_="kr-reihenfolge__head kr-label", aria_hidden="true")


def _only_when(form: Form, switch: AnyField, *texts: str) -> dict[str, Attribute]:
    """Return the attributes that show an element only while `switch` has one of these texts."""
    return {
        "hidden": switch.kind.write(form.inputs[switch]) not in texts,
        "data_when": None if form.placement.live else f"{switch.name}={'|'.join(texts)}",
    }


def _roll_column(form: Form, content: Child) -> Child:
    """Wrap content so that it shows only while initiative is rolled."""
    if form.placement.live and not form.inputs[ROLLED]:
        return None
    rolled = tag("span", content, **_only_when(form, ROLLED, "gewuerfelt"))
    return tag(
        "span", rolled, class_="kr-reihenfolge__roll", **_only_when(form, SYSTEM, *_ROLLING_SYSTEMS)
    )


def _row(form: Form, row: Row, *, filled: bool, reserve: bool) -> Html:
    """Draw one fighter's inputs. A `reserve` row is not needed yet, and a built page hides it."""
    side, remove = row.name.side, None
    if filled:
        remove = action_button(
            form,
            REMOVE_ACTION,
            icon("remove"),
            argument=str(row.number),
            aria_label=f"{form.inputs[row.name] or side} entfernen",
            class_=QUIET,
        )
    hint = side if filled else "Neuer Kämpfer"
    return tag(
        "div",
        _input(form, row.name, hint, autocapitalize="words", spellcheck="false"),
        tag(
            "span",
            _input(form, row.value, " ", inputmode="numeric"),
            tag("span", sign_button(form, row.value), **_only_when(form, SYSTEM, *_SIGNED_SYSTEMS)),
            class_="kr-signed",
        ),
        _roll_column(form, _input(form, row.roll, " ", inputmode="numeric")),
        remove,
        [_message(form, field) for field in row.fields if field in form.parsed.errors],
        id=form.id(f"zeile{row.number}"),
        class_="kr-reihenfolge__row kr-reihenfolge__row--reserve"
        if reserve
        else "kr-reihenfolge__row",
    )


def _input(form: Form, field: AnyField, hint: str, **attributes: Attribute) -> Child:
    """Draw a text input.

    Each has a placeholder, by which the style sheet tells that it is empty.
    """
    if field in form.drawn or (form.placement.live and field in form.parsed.unused):
        return None
    wrong = field in form.mistakes
    return tag(
        "input",
        type="text",
        name=field.name,
        value=form.state.texts.get(field.name, ""),
        placeholder=hint,
        aria_label=field.full_label,
        aria_invalid="true" if wrong else None,
        aria_describedby=form.id(f"{field.name}-hinweis") if wrong else None,
        data_default="",
        **attributes,
    )


def _message(form: Form, field: AnyField) -> Child:
    """Draw what is wrong with a field, or that its roll has to go on."""
    if field in form.drawn or field in form.parsed.unused:
        return None
    error = form.parsed.errors[field]
    if isinstance(error, UnfinishedError):
        return tag("p", str(error), class_="kr-message", role="status")
    id_ = form.id(f"{field.name}-hinweis")
    return tag("p", str(error), id=id_, class_="kr-message kr-message--bad", role="alert")
