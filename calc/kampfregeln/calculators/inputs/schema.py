"""A set of fields, and how they depend on each other."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from ...rules import RuleError
from .errors import InputError
from .fields import AnyField, Inputs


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
