"""A group's own equipment, as forms offer it."""

from ..calculators.reka.item_lists import OwnItems
from ..storage.document import Document
from ..ui.state import State


def supply_equipment(state: State, document: Document) -> None:
    """Each piece becomes a choice wherever it fits, and joins the lists that are ranked."""
    for saved in document.equipment:
        state.own_options.setdefault(saved.slot, []).append(saved.slot.option(saved.item))
    for field in state.calculator.fields:
        if isinstance(field.kind, OwnItems):
            items = tuple(s.item for s in document.equipment if s.slot is field.kind.slot)
            state.supplied[field.name] = field.kind.write(field.kind.fitting(items))
