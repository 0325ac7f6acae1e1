"""Reads and changes the groups in the form of `gefecht`, as the texts that were typed.

A slot, such as `a1`, is the place for one group, and the prefix of that group's parameters.
"""

from collections.abc import Iterable, Mapping, Sequence

from ...inputs.errors import InputError
from ...inputs.reader import is_blank
from ...ui.memory import (
    FILLED_FROM,
    FLASH,
    PRIVATE,
    THIS_TAB,
    Memory,
    remembered_json,
    remembered_text,
)
from ...ui.save_fold import ROSTER_ACTION
from ...ui.state import FormState
from ...ui.undo import UndoHistory
from .fields import SLOTS, SYSTEM, TOO_MANY_GROUPS, VARIED, SideFields, Slot
from .systems import MODELS

# A group's parameters without the prefix of its slot. If the group was filled from a saved fighter,
# its `FilledFrom` stands under `FILLED_FROM_KEY`.
GroupParams = Mapping[str, str]
FILLED_FROM_KEY = "~wer"
# A link from an encounter triggers this action, with the encounter's id and its `LineUp`.
LINE_UP_ACTION = ROSTER_ACTION + "aufstellung"
UNDO_ACTION = "zurueck"


class SlotsMemory(Memory):
    """What the form of `gefecht` remembers besides its fields."""

    # The groups of each system that is not chosen at present.
    set_aside = remembered_json(PRIVATE + "andere-systeme", dict[str, dict[str, str]])
    # The heroes' groups that wait outside the slots while they are out.
    fallen = remembered_json(FILLED_FROM + "ausgeschieden", list[dict[str, str]])
    # The id of the encounter that the groups came from.
    encounter = remembered_text(FILLED_FROM + "begegnung")
    # The side whose groups have just been replaced or removed, and the words that say so.
    news = remembered_json(FLASH + "ersetzt", list[str])
    # The slot of a group that has just been added, whose editor starts open.
    opened = remembered_text(FLASH + "neue-gruppe")
    # What has come of saving the groups as an encounter.
    saving_news = remembered_text(FLASH + "begegnung-gespeichert")
    # The group that is being edited, as it was before, so that cancelling can restore it.
    unedited = remembered_json(THIS_TAB + "unbearbeitet", dict[str, dict[str, str]])
    # How often an editor has been closed. The count is part of the editors' element ids.
    closings = remembered_json(THIS_TAB + "geschlossen", int)


def prefixed(slots: Iterable[Slot], groups: Iterable[GroupParams]) -> dict[str, str]:
    """Return the form's texts that put these groups into these slots."""
    pairs = zip(slots, groups, strict=False)
    return {_key(slot, name): text for slot, group in pairs for name, text in group.items()}


def _key(slot: Slot, name: str) -> str:
    """Return the key under which the form keeps this entry of a slot's group."""
    return FILLED_FROM + slot.key if name == FILLED_FROM_KEY else slot.prefix + name


