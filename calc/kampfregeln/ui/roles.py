"""Clears and swaps a form's entries when its fighters change.

A "role" is a place in a calculator that a fighter takes, such as attacker or defender.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..inputs.fields import AnyField, Lifetime
from ..inputs.schema import (
    Schema,
    fields_cleared_by_new_fighter,
    fields_with_lifetime,
    fighter_fields,
)
from .memory import FILLED_FROM, PRIVATE, THIS_TAB
from .state import FormState


class Role(NamedTuple):
    """A place in a calculator that a fighter takes.

    `key` is the `role` of its fields. A role that stands for a whole list is not `named`: saving it
    asks for no name. With `weapons_apart`, a saved fighter has one chip, and his weapon is chosen
    afterwards. Otherwise he has a chip for each weapon.
    """

    key: str
    title: str
    named: bool = True
    weapons_apart: bool = False


# The roles of an attack whose parameters have no prefix, as in `treffer`.
ATTACKER = Role("angreifer", "Angreifer")
DEFENDER = Role("verteidiger", "Gegner", weapons_apart=True)
# The key under which a form remembers the dice of the last attack, until its fighters change.
ENDED_ROLLS = THIS_TAB + "vorige-wuerfe"


def recent_entry(role: str) -> str:
    """Return the key under which a form remembers the saved fighters last chosen for a role."""
    return f"{PRIVATE}zuletzt-{role}"


def entries_cleared_by_new_fighter(schema: Schema, role: str) -> Iterator[str]:
    """Yield the keys of the entries to clear when another fighter takes this role.

    They include the values that the old fighter had put aside for the other role.
    """
    # The old fighter leaves first, or the new one's wounds would be noted as his.
    yield FILLED_FROM + role
    yield from (field.name for field in fields_cleared_by_new_fighter(schema, role))
    yield ENDED_ROLLS
    for field in fields_with_lifetime(schema, Lifetime.FIGHTER):
        if field.role not in (role, "") and not _counterpart(schema, field, role):
            yield PRIVATE + field.name


def swap_roles(state: FormState, first: str, second: str) -> None:
    """Let the fighters in two roles change places, which ends the attack.

    A value that only one role has, such as an iron shaft, waits in the form's memory until its
    fighter has that role again.
    """
    schema = state.calculator
    state.forget(*fields_with_lifetime(schema, Lifetime.ROUND, Lifetime.ATTACK, Lifetime.ROLL))
    state.texts.pop(ENDED_ROLLS, None)
    state.exchange(recent_entry(first), recent_entry(second))
    state.exchange(FILLED_FROM + first, FILLED_FROM + second)
    for role, other in ((first, second), (second, first)):
        for field in fighter_fields(schema, role):
            counterpart = _counterpart(schema, field, other)
            if not counterpart or role == first:
                state.exchange(
                    field.name, counterpart.name if counterpart else PRIVATE + field.name
                )


def _counterpart(schema: Schema, field: AnyField, role: str) -> AnyField | None:
    """Return the same field for another role, such as `b-waffe` for `a-waffe`, if there is one."""
    return schema.by_name.get(role + field.name.removeprefix(field.role))
