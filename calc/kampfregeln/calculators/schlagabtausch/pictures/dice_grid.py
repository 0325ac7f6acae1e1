"""Draws every pair of faces in a ReKa exchange with its outcome. A tap enters that pair."""

from functools import cache, lru_cache
from typing import NamedTuple

from .... import german
from ....inputs.errors import UnfinishedError
from ....inputs.readings import WUERFEL
from ....inputs.reka.attack import A_ROLL, B_ROLL
from ....rules.reka import Outcome, Result, Roll, Severity
from ....rules.reka.die import FACES, signed
from ....ui.buttons import action_button
from ....ui.form import Form
from ....ui.html import Child, Html, join, tag
from ....ui.icons import pips
from ....ui.pictures import picture, remark
from ....ui.state import FormState
from ..calculator import ExchangeAnswer
from ..text import OUTCOME_NAMES, outcome_with_break, possible_break

ENTER_ACTION = "augen"
_FIELDS = (A_ROLL, B_ROLL)
# The faces run from worst to best, so that equal outcomes lie side by side.
_FACE_ORDER = sorted(FACES, key=signed)
# What a cell shows for each outcome that deals no damage.
_SIGNS = {Outcome.DODGED: "–", Outcome.WARDED_OFF: "–", Outcome.TIE: "="}
_SEVERITIES = {
    Severity.NONE: "Schaden, keine Wunde",
    Severity.WOUND: "Schaden, Wunde",
    Severity.SEVERE: "Schaden, schwere Wunde",
}


class Line(NamedTuple):
    """A row or column: its roll, whether that must be rolled on, and whether it was entered."""

    roll: Roll
    open: bool
    entered: bool


def enter_rolls(state: FormState, argument: str) -> None:
    """Set both dice from a cell's argument, such as "663:2"."""
    for field, text in zip(_FIELDS, argument.split(":"), strict=True):
        state.set(field.name, text)


def dice_grid(form: Form, answer: ExchangeAnswer) -> Html:
    """Draw the grid, with the attacker's rolls as rows and the defender's as columns."""
    exchange, entered = answer.exchange, _entered_rolls(form)
    rows, columns = (_lines(form, roll) for roll in entered)
    # One cell takes the Tab key, and the arrow keys lead on from there.
    tab_stop = [
        next((line for line in lines if line.entered), lines[0]) for lines in (rows, columns)
    ]
    defence = [(line, str(line.roll), line.roll.value) for line in columns]
    body, results = [], set()
    for row in rows:
        cells, faces, lead = [], str(row.roll), exchange.lead + row.roll.value
        for column, other_faces, value in defence:
            result = exchange.result(lead - value)
            results.add(result)
            flags = row.open or column.open, row.entered and column.entered
            first = row is tab_stop[0] and column is tab_stop[1]
            cells.append(_cell(faces, other_faces, result, *flags, first, form.placement.live))
        body.append(tag("tr", _heading(row.roll, "row"), cells))
    head = tag("tr", tag("td"), [_heading(line.roll, "col") for line in columns])
    table = tag(
        "table",
        tag("thead", head),
        tag("tbody", body),
        class_="kr-dice",
        aria_label="Zeilen: Wurf des Angreifers. Spalten: Wurf des Verteidigers",
        data_arrow_keys=True,
    )
    axes = tag("span", "↓ Angreifer"), tag("span", "Verteidiger →")
    return picture(
        form,
        "wuerfel",
        "Alle Würfe auf einen Blick",
        tag("p", axes, class_="kr-heading kr-label", aria_hidden="true"),
        table,
        tag("div", _next_step(form, answer, entered), class_="kr-dice__step"),
        _legend(results, any(line.open for line in (*rows, *columns))),
    )


def _entered_rolls(form: Form) -> list[Roll | None]:
    """Return both rolls as far as they have got. The inputs hold only finished ones."""
    return [
        field.read(form.text(field))
        if isinstance(form.parsed.errors.get(field), UnfinishedError)
        else form.inputs[field]
        for field in _FIELDS
    ]


