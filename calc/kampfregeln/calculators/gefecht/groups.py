"""Draws one side's groups in the form of `gefecht`.

Each group has a row, with its size in reach and its other values folded away.
"""

from collections.abc import Iterator
from functools import cache

from ...german import dotted, listed
from ...inputs.errors import InputError
from ...inputs.kinds import Choice
from ...kaempfer.editor.controls import EditedFields
from ...kaempfer.editor.frame import editor_frame
from ...kaempfer.following import FilledFrom
from ...kaempfer.systems import FIGHTER_VIEWS
from ...rules.gefecht import MOST_FIGHTERS, Targeting
from ...storage.schemas.base import NAME
from ...ui.buttons import QUIET, action_button
from ...ui.controls import Chips, Control, FormPart, Stepper
from ...ui.form import Form
from ...ui.html import Attribute, Child, Html, tag
from ...ui.icons import icon
from ...ui.layout import ControlGroup, Fold, grid
from ...ui.save_fold import ROSTER_ACTION
from ...ui.undo import undo_button
from . import reka
from .fields import SIDES, SYSTEM, SideFields, Slot, taken_slots
from .saved.systems import CONVERTERS
from .slots import FILLED_FROM_KEY, UNDO_ACTION, SlotTexts
from .systems import MODELS

ADD_ACTION, FRONT_ACTION = "dazu", "nach-vorn"
TAKE_ACTION = ROSTER_ACTION + "dazu"
SAVE_ACTION, UNDO_SAVE_ACTION = ROSTER_ACTION + "als-begegnung", ROSTER_ACTION + "alte-begegnung"
_FULL = f"Mehr als {MOST_FIGHTERS} Kämpfer passen nicht in ein Gefecht."
_ONLY_HERE = "Änderungen gelten nur hier. Der gespeicherte Kämpfer bleibt, wie er ist."
# Keys into `FormState.own_options`. Under them the roster supplies the saved fighters, and the
# encounter that the groups came from, as it supplies the visitor's own equipment.
SAVED_FIGHTERS, ENCOUNTER = Choice[None](()), Choice[None](())


class _SizeStepper(Stepper):
    """The stepper for a group's size. It shows no label, and stops where the fight is full."""

    def text_input(self, form: Form, inputmode: str | None, **extra: Attribute) -> Html:
        most = max(1, form.inputs[self.field] + _room(form))
        return super().text_input(
            form, inputmode, **extra | {"data_max": min(most, MOST_FIGHTERS - 1)}
        )

    def label_tag(self, form: Form) -> Html:
        return tag(
            "label", self.field.full_label, for_=form.id(self.field.name), class_="kr-spoken"
        )


def _room(form: Form) -> int:
    """Return how many more fighters fit into the fight."""
    return MOST_FIGHTERS - sum(form.inputs[slot.size] for slot in taken_slots(form.inputs))


@cache
def _editor_controls(slot: Slot, system: str) -> tuple[FormPart, ...]:
    """Return the fighter editor's controls for this slot, with the folds last."""
    values = slot.values[system]
    fields = EditedFields({NAME.name: slot.name, **CONVERTERS[system].fields(values.all)})
    parts = [*FIGHTER_VIEWS[system].editor(fields)]
    if isinstance(values, reka.GroupValues):
        parts.append(Chips(values.defence))
    return tuple(sorted(parts, key=lambda part: isinstance(part, Fold)))


def row_id(slot: Slot) -> str:
    return f"gruppe-{slot.key}"


