"""Keeps a form's fields in step with the saved fighters that they were filled from.

The fields hold plain values, so that the page can answer before Python runs and a link spells
everything out. Beside them the form remembers whose values they are.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from ..inputs.errors import InputError
from ..inputs.fields import AnyField
from ..inputs.reader import is_blank
from .reference import FighterRef


class FilledFrom(NamedTuple):
    """A form's memory of the saved fighter that some of its fields were filled from.

    `given` are the texts that were last put in for him. `number` is his number among copies.
    """

    ref: FighterRef
    given: Mapping[str, str]
    number: int = 0

    @classmethod
    def read(cls, text: str | None) -> "FilledFrom | None":
        """Read what `write` has returned. Without a text, return None."""
        if not text:
            return None
        ref, given, number = json.loads(text)
        return cls(FighterRef(*ref), given, number)

    def write(self) -> str:
        return json.dumps(self)


def as_written(field: AnyField, text: str) -> str:
    """Spell a typed text as a link would. One that cannot be read stays as it is."""
    try:
        return field.default_text if is_blank(text) else field.kind.write(field.read(text))
    except InputError:
        return text


def follow(
    texts: dict[str, str],
    fields: Mapping[str, AnyField],
    given: Mapping[str, str],
    now: Mapping[str, str],
) -> None:
    """Update each field whose value differs between `given` and `now`, unless it was typed over."""
    for name in {**given, **now}:
        field = fields[name]
        was, new = (each.get(name, field.default_text) for each in (given, now))
        if new != was and as_written(field, texts.get(field.name, "")) == was:
            texts[field.name] = new
