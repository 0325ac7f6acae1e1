"""A group's own equipment, as forms offer it."""

from ..inputs.reka.equipment import Equipment
from ..inputs.reka.own_items import SEPARATOR, OwnItems
from ..storage.document import Document
from ..storage.entries import SavedItem
from ..ui.memory import PRIVATE, Memory, remembered_json
from ..ui.state import FormState


def supply_equipment(state: FormState, document: Document) -> None:
    """Each piece becomes a choice wherever it fits, and joins the lists that are ranked."""
    for saved in document.equipment:
        state.own_options.setdefault(saved.slot, []).append(saved.slot.option(saved.item))
    for field in state.calculator.fields:
        if isinstance(field.kind, OwnItems):
            items = tuple(s.item for s in document.equipment if s.slot is field.kind.slot)
            state.supplied[field.name] = field.kind.write(field.kind.fitting(items))


_MOST_ITEMS_REMEMBERED = 60


class _ItemMemory(Memory):
    # The id of each own item that a field has held, by the way it was spelled then.
    ids = remembered_json(PRIVATE + "stuecke", dict[str, str])


def follow_items(state: FormState, document: Document) -> None:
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
