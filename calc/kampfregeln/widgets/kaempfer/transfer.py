"""Putting a saved fighter into one role of a calculator."""

from ...calculators.inputs.reader import Parsed
from ..adapter import Adapter, Stance
from ..kit.memory import PRIVATE
from ..kit.role import Role
from ..kit.state import State


def is_taken(stance: Stance, parsed: Parsed) -> bool:
    fields = parsed.calculator.by_name
    return all(
        fields[name] not in parsed.errors
        and fields[name].kind.write(parsed.inputs[fields[name]]) == text
        for name, text in stance.params.items()
    )


def take(state: State, adapter: Adapter, role: Role, stance: Stance) -> None:
    """Nothing of the role's last fighter stays, not even what waits for the roles to swap."""
    own = {field.name for field in adapter.fields_of(role, state.calculator)}
    pair = {field.name for field in adapter.about_the_pair}
    other = {f.name for f in state.calculator.fields if f.side} - own
    for name in (*own, *pair, *(PRIVATE + name for name in other | pair)):
        state.texts.pop(name, None)
    fields = state.calculator.by_name
    # A default stays out, so that it never conflicts with a lock.
    state.texts |= {n: text for n, text in stance.params.items() if text != fields[n].default_text}
    state.refusal = None
