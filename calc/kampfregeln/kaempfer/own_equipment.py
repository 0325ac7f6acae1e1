"""Offers a group's own equipment in forms, and keeps the chosen items up to date."""

from ..inputs.reka.equipment import Equipment
from ..inputs.reka.own_items import SEPARATOR, OwnItems
from ..storage.document import Document
from ..storage.entries import SavedItem
from ..ui.memory import PRIVATE, Memory, remembered_json
from ..ui.state import FormState

_MOST_ITEMS_REMEMBERED = 60


def supply_equipment(state: FormState, document: Document) -> None:
    """Add each saved item to the form's choices wherever it fits, and to the lists it ranks."""
    for own in document.equipment:
        state.own_options.setdefault(own.slot, []).append(own.slot.option(own.item))
    for field in state.calculator.fields:
        if isinstance(field.kind, OwnItems):
            items = tuple(own.item for own in document.equipment if own.slot is field.kind.slot)
            state.supplied[field.name] = field.kind.write(field.kind.fitting(items))


class _ItemMemory(Memory):
    """The id of each own item that a field has held, by the way it was spelled then."""

    ids = remembered_json(PRIVATE + "stuecke", dict[str, str])


def follow_items(state: FormState, document: Document) -> None:
    """Give every own item in the form its present values, and remember those that are new to it."""
    memory, fields = _ItemMemory(state.texts), state.calculator.by_name
    ids = memory.ids or {}

    def respell(kind: object, text: str) -> str:
        """Return the present spelling of the item that `text` spells, or once spelled."""
        twins = (each for each in document.items if (each.slot, each.item.id) == (kind, text))
        saved = next(twins, None) or document.find(ids.get(text, ""))
        if not (isinstance(saved, SavedItem) and saved.slot is kind):
            return text
        ids[saved.item.id] = saved.id
        return saved.item.id

    for name, text in state.texts.items():
        if SEPARATOR in text and name in fields and isinstance(fields[name].kind, Equipment):
            state.texts[name] = respell(fields[name].kind, text)
    for name, text in state.pinned.items():
        if isinstance(kind := fields[name].kind if name in fields else None, OwnItems):
            try:
                items = [kind.slot.read(respell(kind.slot, item.id)) for item in kind.read(text)]
            except ValueError:
                continue
            state.pinned[name] = kind.write(tuple(items))
    memory.ids = dict([*ids.items()][-_MOST_ITEMS_REMEMBERED:]) or None
