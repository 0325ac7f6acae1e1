"""Tells the visitor when a link or an example uses other readings than his own.

A reading (Auslegung) is a choice between ways to understand a rule.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from ..german import listed
from ..inputs.fields import AnyField
from ..inputs.kinds import Option
from ..ui.buttons import QUIET, action_button
from ..ui.form import Form
from ..ui.html import Child, Html, tag
from ..ui.memory import FLASH, Memory, remembered_json
from ..ui.state import FormState
from ..ui.undo import undo_button
from ..ui.variants import options_of, variant
from . import calculator
from .answer import Answer

_USE_OWN_ACTION, _ADOPT_ACTION = "eigene-auslegungen", "auslegungen-uebernehmen"
_UNDO_ACTION = "auslegungen-zurueck"


class _Adoption(Memory):
    """Remembers until the next input that the visitor has adopted a link's readings."""

    # His own value of each of them before that.
    replaced = remembered_json(FLASH + "uebernommen", dict[str, str])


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
    settings = [f"{each.label} „{each.kind.show(form.inputs[each])}“" for each in foreign]
    names = " ".join(reading.name for reading in foreign)
    buttons = (
        action_button(form, _USE_OWN_ACTION, "Mit meinen Auslegungen rechnen"),
        action_button(form, _ADOPT_ACTION, "Diese Auslegungen übernehmen", argument=names),
    )
    return f"Hier gilt, anders als bei dir: {listed(settings)}.", buttons


def adoption_notice(form: Form) -> Child:
    """Draw the confirmation that a link's readings were adopted, with the way back."""
    if not (replaced := _Adoption(form.state.texts).replaced):
        return None
    text = tag("p", "Übernommen. Diese Auslegungen sind jetzt deine.")
    undo = undo_button(form, _UNDO_ACTION, json.dumps(replaced))
    return tag("div", text, undo, class_="kr-outcome kr-heading", role="status")


def _own_value(state: FormState, reading: AnyField) -> str:
    return state.own.get(reading.name, reading.default_text)


def _readings_in_use(form: Form) -> list[AnyField]:
    idle = {*form.parsed.unused, *calculator(form.state.calculator.name).idle_readings}
    return [reading for reading in form.state.readings if reading not in idle]


def _foreign_readings(form: Form, answer: Answer | None) -> list[AnyField]:
    """List the readings in force that differ from the visitor's own, and so change the answer.

    A slow calculator is not asked a second time, so there any that may change it count.
    """
    state = form.state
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
        for option in options_of(reading):
            possible = option.id == own or not form.placement.live
            if possible and _changes_answer(form, answer, {reading: option.id}):
                yield variant(reading, option.id, _difference(form, reading, option), own=own)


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


def _changes_answer(form: Form, answer: Answer, readings: Mapping[AnyField, str]) -> bool:
    """Tell whether any figure of the answer would change with these values of the readings."""
    state = form.state
    others = {each.name: value for each, value in readings.items() if value != state.text(each)}
    if not others:
        return False
    inputs = replace(state, pinned=state.pinned | others).read().inputs
    otherwise: Answer = calculator(state.calculator.name).answer(inputs)
    return otherwise.values != answer.values
