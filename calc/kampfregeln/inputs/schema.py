"""A set of fields, and how they depend on each other."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from ..rules import RuleError
from .errors import InputError
from .fields import AnyField, Inputs, Lifetime


@dataclass(frozen=True)
class Lock:
    """If there is an `objection`, the other inputs leave `field` only this `value`."""

    field: AnyField
    value: object
    objection: RuleError | None


class Schema:
    """All that the reader and a form need."""

    name: ClassVar[str]
    system: ClassVar[str]
    fields: ClassVar[tuple[AnyField, ...]]
    # The role that attacks, if the fields describe an attack.
    attacker: ClassVar[str | None] = None

    def implied(self, given: Mapping[str, str]) -> Mapping[str, str]:
        """Parameters that follow from those given. Raises `InputError` if they conflict."""
        return {}

    def locks(self, inputs: Inputs) -> Iterable[Lock]:
        """Each lock is applied to `inputs` before the next is asked for."""
        return ()

    def objections(self, inputs: Inputs) -> Iterable[InputError]:
        """Values that are fine alone but not together with the others."""
        return ()

    def unused(self, inputs: Inputs) -> Iterable[AnyField]:
        """Fields without effect on this answer. Forms hide them and links leave them out."""
        return ()

    def stated(self, inputs: Inputs) -> Iterable[AnyField]:
        """Fields that a link has to name although they have their default."""
        return ()

    def beyond_limit(self, name: str) -> str:
        """If an unknown parameter is one too many of a numbered kind, what the limit is."""
        return ""

    def overview(self) -> tuple[AnyField, ...]:
        """The fields as a manual lists them, where one may stand for a numbered series."""
        return self.fields

    def settled(self, inputs: Inputs) -> Inputs:
        """These inputs, once the locks have been applied to them."""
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
    return [field for field in fields_with_lifetime(schema, Lifetime.FIGHTER) if field.role == role]


def fields_ending_with(schema: Schema, role: str) -> Iterator[AnyField]:
    """What no longer holds once another fighter has this role.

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
