"""Finds and words the circumstances of an attack, such as range, cover or wounds.

A circumstance is whatever changes the attack's numbers besides the fighters' plain values. The
answer shows each as a chip, and its summary lists them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ..inputs.fields import AnyField, Field, Inputs
from ..inputs.kinds import YES_NO
from ..inputs.schema import Schema
from .answer import CircumstanceChip


class CircumstanceWording(NamedTuple):
    """How to put one field into words while it is not at its default.

    With `always`, it is named even if it changes none of the deciding numbers. `gear` and
    `on_first_screen` are as in `CircumstanceChip`.
    """

    field: AnyField
    wording: Callable[[Inputs], str]
    always: bool = False
    gear: bool = False
    on_first_screen: bool = False


def worded(
    field: AnyField, wording: Callable[[Any], str] | str, **flags: bool
) -> CircumstanceWording:
    """Word a circumstance with a fixed text, or with a function of its field's value."""
    return CircumstanceWording(
        field,
        lambda inputs: wording if isinstance(wording, str) else wording(inputs[field]),
        **flags,
    )


def plainly_worded(field: AnyField) -> CircumstanceWording:
    """Word a circumstance by its field's label, and its value unless that is just yes."""
    if field.kind is YES_NO:
        return worded(field, field.label)
    return worded(field, lambda value: f"{field.label} {field.kind.show(value)}")


def circumstances_that_count(
    schema: Schema,
    inputs: Inputs,
    wordings: Sequence[CircumstanceWording],
    deciding_numbers: Callable[[Inputs], object],
) -> Iterator[CircumstanceChip]:
    """Yield a chip for each circumstance without which the `deciding_numbers` would differ.

    Cover, for example, is not named against an Abwehr, where it changes nothing.
    """
    for field, wording, always, gear, on_first_screen in wordings:
        if inputs.changed(field) and (
            always
            or deciding_numbers(inputs)
            != deciding_numbers(schema.with_locks_applied(inputs.without(field)))
        ):
            yield CircumstanceChip(field.name, wording(inputs), gear, on_first_screen)


def idle_house_numbers(
    numbers: Iterable[Field[int]], inputs: Inputs, deciding_numbers: Callable[[Inputs], object]
) -> Iterator[AnyField]:
    """Yield the house numbers with which the `deciding_numbers` do not change."""
    as_given = deciding_numbers(inputs)
    for field in numbers:
        other = inputs.without(field)
        other[field] = inputs[field] + 1
        if deciding_numbers(other) == as_given:
            yield field
