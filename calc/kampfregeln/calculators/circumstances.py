"""The conditions of an attack: what changes its numbers besides the fighters' plain values."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ..inputs.fields import AnyField, Inputs
from ..inputs.kinds import YES_NO
from ..inputs.schema import Schema
from .answer import CircumstanceChip


class CircumstanceWording(NamedTuple):
    """`wording` gets the inputs while `field` is not at its default.

    One that is named `always` need not change the facts. `gear` goes without saying where a saved
    fighter's name is shown.
    """

    field: AnyField
    wording: Callable[[Inputs], str]
    always: bool = False
    gear: bool = False


def worded(
    field: AnyField, wording: Callable[[Any], str] | str, **flags: bool
) -> CircumstanceWording:
    """A condition whose words are fixed, or follow from its own value alone."""
    return CircumstanceWording(
        field, lambda i: wording if isinstance(wording, str) else wording(i[field]), **flags
    )


def plainly_worded(field: AnyField) -> CircumstanceWording:
    """Word a circumstance by its field's label, and its value unless that is just yes."""
    if field.kind is YES_NO:
        return worded(field, field.label)
    return worded(field, lambda value: f"{field.label} {field.kind.show(value)}")


def circumstances_that_count(
    schema: Schema,
    inputs: Inputs,
    conditions: Sequence[CircumstanceWording],
    deciding_numbers: Callable[[Inputs], object],
) -> Iterator[CircumstanceChip]:
    """Yield a chip for each circumstance without which the `deciding_numbers` would differ."""
    for field, wording, always, gear in conditions:
        if inputs.changed(field) and (
            always
            or deciding_numbers(inputs) != deciding_numbers(schema.settled(inputs.without(field)))
        ):
            yield CircumstanceChip(field.name, wording(inputs), gear)
