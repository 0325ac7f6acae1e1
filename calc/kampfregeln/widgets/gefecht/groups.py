"""One side's groups: a row for each, with its size in reach and its values folded away."""

from collections.abc import Iterator
from functools import cache

from ...calculators.gefecht.fields import SIDES, SYSTEM, TROOPS, SideFields, Slot, taken_slots
from ...calculators.german import dotted
from ...calculators.inputs.errors import InputError
from ...calculators.inputs.kinds import Choice
from ...rules.gefecht import MOST_FIGHTERS, Targeting
from ...ui.controls import QUIET, Control, NameText, Part, Stepper, action_button
from ...ui.form import Form
from ...ui.html import Attribute, Child, Html, tag
from ...ui.icons import icon
from ...ui.keeping import ROSTER_ACTION
from ...ui.layout import Group, grid
from .editors import editor_of
from .lineup import LineUp

ADD_ACTION, REMOVE_ACTION, FRONT_ACTION, UNDO_ACTION = "dazu", "entfernen", "nach-vorn", "zurueck"
TAKE_ACTION = ROSTER_ACTION + "dazu"
_FULL = f"Mehr als {MOST_FIGHTERS} Kämpfer passen nicht in ein Gefecht."
# The roster supplies its options, as it does those for own equipment.
SAVED_FIGHTERS = Choice[None](())


class _BareStepper(Stepper):
    """It stops where the fight is full."""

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
    return MOST_FIGHTERS - sum(form.inputs[slot.size] for slot in taken_slots(form.inputs))


@cache
def _editor(slot: Slot, system: str) -> tuple[Part, ...]:
    return NameText(slot.name), *editor_of(system).parts(slot.members[system])


def row_id(slot: Slot) -> str:
    return f"gruppe-{slot.key}"


class SideGroups(Part):
    def __init__(self, side: SideFields) -> None:
        self.side = side

    def controls(self) -> Iterator[Control]:
        for slot in self.side.slots:
            yield _BareStepper(slot.size)
            for system in TROOPS:
                yield from Group("", *_editor(slot, system)).controls()

    def render(self, form: Form) -> Child:
        side, lineup = self.side, LineUp(form.state)
        if side.slots[0].size in form.drawn:
            return None
        slots = lineup.slots(side)
        rows = [self._row(form, lineup, slot, first=slot is slots[0]) for slot in slots]
        form.drawn.add(side.slots[0].size)
        missing = None if slots else form.mistakes.get(side.slots[0].size)
        mark = icon("hero" if side is SIDES[0] else "foe")
        return tag(
            "div",
            tag(
                "div",
                tag("span", mark, side.title, class_="kr-title"),
                self._adding(form) if len(slots) < len(side.slots) else None,
                class_="kr-heading",
            ),
            self._news(form, lineup),
            rows,
            tag("p", str(missing), class_="kr-message kr-message--bad", role="alert")
            if missing
            else None,
            tag("p", _FULL, class_="kr-message") if side is SIDES[-1] and not _room(form) else None,
            id=form.id(f"seite-{side.key}"),
            class_="kr-wide kr-gefecht__side",
            role="group",
            aria_label=side.title,
            # Another system has other groups, which only Python can draw.
            data_when=None if form.setting.live else f"{SYSTEM.name}={lineup.system}",
        )

    def _row(self, form: Form, lineup: LineUp, slot: Slot, *, first: bool) -> Html:
        inputs, member = form.inputs, slot.members[lineup.system]
        name = slot.called(inputs)
        (other,) = (side for side in SIDES if side is not self.side)
        may_lead = not first and inputs[other.targeting] is Targeting.FOCUSED
        buttons = (
            action_button(
                form,
                REMOVE_ACTION,
                icon("remove"),
                "Entfernen",
                argument=slot.key,
                aria_label=f"{name} entfernen",
                class_=QUIET,
            ),
            action_button(
                form, FRONT_ACTION, icon("up"), "Als erstes Ziel", argument=slot.key, class_=QUIET
            )
            if may_lead
            else None,
        )
        for field in form.mistakes.keys() & {*slot.all}:
            # The row tells whose it is.
            message = str(form.mistakes[field]).removeprefix(f"{field.side}, ")
            form.mistakes[field] = InputError(field.name, message)
        wrong = any(field in form.mistakes for field in (slot.name, *member.all))
        values = tag(
            "details",
            tag("summary", tag("b", name), " ", tag("small", dotted(*member.gist(inputs)))),
            grid(form, *_editor(slot, lineup.system)),
            tag("div", buttons, class_="kr-footer"),
            class_="kr-fold",
            open=wrong or lineup.memory.opened == slot.key,
        )
        size = _BareStepper(slot.size).render(form)
        return tag("div", values, size, id=form.id(row_id(slot)), class_="kr-gefecht__group")

    def _adding(self, form: Form) -> Html:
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

    def _news(self, form: Form, lineup: LineUp) -> Child:
        key, text = lineup.memory.news or ("", "")
        if key != self.side.key:
            return None
        undo = action_button(form, UNDO_ACTION, icon("undo"), "Rückgängig", class_=QUIET)
        news = tag("p", text, class_="kr-message", role="status")
        return tag("div", news, undo, id=form.id("ersetzt"), class_="kr-heading")
