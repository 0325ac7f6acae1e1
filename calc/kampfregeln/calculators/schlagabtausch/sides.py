"""Draws the values of attacker and defender, as skill and equipment or as finished values.

The switch between the two only changes what is on show: a finished value that was not typed stays
empty, and shows what skill and equipment give. Switching back turns a typed one into a skill.
"""

from ...inputs.fields import AnyField, Field
from ...inputs.kinds import YES_NO
from ...inputs.reader import is_blank
from ...inputs.reka.attack import THROWN, A, B
from ...inputs.reka.fighter import VALUE, FighterFields, gear
from ...rules.reka.equipment import BARE_HANDS
from ...ui.controls import Control, Counter, Select, Stepper, Toggle
from ...ui.form import Form
from ...ui.html import Child, Html, join, tag
from ...ui.layout import SideParts
from ...ui.memory import PRIVATE
from ...ui.state import FormState
from .controls import ShieldSelect, swap_button

# The switch's entry in the form's memory. The device keeps it as the visitor's preference.
SWITCH = PRIVATE + "fertige-werte"
ON, OFF = YES_NO.write(True), YES_NO.write(False)
# Each side with the finished value that takes the place of his skill.
IN_PLACE_OF_SKILL: dict[FighterFields, Field[int | None]] = {A: A.of, B: B.df}


def _finished(fighter: FighterFields, field: AnyField) -> Control:
    return Stepper(field, computed=fighter.armed.worked_out[field])


THROW, AU = Toggle(THROWN, label="Werfen"), Stepper(B.au, label="AU ohne Schild")
WOUNDS = {fighter: Counter(fighter.wounds) for fighter in (A, B)}
BY_SKILL = {
    A: (Select(A.weapon), Stepper(A.skill)),
    B: (Select(B.weapon), Stepper(B.skill), ShieldSelect(B.shield)),
}
SP = {fighter: _finished(fighter, fighter.sp) for fighter in (A, B)}
FINISHED = {who: (_finished(who, field), SP[who]) for who, field in IN_PLACE_OF_SKILL.items()}


def shows_finished(state: FormState) -> bool:
    """Tell whether the form shows finished values. It must if one of them replaces a skill."""
    is_typed = any(not is_blank(state.text(field)) for field in IN_PLACE_OF_SKILL.values())
    return is_typed or state.texts.get(SWITCH) == ON


def side(form: Form, fighter: FighterFields, *, folded: bool) -> SideParts:
    """Draw one side. A `folded` one has its values behind the saved fighters' chips."""
    values = _values(form, fighter)
    tools: list[Child] = []
    if fighter is A:
        tools.append(tag("div", THROW.render(form), class_="kr-throw"))
    if fighter is A and not folded:
        tools.append(_switch(form))
    if fighter is (B if folded else A):
        tools.append(swap_button(form, "Tauschen"))
    return SideParts(
        join(values, _switch(form) if folded else None),
        WOUNDS[fighter].render(form),
        join(tools),
        None if folded else _gear_out_of_sight(form, fighter),
    )


def _values(form: Form, fighter: FighterFields) -> Html:
    """Draw a side's first values. A built page has both kinds, and a script shows one."""
    finished, live = shows_finished(form.state), form.placement.live
    kinds = [
        tag(
            "div",
            [control.render(form) for control in controls],
            id=form.id(f"{fighter.prefix}werte-{value}"),
            class_="kr-contents",
            hidden=finished != (value == ON),
            data_when=f"{SWITCH}={value}",
        )
        for value, controls in ((OFF, BY_SKILL[fighter]), (ON, FINISHED[fighter]))
        if not live or finished == (value == ON)
    ]
    more = [AU, *[Stepper(B.ws)] * (finished and live)] if fighter is B else []
    return tag("div", kinds, [control.render(form) for control in more], class_="kr-grid")


def _switch(form: Form) -> Html:
    """Draw the checkbox. `data-implied-by` names the fields that tick it when they have a value."""
    box = tag(
        "input",
        type="checkbox",
        name=SWITCH,
        value=ON,
        checked=shows_finished(form.state),
        data_off=OFF,
        data_preference=True,
        data_implied_by=" ".join(field.name for field in IN_PLACE_OF_SKILL.values()),
    )
    return tag("label", box, tag("span", "Fertige Werte"), class_="kr-toggle")


def _gear_out_of_sight(form: Form, fighter: FighterFields) -> Child:
    """Name weapon and shield while finished values hide them, since their traits still count."""
    own = fighter.fighter(form.inputs)
    if not shows_finished(form.state) or (own.weapon == BARE_HANDS and not own.shield):
        return None
    return tag("small", gear(own), class_="kr-result")


def keep_finished_on_show(state: FormState, name: str) -> None:
    """Keep a finished value's input on show while it is emptied. Call this before the edit."""
    if name in (field.name for field in IN_PLACE_OF_SKILL.values()) and shows_finished(state):
        state.set(SWITCH, ON)


def switch(state: FormState, text: str) -> None:
    """Take in the switch. Back at skills, each side gets the one that gives the same answer."""
    state.set(SWITCH, text)
    if text == ON:
        return
    inputs = state.read().inputs
    for fighter, field in IN_PLACE_OF_SKILL.items():
        worked_out = {f: of(state.calculator, inputs) for f, of in fighter.armed.worked_out.items()}
        if inputs[fighter.sp] == worked_out[fighter.sp]:
            state.forget(fighter.sp)
        if (typed := inputs[field]) is not None:
            skill = inputs[fighter.skill] + typed - worked_out[field]
            if not VALUE.lowest <= skill <= VALUE.highest:
                reason = f"Zu {typed} passt mit dieser Ausrüstung keine Waffenfertigkeit."
                state.notices.append(str(field.error(reason)))
                continue
            state.set(fighter.skill.name, str(skill))
        state.forget(field)