class SideGroups(FormPart):
    """The part of the form that lists one side's groups and offers to add more."""

    def __init__(self, side: SideFields) -> None:
        self.side = side

    def controls(self) -> Iterator[Control]:
        for slot in self.side.slots:
            yield _SizeStepper(slot.size)
            for system in MODELS:
                yield from ControlGroup("", *_editor_controls(slot, system)).controls()

    def render(self, form: Form) -> Child:
        side, slot_texts = self.side, SlotTexts(form.state)
        if side.slots[0].size in form.drawn:
            return None
        slots = slot_texts.slots(side)
        rows = [self._row(form, slot_texts, slot, first=slot is slots[0]) for slot in slots]
        form.drawn.add(side.slots[0].size)
        missing = None if slots else form.mistakes.get(side.slots[0].size)
        side_icon = icon("hero" if side is SIDES[0] else "foe")
        return tag(
            "div",
            tag(
                "div",
                tag("span", side_icon, side.title, class_="kr-title"),
                self._add_controls(form) if len(slots) < len(side.slots) else None,
                class_="kr-heading",
            ),
            self._undo_offer(form, slot_texts),
            rows,
            self._fallen_message(slot_texts),
            tag("p", str(missing), class_="kr-message kr-message--bad", role="alert")
            if missing
            else None,
            tag("p", _FULL, class_="kr-message") if side is SIDES[-1] and not _room(form) else None,
            id=form.id(f"seite-{side.key}"),
            class_="kr-wide kr-gefecht__side",
            role="group",
            aria_label=side.title,
            # Another system has other groups, which only Python can draw.
            data_when=None if form.placement.live else f"{SYSTEM.name}={slot_texts.system}",
        )

    def _row(self, form: Form, slot_texts: SlotTexts, slot: Slot, *, first: bool) -> Html:
        """Draw one group: a line that unfolds into its editor, and its size beside it."""
        inputs, values = form.inputs, slot.values[slot_texts.system]
        name = slot.called(inputs)
        (other,) = (side for side in SIDES if side is not self.side)
        may_lead = not first and inputs[other.targeting] is Targeting.FOCUSED
        front = action_button(
            form,
            FRONT_ACTION,
            icon("up"),
            "Zum ersten Ziel machen",
            argument=slot.key,
            class_=QUIET,
        )
        filled_from = FilledFrom.read(slot_texts.group(slot).get(FILLED_FROM_KEY))
        remark = (
            tag("p", _ONLY_HERE, class_="kr-message")
            if filled_from and filled_from.ref.id
            else None
        )
        for field in form.mistakes.keys() & {*slot.all}:
            # The row already names the group, so the message need not.
            message = str(form.mistakes[field]).removeprefix(f"{field.side}, ")
            form.mistakes[field] = InputError(field.name, message)
        wrong = any(field in form.mistakes for field in (slot.name, *values.all))
        editor = tag(
            "details",
            tag("summary", tag("b", name), " ", tag("small", dotted(*values.gist(inputs)))),
            editor_frame(
                form,
                remark,
                grid(form, *_editor_controls(slot, slot_texts.system)),
                front if may_lead else None,
                save="Übernehmen",
                remove="Gruppe entfernen",
                duplicate=len(slot_texts.slots(self.side)) < len(self.side.slots),
                within=slot.key,
            ),
            # A new id closes the fold again, however the visitor had left it.
            id=form.id(f"werte-{slot.key}-{slot_texts.memory.closings or 0}"),
            class_="kr-fold",
            open=wrong or slot_texts.memory.opened == slot.key,
        )
        size = _SizeStepper(slot.size).render(form)
        return tag("div", editor, size, id=form.id(row_id(slot)), class_="kr-gefecht__group")

    def _fallen_message(self, slot_texts: SlotTexts) -> Child:
        """Name the heroes who are left out because they have fallen."""
        names = [group.get(NAME.name, "") for group in slot_texts.memory.fallen or ()]
        if not names or self.side is not SIDES[0]:
            return None
        return tag("p", f"Ausgeschieden und nicht dabei: {listed(names)}.", class_="kr-message")

    def _add_controls(self, form: Form) -> Html:
        """Draw the list of saved fighters to add, and the button for a new group."""
        key, title = self.side.key, self.side.title
        saved = [
            tag("option", option.label, value=f"{key}/{option.id}")
            for option in form.state.own_options.get(SAVED_FIGHTERS, ())
        ]
        choice = tag(
            "select",
            tag("option", "+ Kämpfer", value="", selected=True),
            saved,
            data_action=TAKE_ACTION,
            aria_label=f"{title}: gespeicherten Kämpfer hinzufügen",
        )
        new = action_button(
            form,
            ADD_ACTION,
            "+ Neue Gruppe",
            argument=key,
            aria_label=f"Neue Gruppe: {title}",
            class_=QUIET,
        )
        return tag("span", choice if saved else None, new)

    def _undo_offer(self, form: Form, slot_texts: SlotTexts) -> Child:
        """Say what has just been replaced or removed on this side, with a button to undo it."""
        key, text = slot_texts.memory.news or ("", "")
        if key != self.side.key:
            return None
        undo = undo_button(form, UNDO_ACTION)
        news = tag("p", text, class_="kr-message", role="status")
        return tag("div", news, undo, id=form.id("ersetzt"), class_="kr-heading")
