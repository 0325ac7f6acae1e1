"""Keeping a form's fields in step with the saved fighters and items that they were filled from.

The fields hold plain values, so that the page can answer before Python runs and a link spells
everything out. Beside them the form remembers whose they are.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from ..inputs.errors import InputError
from ..inputs.fields import AnyField
from ..inputs.reader import is_blank
from .reference import FighterRef


class FilledFrom(NamedTuple):
    """`given` are the texts that he has last put into the form. `number` is his among copies."""

    ref: FighterRef
    given: Mapping[str, str]
    number: int = 0

    @classmethod
    def read(cls, text: str | None) -> "FilledFrom | None":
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
    """Put in each value that is `now` another than was `given`, unless it was changed here."""
    for name in {**given, **now}:
        field = fields[name]
        was, new = (each.get(name, field.default_text) for each in (given, now))
        if new != was and as_written(field, texts.get(field.name, "")) == was:
            texts[field.name] = new
