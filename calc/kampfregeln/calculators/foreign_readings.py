"""Tells the visitor when a link or an example uses other readings than his own.

A reading (Auslegung) is a choice between ways to understand a rule, or a house number.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from ..german import listed
from ..inputs.fields import AnyField
from ..inputs.kinds import Option, Whole
from ..inputs.readings import HOUSE_NUMBERS
from ..rules import Standing
from ..ui.buttons import QUIET, action_button
from ..ui.form import Form
from ..ui.html import Child, Html, tag
from ..ui.memory import FLASH, Memory, remembered_json
from ..ui.places import badge
from ..ui.state import FormState
from ..ui.undo import undo_button
from ..ui.variants import house_number, if_changed, options_of, variant
from . import calculator
from .answer import Answer

_USE_OWN_ACTION, _ADOPT_ACTION = "eigene-auslegungen", "auslegungen-uebernehmen"
_UNDO_ACTION, _OWN_NUMBERS_ACTION = "auslegungen-zurueck", "eigene-zahlen"


class _Adoption(Memory):
    """Remembers until the next input that the visitor has adopted a link's readings."""

    # His own value of each of them before that.
    replaced = remembered_json(FLASH + "uebernommen", dict[str, str])


def _use_own_numbers(state: FormState, _: str) -> None:
    """Let all the visitor's house numbers count in place of an example's."""
    for number in HOUSE_NUMBERS:
        state.pinned.pop(number.name, None)


def _adopt(state: FormState, names: str) -> None:
    """Make the values in force of these readings the visitor's own."""
    adopted = [reading for reading in state.readings if reading.name in names.split()]
    _Adoption(state.texts).replaced = {each.name: _own_value(state, each) for each in adopted}
    for reading in adopted:
        state.set(reading.name, state.text(reading))


def _undo_adoption(state: FormState, replaced: str) -> None:
    """Give the visitor his readings back. The adopted ones count in this form alone again."""
    for name, text in json.loads(replaced).items():
        state.pinned[name], state.own[name] = state.text(state.calculator.by_name[name]), text


ACTIONS: dict[str, Callable[[FormState, str], None]] = {
    _USE_OWN_ACTION: lambda state, _: state.pinned.clear(),
    _OWN_NUMBERS_ACTION: _use_own_numbers,
    _ADOPT_ACTION: _adopt,
    _UNDO_ACTION: _undo_adoption,
}


def link_notice(form: Form, answer: Answer | None) -> tuple[str, Child]:
    """Return the sentence about the readings that make the answer another than the visitor's.

    The buttons that go with it come second. Without such readings, both are empty.
    """
    foreign = _foreign_readings(form, answer)
    if not foreign or form.state.refusal:
        return "", None
    settings = [_setting(each, form.inputs[each]) for each in foreign]
    names = " ".join(reading.name for reading in foreign)
    what = "Regeln" if {*foreign} & {*HOUSE_NUMBERS} else "Auslegungen"
    buttons = (
        action_button(form, _USE_OWN_ACTION, f"Mit meinen {what} rechnen"),
        action_button(form, _ADOPT_ACTION, f"Diese {what} übernehmen", argument=names),
    )
    return f"Hier gilt, anders als bei dir: {listed(settings)}.", buttons


def _setting(reading: AnyField, value: object) -> str:
    """Name a reading with its value, and a house number with where that value comes from."""
    shown = reading.kind.show(value)
    if reading not in HOUSE_NUMBERS:
        return f"{reading.label} „{shown}“"
    return f"{reading.label} {shown} ({'Quelle' if value == reading.default else 'Hausregel'})"


def adoption_notice(form: Form) -> Child:
    """Draw the confirmation that a link's readings were adopted, with the way back."""
    if not (replaced := _Adoption(form.state.texts).replaced):
        return None
    text = tag("p", "Übernommen. Das gilt jetzt auch bei dir.")
    undo = undo_button(form, _UNDO_ACTION, json.dumps(replaced))
    return tag("div", text, undo, class_="kr-outcome kr-heading", role="status")


