"""The places in a calculator that fighters take, and what ends when they change hands."""

from collections.abc import Iterator
from typing import NamedTuple

from ..inputs.fields import AnyField, Lifetime
from ..inputs.schema import Schema, fields_ending_with, fields_with_lifetime, fighter_fields
from .memory import FILLED_FROM, PRIVATE
from .state import FormState


class Role(NamedTuple):
    """`key` is the `role` of its fields. A whole list is not `named`."""

    key: str
    title: str
    named: bool = True


# Those of an attack whose parameters have no prefix.
ATTACKER, DEFENDER = Role("angreifer", "Angreifer"), Role("verteidiger", "Gegner")


def recent_entry(role: str) -> str:
    """Where a form remembers the saved fighters who were last chosen for a role."""
    return f"{PRIVATE}zuletzt-{role}"


def entries_ending_with(schema: Schema, role: str) -> Iterator[str]:
    """The entries that go when a role's fighter does, with those that wait for a swap."""
    yield from (field.name for field in fields_ending_with(schema, role))
    yield FILLED_FROM + role
    for field in fields_with_lifetime(schema, Lifetime.FIGHTER):
        if field.role not in (role, "") and not _twin(schema, field, role):
            yield PRIVATE + field.name


def swap_roles(state: FormState, first: str, second: str) -> None:
    """The attack ends. What a fighter has in one role only waits until he has that role again."""
    schema = state.calculator
    state.forget(*fields_with_lifetime(schema, Lifetime.ROUND, Lifetime.ATTACK, Lifetime.ROLL))
    state.exchange(recent_entry(first), recent_entry(second))
    state.exchange(FILLED_FROM + first, FILLED_FROM + second)
    for role, other in ((first, second), (second, first)):
        for field in fighter_fields(schema, role):
            twin = _twin(schema, field, other)
            if not twin or role == first:
                state.exchange(field.name, twin.name if twin else PRIVATE + field.name)


def _twin(schema: Schema, field: AnyField, role: str) -> AnyField | None:
    return schema.by_name.get(role + field.name.removeprefix(field.role))
