"""Tells the visitor when a link or an example uses other readings than his own.

A reading (Auslegung) is a choice between ways to understand a rule.
"""

from collections.abc import Iterator
from dataclasses import replace

from ..german import listed
from ..inputs.fields import AnyField
from ..inputs.kinds import Option
from ..ui.buttons import QUIET, action_button
from ..ui.form import Form
from ..ui.html import Child, Html, tag
from ..ui.memory import FLASH, Memory, remembered_flag
from ..ui.variants import options_of, variant
from . import calculator
from .answer import Answer

USE_OWN_ACTION = "eigene-auslegungen"
ADOPT_ACTION = "auslegungen-uebernehmen"


class _Adoption(Memory):
    """Remembers until the next input that the visitor has adopted a link's readings."""

    done = remembered_flag(FLASH + "uebernommen")


def notices(form: Form, answer: Answer | None) -> Child:
    """Draw what there is to say about readings that differ from the visitor's own."""
    if form.state.refusal:
        return None
    if form.placement.standalone:
        return _link_notice(form)
    return _example_notices(form, answer) if answer else None


def adopt(form: Form) -> None:
    """Make the readings that the notice names the visitor's own."""
    for reading in _foreign_readings(form):
        form.state.set(reading.name, form.state.text(reading))
    _Adoption(form.state.texts).done = True


def _own_value(form: Form, reading: AnyField) -> str:
    return form.state.own.get(reading.name, reading.default_text)


def _readings_in_use(form: Form) -> list[AnyField]:
    return [reading for reading in form.state.readings if reading not in form.parsed.unused]


def _foreign_readings(form: Form) -> list[AnyField]:
    """List the readings in use that differ from the visitor's own."""
    return [
        each for each in _readings_in_use(form) if form.state.text(each) != _own_value(form, each)
    ]


def _setting(form: Form, reading: AnyField) -> str:
    """Name a reading and the value that is in force."""
    return f"{reading.label} „{reading.kind.show(form.inputs[reading])}“"


def _link_notice(form: Form) -> Html | None:
    """Draw the notice about a link's readings, or the confirmation that they were adopted."""
    settings = [_setting(form, reading) for reading in _foreign_readings(form)]
    if not settings:
        done = tag("p", "Übernommen. Diese Auslegungen sind jetzt deine.")
        adopted = _Adoption(form.state.texts).done
        return tag("div", done, class_="kr-outcome", role="status") if adopted else None
    buttons = (
        action_button(form, USE_OWN_ACTION, "Mit meinen Auslegungen rechnen"),
        action_button(form, ADOPT_ACTION, "Diese Auslegungen übernehmen"),
    )
    text = tag("p", f"Für diesen Link gilt, anders als bei dir: {listed(settings)}.")
    return tag("div", text, buttons, class_="kr-notice", role="status")


def _example_notices(form: Form, answer: Answer) -> Iterator[Html]:
    """Yield a line for each reading under which the visitor would get another result.

    The build does not know the visitor, so it prepares a line for each value that he may have.
    """
    for reading in _readings_in_use(form):
        own = _own_value(form, reading)
        for option in options_of(reading):
            possible = option.id == own or not form.placement.live
            if possible and _changes_answer(form, answer, reading, option.id):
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


def _changes_answer(form: Form, answer: Answer, reading: AnyField, value: str) -> bool:
    """Tell whether any figure of the answer would change with this value of the reading."""
    state = form.state
    if value == state.text(reading):
        return False
    other = replace(state, pinned=state.pinned | {reading.name: value}).read()
    otherwise: Answer = calculator(state.calculator.name).answer(other.inputs)
    return otherwise.values != answer.values
