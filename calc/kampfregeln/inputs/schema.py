"""Describes a set of fields, and how they depend on each other."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from ..rules import RuleError
from .errors import InputError
from .fields import AnyField, Inputs, Lifetime
from .readings import changed_house_numbers


@dataclass(frozen=True)
class Lock:
    """A rule that may fix a field: if there is an `objection`, `field` can only have `value`."""

    field: AnyField
    value: object
    objection: RuleError | None


class Schema:
    """The fields of a calculator or a form, with hooks for how they depend on each other.

    This is all that `reader.py` and a form need to know.
    """

    name: ClassVar[str]
    system: ClassVar[str]
    fields: ClassVar[tuple[AnyField, ...]]
    # The role that attacks, if the fields describe an attack.
    attacker: ClassVar[str | None] = None
    # The fields that a form fills with `suggestions`. In a link they have their defaults.
    suggested: ClassVar[tuple[AnyField, ...]] = ()

    def implied(self, given: Mapping[str, str]) -> Mapping[str, str]:
        """Return the parameters that follow from those given. Raise `InputError` on a conflict."""
        return {}

    def locks(self, inputs: Inputs) -> Iterable[Lock]:
        """Yield the locks on these inputs. Each is applied before the next is asked for."""
        return ()

    def objections(self, inputs: Inputs) -> Iterable[InputError]:
        """Yield an error for each value that is fine alone but not together with the others."""
        return ()

    def unused(self, inputs: Inputs) -> Iterable[AnyField]:
        """Yield the fields without effect on the answer. Forms hide them and links omit them."""
        return ()

    def idle_readings(self, inputs: Inputs) -> Iterable[AnyField]:
        """Yield the readings that cannot change this answer. A link omits such house numbers."""
        return ()

    def house_rules(self, inputs: Inputs) -> list[AnyField]:
        """List the house numbers that differ from the source's and touch this answer."""
        changed = [*changed_house_numbers(self.fields, inputs)]
        idle = {*self.unused(inputs), *self.idle_readings(inputs)} if changed else set()
        return [field for field in changed if field not in idle]

    def suggestions(self, inputs: Inputs) -> Mapping[AnyField, object]:
        """Return what a form chooses for the `suggested` fields until the visitor chooses."""
        return {}

    def always_in_link(self, inputs: Inputs) -> Iterable[AnyField]:
        """Yield the fields that a link has to name although they have their default."""
        return ()

    def beyond_limit(self, name: str) -> str:
        """Return why a parameter such as `name31` is one too many, or "" for any other name."""
        return ""

    def overview(self) -> tuple[AnyField, ...]:
        """Return the fields for `--help` and the link reference. One may stand for a series."""
        return self.fields

    def with_locks_applied(self, inputs: Inputs) -> Inputs:
        """Apply the locks to these inputs, in place, and return them."""
        for lock in self.locks(inputs):
            if lock.objection:
                inputs[lock.field] = lock.value
        return inputs

    @cached_property
    def by_name(self) -> dict[str, AnyField]:
        return {field.name: field for field in self.fields}


def fields_with_lifetime(schema: Schema, *lifetimes: Lifetime) -> list[AnyField]:
    return [field for field in schema.fields if field.lifetime in lifetimes]


def fighter_fields(schema: Schema, role: str) -> list[AnyField]:
    """Return the fields that hold the values of the fighter in this role."""
    return [field for field in fields_with_lifetime(schema, Lifetime.FIGHTER) if field.role == role]


def fields_cleared_by_new_fighter(schema: Schema, role: str) -> Iterator[AnyField]:
    """Yield the fields whose values no longer hold once another fighter takes this role.

    A new attacker starts a new attack. A new target leaves the attacker's part of it standing.
    """
    for field in schema.fields:
        if {
            Lifetime.GROUP: False,
            Lifetime.FIGHTER: field.role in (role, ""),
            Lifetime.ROUND: field.role == role,
            Lifetime.ATTACK: role in (field.role, schema.attacker),
            Lifetime.ROLL: True,
        }[field.lifetime]:
            yield field