def _lines(form: Form, entered: Roll | None) -> list[Line]:
    """Return the rows or the columns for one die.

    An entered chain stands in for its first face, so that its cell shows what it came to.
    """
    rolls = [entered if entered and entered.faces[0] == f else Roll((f,)) for f in _FACE_ORDER]
    return [Line(roll, roll.continues(form.inputs[WUERFEL]), roll is entered) for roll in rolls]


@cache
def _heading(roll: Roll, scope: str) -> Html:
    face = tag("span", f"{german.listed(list(str(roll)))}: ", class_="kr-spoken")
    return tag("th", pips(roll.faces[0]), face, german.signed(roll.value), scope=scope)


def _deals_damage(result: Result) -> bool:
    return result.outcome not in _SIGNS


@lru_cache(maxsize=128)
def _cell_content(result: Result) -> tuple[Html, str]:
    """Return what a cell shows, and the same in words."""
    star = tag("span", "*", class_="kr-dice__star") if possible_break(result) else None
    words = outcome_with_break(result)
    if not _deals_damage(result):
        return join(_SIGNS[result.outcome], star), words
    damage = tag("b", result.damage, data_severity=result.severity.value)
    # The content is in the order of `words`, so that voice control finds a cell by what it shows.
    return join(tag("small", OUTCOME_NAMES[result.outcome]), " ", damage, star), words


@lru_cache(maxsize=1024)
def _cell(
    a: str, b: str, result: Result, open_: bool, chosen: bool, tab_stop: bool, live: bool
) -> Html:
    """Draw the button for the rolls `a` and `b`. It is `open_` if either must be rolled on."""
    content, words = _cell_content(result)
    button = tag(
        "button",
        content,
        type="button",
        value=f"{a}:{b}",
        data_action=ENTER_ACTION,
        data_outcome=result.outcome.value,
        data_open=open_,
        aria_label=f"{a} gegen {b}{', vor dem Nachwurf' if open_ else ''}: {words}",
        aria_current="true" if chosen else None,
        tabindex=None if tab_stop else -1,
        disabled=not live,
    )
    return tag("td", button)


def _next_step(form: Form, answer: ExchangeAnswer, entered: list[Roll | None]) -> Child:
    """Draw what follows from a tap: the outcome, or buttons to roll on.

    This stands right below the grid, since the dice controls are out of view from there.
    """
    for side, roll in enumerate(entered):
        if roll and roll.continues(form.inputs[WUERFEL]):
            return _roll_on_buttons(form, [str(each or "") for each in entered], side)
    return tag("p", answer.outcome or "Tippe ein Feld an, um diesen Wurf einzutragen.")


def _roll_on_buttons(form: Form, so_far: list[str], side: int) -> Child:
    """Draw a button for each face with which one side's chain can go on."""
    who, buttons = _FIELDS[side].side, []
    for face in FACES:
        rolls = [f"{text}{face}" if n == side else text for n, text in enumerate(so_far)]
        label = f"{who}, Nachwurf: {face}"
        buttons.append(
            action_button(
                form, ENTER_ACTION, pips(face), argument=":".join(rolls), aria_label=label
            )
        )
    question = f"{who}: bisher {german.listed(list(so_far[side]))}. Was zeigt der Nachwurf?"
    return tag("p", question), tag("div", buttons, class_="kr-chips kr-chips--6")


def _legend(results: set[Result], has_open_cells: bool) -> Child:
    """Draw a legend that explains only what this grid holds."""
    outcomes = {result.outcome for result in results}
    entries = []
    for severity, name in _SEVERITIES.items():
        if damages := [r.damage for r in results if _deals_damage(r) and r.severity is severity]:
            entries.append((tag("b", min(damages), data_severity=severity.value), name))
    entries += [(tag("b", sign), OUTCOME_NAMES[o]) for o, sign in _SIGNS.items() if o in outcomes]
    entries += [
        (tag("b", "*"), text) for text in sorted({possible_break(r) for r in results}) if text
    ]
    items = [tag("li", mark, " ", text) for mark, text in entries]
    chains = (
        "Gestrichelt: Hier wird nachgewürfelt. Das Feld gilt nur, wenn dabei eine andere Zahl "
        "fällt; fällt dieselbe, zählt sie noch einmal."
    )
    return tag("ul", items, class_="kr-legend"), remark(chains) if has_open_cells else None