class SlotTexts:
    """A form's texts, seen as groups in slots."""

    def __init__(self, state: FormState) -> None:
        self.state, self.texts, self.memory = state, state.texts, SlotsMemory(state.texts)

    @property
    def system(self) -> str:
        """The chosen system, or the default if its text cannot be read."""
        try:
            return SYSTEM.read(self.state.text(SYSTEM))
        except InputError:
            return SYSTEM.default

    def slots(self, side: SideFields) -> list[Slot]:
        """List the side's slots that have any text.

        That includes those whose values are all wrong or blank, which would otherwise vanish while
        the visitor types.
        """
        return [slot for slot in side.slots if any(f.name in self.texts for f in slot.all)]

    def group(self, slot: Slot) -> dict[str, str]:
        """Return the group in this slot. It is empty if the slot is free."""
        names = (*(field.name.removeprefix(slot.prefix) for field in slot.all), FILLED_FROM_KEY)
        return {n: self.texts[_key(slot, n)] for n in names if _key(slot, n) in self.texts}

    def put(self, slot: Slot, group: GroupParams) -> None:
        """Make this group the slot's whole content."""
        for name in self.group(slot):
            del self.texts[_key(slot, name)]
        self.texts |= prefixed([slot], [group])

    def holds(self, slot: Slot, group: GroupParams) -> bool:
        """Tell whether the slot holds this group, whatever its size."""
        ours, theirs = self.texts, prefixed([slot], [group])
        fields = (field for field in slot.all if field is not slot.size)
        return all(
            ours.get(f.name, f.default_text) == theirs.get(f.name, f.default_text) for f in fields
        )

    def is_example(self, side: SideFields) -> bool:
        """Tell whether the side still has exactly the groups of the example."""
        example = MODELS[self.system].example
        slots = self.slots(side)
        ours = {name: text for name, text in example.items() if name.startswith(side.key)}
        return prefixed(slots, map(self.group, slots)) == ours

    def enter(self, name: str, text: str) -> None:
        """Take in one input, unless it is for a group that is no longer there."""
        if name == SYSTEM.name:
            return self._switch_system(text)
        slot = SLOTS.get(name.partition("-")[0])
        # The control may have been tapped just before its group or its system went.
        if slot and not (self.group(slot) and name in (f.name for f in slot.fields(self.system))):
            return None
        if name == VARIED.name and text in SLOTS and not self.group(SLOTS[text]):
            return None
        if slot:
            self._spell_out_defaults(slot)
        if slot and name != slot.size.name and slot.key not in (self.memory.unedited or ()):
            self.memory.unedited = {slot.key: self.group(slot)}
        return self.state.set(name, text)

    def add(self, side: SideFields, group: GroupParams) -> Slot:
        """Put a group after the side's last one, or else into a gap, and return its slot.

        Raises `InputError` if no slot is free.
        """
        taken = self.slots(side)
        after = side.slots[side.slots.index(taken[-1]) + 1 :] if taken else side.slots
        slot = next((each for each in (*after, *side.slots) if each not in taken), None)
        if not slot:
            raise InputError(side.slots[-1].size.name, TOO_MANY_GROUPS)
        self.texts |= {slot.size.name: slot.size.default_text, **prefixed([slot], [group])}
        return slot

    def remove(self, slot: Slot) -> None:
        """Free a slot, and close the Staffel if it was about that group."""
        self.put(slot, {})
        self.memory.unedited = None
        if self.texts.get(VARIED.name) == slot.key:
            self.state.forget(VARIED)

    def replace(self, side: SideFields, groups: Sequence[GroupParams]) -> None:
        """Make these the side's only groups. Raises `InputError` if they are too many."""
        if len(groups) > len(side.slots):
            raise InputError(side.slots[-1].size.name, TOO_MANY_GROUPS)
        for slot in side.slots:
            self.remove(slot)
        for group in groups:
            self.add(side, group)

    def move_to_front(self, side: SideFields, slot: Slot) -> None:
        """Make a group the first of its side. The Staffel stays with the group that it varies."""
        slots = self.slots(side)
        order = sorted(slots, key=lambda each: each is not slot)
        varied = SLOTS.get(self.texts.get(VARIED.name, ""))
        self.replace(side, [*map(self.group, order)])
        if varied in order:
            self.state.set(VARIED.name, side.slots[order.index(varied)].key)

    def offer_undo(self, before: dict[str, str], side: SideFields, news: str) -> None:
        """Show `news` above a side, with a button that brings back the entries from `before`."""
        UndoHistory(self.texts).record_entries(UNDO_ACTION, before)
        self.memory.news = [side.key, news]

    def undo(self) -> None:
        if UndoHistory(self.texts).restore_entries(UNDO_ACTION, self.state.entered):
            self.memory.unedited = None

    def _spell_out_defaults(self, slot: Slot) -> None:
        """Spell out a group's defaults, so that it remains a group when a field is emptied."""
        for field in slot.fields(self.system):
            if not is_blank(field.default_text):
                self.texts.setdefault(field.name, field.default_text)

    def _switch_system(self, text: str) -> None:
        """Change the system. Each system keeps its own groups, and starts with its example."""
        old = self.system
        self.state.set(SYSTEM.name, text)
        if self.system == old:
            return
        fields = [VARIED, *(field for slot in SLOTS.values() for field in slot.all)]
        aside = self.memory.set_aside or {}
        names = {field.name for field in fields}
        moving = [name for name in self.texts if name in names or name.startswith(FILLED_FROM)]
        aside[old] = {name: self.texts.pop(name) for name in moving}
        self.memory.unedited = None
        self.texts |= aside.pop(self.system, MODELS[self.system].example)
        self.memory.set_aside = aside
