"""The groups that a form holds, as typed, and the changes that are made to them."""

from collections.abc import Iterable, Mapping, Sequence

from ...calculators.gefecht.fields import (
    SLOTS,
    SYSTEM,
    TOO_MANY_GROUPS,
    TROOPS,
    VARIED,
    SideFields,
    Slot,
)
from ...calculators.inputs.errors import InputError
from ...calculators.inputs.reader import is_blank
from ...ui.memory import FLEETING, PRIVATE, Memory, kept_json, kept_text
from ...ui.state import State

# A group's parameters without the prefix of its slot.
GroupParams = Mapping[str, str]


class LineUpMemory(Memory):
    set_aside = kept_json(PRIVATE + "andere-systeme", dict[str, dict[str, str]])
    # For „Rückgängig“: all that was entered, and the side at which to offer it with what words.
    before = kept_json(PRIVATE + "vorher", dict[str, str])
    news = kept_json(FLEETING + "ersetzt", list[str])
    opened = kept_text(FLEETING + "neue-gruppe")


def prefixed(slots: Iterable[Slot], groups: Iterable[GroupParams]) -> dict[str, str]:
    pairs = zip(slots, groups, strict=False)
    return {slot.prefix + name: text for slot, group in pairs for name, text in group.items()}


class LineUp:
    def __init__(self, state: State) -> None:
        self.state, self.texts, self.memory = state, state.texts, LineUpMemory(state.texts)

    @property
    def system(self) -> str:
        try:
            return SYSTEM.read(self.state.text(SYSTEM))
        except InputError:
            return SYSTEM.default

    def slots(self, side: SideFields) -> list[Slot]:
        """Also those whose values are all wrong or blank, or they would vanish under the caret."""
        return [slot for slot in side.slots if any(f.name in self.texts for f in slot.all)]

    def group(self, slot: Slot) -> dict[str, str]:
        names = (field.name for field in slot.all if field.name in self.texts)
        return {name.removeprefix(slot.prefix): self.texts[name] for name in names}

    def holds(self, slot: Slot, group: GroupParams) -> bool:
        """Whether this is its group, in whatever number."""
        ours, theirs = self.texts, prefixed([slot], [group])
        fields = (field for field in slot.all if field is not slot.size)
        return all(
            ours.get(f.name, f.default_text) == theirs.get(f.name, f.default_text) for f in fields
        )

    def is_example(self, side: SideFields) -> bool:
        example = TROOPS[self.system].example
        slots = self.slots(side)
        ours = {name: text for name, text in example.items() if name.startswith(side.key)}
        return prefixed(slots, map(self.group, slots)) == ours

    def enter(self, name: str, text: str) -> None:
        if name == SYSTEM.name:
            return self._switch(text)
        slot = SLOTS.get(name.partition("-")[0])
        # The control may have been tapped just before its group or its system went.
        if slot and not (self.group(slot) and name in (f.name for f in slot.fields(self.system))):
            return None
        if name == VARIED.name and text in SLOTS and not self.group(SLOTS[text]):
            return None
        if slot:
            self._hold(slot)
        return self.state.set(name, text)

    def add(self, side: SideFields, group: GroupParams) -> Slot:
        """Last in the list, unless only a gap is left. Raises `InputError` without room."""
        taken = self.slots(side)
        after = side.slots[side.slots.index(taken[-1]) + 1 :] if taken else side.slots
        slot = next((each for each in (*after, *side.slots) if each not in taken), None)
        if not slot:
            raise InputError(side.slots[-1].size.name, TOO_MANY_GROUPS)
        self.texts |= {slot.size.name: slot.size.default_text, **prefixed([slot], [group])}
        return slot

    def remove(self, slot: Slot) -> None:
        self.state.forget(*slot.all)
        if self.texts.get(VARIED.name) == slot.key:
            self.state.forget(VARIED)

    def replace(self, side: SideFields, groups: Sequence[GroupParams]) -> None:
        if len(groups) > len(side.slots):
            raise InputError(side.slots[-1].size.name, TOO_MANY_GROUPS)
        for slot in side.slots:
            self.remove(slot)
        for group in groups:
            self.add(side, group)

    def move_to_front(self, side: SideFields, slot: Slot) -> None:
        slots = self.slots(side)
        order = sorted(slots, key=lambda each: each is not slot)
        varied = SLOTS.get(self.texts.get(VARIED.name, ""))
        self.replace(side, [*map(self.group, order)])
        if varied in order:
            self.state.set(VARIED.name, side.slots[order.index(varied)].key)

    def offer_undo(self, before: dict[str, str], side: SideFields, news: str) -> None:
        self.memory.before, self.memory.news = before, [side.key, news]

    def undo(self) -> None:
        if (before := self.memory.before) is not None:
            self.state.forget(*self.state.calculator.fields)
            self.texts |= before
            self.memory.before = None

    def _hold(self, slot: Slot) -> None:
        """With its defaults spelled out, a group stays one when a field is emptied."""
        for field in slot.fields(self.system):
            if not is_blank(field.default_text):
                self.texts.setdefault(field.name, field.default_text)

    def _switch(self, text: str) -> None:
        """Each system keeps its own groups."""
        old = self.system
        self.state.set(SYSTEM.name, text)
        if self.system == old:
            return
        fields = [VARIED, *(field for slot in SLOTS.values() for field in slot.all)]
        aside = self.memory.set_aside or {}
        aside[old] = {f.name: self.texts.pop(f.name) for f in fields if f.name in self.texts}
        self.texts |= aside.pop(self.system, TROOPS[self.system].example)
        self.memory.set_aside = aside