def _own_value(state: FormState, reading: AnyField) -> str:
    return state.own.get(reading.name, reading.default_text)


def _readings_in_use(form: Form) -> list[AnyField]:
    idle = {*form.parsed.unused, *form.state.calculator.idle_readings(form.inputs)}
    return [reading for reading in form.state.readings if reading not in idle]


def _foreign_readings(form: Form, answer: Answer | None) -> list[AnyField]:
    """List the readings in force that differ from the visitor's own, and so change the answer.

    A slow calculator is not asked a second time, so there any that may change it count.
    """
    state = form.state
    if all(_own_value(state, each) == state.text(each) for each in state.readings):
        return []
    own = {each: _own_value(state, each) for each in _readings_in_use(form)}
    differing = {each: value for each, value in own.items() if value != state.text(each)}
    if not answer or calculator(state.calculator.name).slow:
        return [*differing]
    if not differing or not _changes_answer(form, answer, differing):
        return []
    singly = [each for each in differing if _changes_answer(form, answer, {each: own[each]})]
    return singly or [*differing]


def example_notices(form: Form, answer: Answer) -> Iterator[Html]:
    """Yield a line for each reading under which the visitor would get another result.

    The build does not know the visitor, so it prepares a line for each value that he may have.
    """
    for reading in _readings_in_use(form):
        own = _own_value(form.state, reading)
        if reading in HOUSE_NUMBERS:
            # Where the build does not know the visitor's number, its limits stand in for it.
            tried = [own] if form.placement.live else _limits(reading)
            if any(_changes_answer(form, answer, {reading: each}) for each in tried):
                yield _house_difference(form, reading, own)
            continue
        for option in options_of(reading):
            possible = option.id == own or not form.placement.live
            if possible and _changes_answer(form, answer, {reading: option.id}):
                yield variant(reading, option.id, _difference(form, reading, option), own=own)


def _limits(number: AnyField) -> list[str]:
    assert isinstance(number.kind, Whole)
    return [str(number.kind.lowest), str(number.kind.highest)]


def _difference(form: Form, reading: AnyField, own: Option[str]) -> Html:
    """Draw the line that names both values of a reading, with a button to use the visitor's."""
    used = reading.kind.show(form.inputs[reading])
    text = f"{reading.label}: Im Beispiel gilt „{used}“, bei dir „{own.label}“."
    button = tag(
        "button",
        "Umrechnen",
        type="button",
        class_=QUIET,
        data_clear=reading.name,
        value=own.id,
        aria_label=f"Umrechnen auf „{own.label}“",
    )
    return tag("div", tag("p", text), button, class_="kr-difference kr-result")


def _house_difference(form: Form, number: AnyField, own: str) -> Html:
    """Draw the line that names the example's number and the visitor's, with a button to use his."""
    shown: Child = number.kind.show(number.read(own))
    if not form.placement.live:
        shown = house_number(number, own=True)
    elif own != number.default_text:
        shown = shown, " ", badge(Standing.HAUSREGEL)
    used = number.kind.show(form.inputs[number])
    text = tag("p", f"{number.label}: Im Beispiel gilt {used}, bei dir ", shown)
    button = action_button(form, _OWN_NUMBERS_ACTION, "Umrechnen", class_=QUIET, disabled=False)
    line = tag("div", text, button, class_="kr-difference kr-result")
    return line if form.placement.live else if_changed(number, line)


def _changes_answer(form: Form, answer: Answer, readings: Mapping[AnyField, str]) -> bool:
    """Tell whether a figure or the outcome would change with these values of the readings."""
    state = form.state
    others = {each.name: value for each, value in readings.items() if value != state.text(each)}
    if not others:
        return False
    inputs = replace(state, pinned=state.pinned | others).read().inputs
    otherwise: Answer = calculator(state.calculator.name).answer(inputs)
    return (otherwise.values, otherwise.outcome) != (answer.values, answer.outcome)
