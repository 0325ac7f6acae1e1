"""Keeping a form's fields in step with the saved fighters and items that they were filled from.

The fields hold plain values, so that the page can answer before Python runs and a link spells
everything out. Beside them the form remembers whose they are.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from ..calculators.inputs.errors import InputError
from ..calculators.inputs.fields import AnyField
from ..calculators.inputs.reader import is_blank
from ..calculators.reka.equipment import Equipment
from ..calculators.reka.item_lists import OwnItems
from ..calculators.reka.own_items import SEPARATOR
from ..storage.document import Document
from ..storage.entries import SavedItem
from ..ui.memory import PRIVATE, Memory, kept_json
from ..ui.state import State
from .pick import Pick

_MOST_ITEMS_REMEMBERED = 60


class Chosen(NamedTuple):
    """`given` are the texts that he has last put into the form. `number` is his among copies."""

    pick: Pick
    given: Mapping[str, str]
    number: int = 0

    @classmethod
    def read(cls, text: str | None) -> "Chosen | None":
        if not text:
            return None
        pick, given, number = json.loads(text)
        return cls(Pick(*pick), given, number)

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


class _ItemMemory(Memory):
    # The id of each own item that a field has held, by the way it was spelled then.
    ids = kept_json(PRIVATE + "stuecke", dict[str, str])


def follow_items(state: State, document: Document) -> None:
    """Give every own item in the form its present values, and remember those that are new to it."""
    memory, fields = _ItemMemory(state.texts), state.calculator.by_name
    ids = memory.ids or {}

    def present(kind: object, text: str) -> str:
        twins = (each for each in document.items if (each.slot, each.item.id) == (kind, text))
        saved = next(twins, None) or document.find(ids.get(text, ""))
        if not (isinstance(saved, SavedItem) and saved.slot is kind):
            return text
        ids[saved.item.id] = saved.id
        return saved.item.id

    for name, text in state.texts.items():
        if SEPARATOR in text and name in fields and isinstance(fields[name].kind, Equipment):
            state.texts[name] = present(fields[name].kind, text)
    for name, text in state.pinned.items():
        if isinstance(kind := fields[name].kind if name in fields else None, OwnItems):
            try:
                items = [kind.slot.read(present(kind.slot, item.id)) for item in kind.read(text)]
            except ValueError:
                continue
            state.pinned[name] = kind.write(tuple(items))
    memory.ids = dict([*ids.items()][-_MOST_ITEMS_REMEMBERED:]) or None
