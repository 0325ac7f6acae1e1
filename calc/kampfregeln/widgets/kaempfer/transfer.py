"""Putting a saved fighter into one role of a calculator."""

from ...calculators.inputs.reader import Parsed
from ...ui.roles import Role, vacated
from ...ui.state import State
from ..adapter import Stance


def is_taken(stance: Stance, parsed: Parsed, *, in_any_state: bool = False) -> bool:
    fields = parsed.calculator.by_name
    return all(
        fields[name] not in parsed.errors
        and fields[name].kind.write(parsed.inputs[fields[name]]) == text
        for name, text in stance.params.items()
        if not (in_any_state and name in stance.state)
    )


def take(state: State, role: Role, stance: Stance) -> None:
    for name in vacated(state.calculator, role.key):
        state.texts.pop(name, None)
    fields = state.calculator.by_name
    # A default stays out, so that it never conflicts with a lock.
    state.texts |= {n: text for n, text in stance.params.items() if text != fields[n].default_text}
    state.refusal = None
