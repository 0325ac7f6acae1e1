"""The form and answer of `gefecht`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from ...german import NBSP, quoted
from ...inputs.errors import InputError
from ...inputs.fields import AnyField
from ...inputs.query import page_of, write_query
from ...inputs.reka.attack import READINGS
from ...kaempfer.editor import frame
from ...kaempfer.following import FilledFrom
from ...rules import Standing
from ...ui.buttons import QUIET, action_button
from ...ui.controls import Chips, Control, FormPart, Select, plain_control
from ...ui.form import Form, Placement
from ...ui.html import Child, join, tag
from ...ui.layout import ControlGroup, Fold
from ...ui.memory import FILLED_FROM
from ...ui.places import TABLE_PAGE, badge
from ...ui.state import FormState
from ...ui.undo import UndoHistory
from ..results import Results, verdict
from ..view import View
from . import groups, pictures
from .answer import GefechtAnswer, around_the_chance
from .estimates import FIGHTS
from .fields import SIDES, SLOTS, SYSTEM, VARIED, SideFields, Slot
from .reka import FIGHT
from .slots import UNDO_ACTION, GroupParams, SlotTexts

if TYPE_CHECKING:
    from .roster import SidesRoster

_SIDES = {side.key: side for side in SIDES}
# The controls for what belongs to no group.
_OPTIONS: dict[str, tuple[FormPart, ...]] = {
    "taladas": (),
    "reka": (
        *map(plain_control, FIGHT.further),
        Fold("Vorschläge", Chips(FIGHT.relative), Select(FIGHT.advantage, wide=True)),
        Fold("Auslegungen", *map(Chips, READINGS)),
    ),
}


class _SystemChips(Chips):
    """The two names explain themselves."""

    def draw(self, form: Form) -> Child:
        return tag("div", super().draw(form), class_="kr-gefecht__system")


class _SystemOptions(FormPart):
    def controls(self) -> Iterator[Control]:
        return ControlGroup("", *(part for parts in _OPTIONS.values() for part in parts)).controls()

    def render(self, form: Form) -> Child:
        return [part.render(form) for part in _OPTIONS[form.inputs[SYSTEM]]]


def _detail(results: Results[GefechtAnswer]) -> Child:
    answer, figure = results.answer, results.figure
    if answer.provisional:
        return tag("progress", value=answer.wins.fights, max=FIGHTS, aria_label="Fortschritt")
    if answer.often_undecided:
        return answer.figure("offen").label, ": ", figure("offen")
    return (
        *("Kein Held fällt: ", figure("a-ohne-verluste"), f"{NBSP}· "),
        *(tag("span", "Ø", aria_hidden="true"), tag("span", "im Mittel", class_="kr-spoken")),
        *(NBSP, figure("runden-mittel"), NBSP),
        "Runde" if answer.shown("runden-mittel") == "1" else "Runden",
    )


class GefechtView(View[GefechtAnswer]):
    main = (
        _SystemChips(SYSTEM),
        *map(groups.SideGroups, SIDES),
        ControlGroup("Wo kippt der Kampf?", pictures.VariedGroup(VARIED)),
    )
    folds = (
        Fold("Wahl des Ziels", *(Chips(s.targeting, label=f"Die {s.title}") for s in SIDES)),
        _SystemOptions(),
    )
    shaped_by_inputs = True

    def roster(self) -> type["SidesRoster"]:
        from .roster import SidesRoster

        return SidesRoster

    def verdict(self, form: Form, results: Results[GefechtAnswer]) -> Child:
        answer = results.answer
        before, after = around_the_chance(answer.wins)
        lead = before, results.figure("a-sieg"), tag("small", after)
        mark = "Vorläufig" if answer.provisional else "Schätzung"
        lines = verdict((lead, " ", tag("span", mark, class_="kr-badge")), _detail(results))
        return tag("div", lines, class_="kr-gefecht__verdict")

    def label(self, form: Form, field: AnyField) -> str:
        slot = SLOTS.get(field.name[:2])
        return f"{field.label} bei {slot.called(form.inputs)}" if slot else field.full_label

    def outcome(self, form: Form, results: Results[GefechtAnswer]) -> Child:
        return pictures.staffel_table(form, results)

    def findings(self, form: Form, results: Results[GefechtAnswer]) -> Child:
        answer, root = results.answer, form.placement.root
        shortest, longest = answer.usual_rounds
        usual = (
            tag("dt", "Runden in den meisten Kämpfen"),
            tag("dd", shortest if shortest == longest else f"{shortest} bis {longest}"),
        )
        keys = (
            "b-sieg",
            "offen",
            "a-ohne-verluste",
            "a-verluste-mittel",
            "b-verluste-mittel",
            "runden-mittel",
        )
        model = tag("a", "Modell", href=f"{root}{page_of('gefecht')}#annahmen", class_="kr-rule")
        basis = (
            *("Geschätzt aus ", results.figure("laeufe", "span"), " ausgewürfelten Kämpfen. "),
            *("Wie die Kämpfer sich darin verhalten, legt unser ", model, " fest. "),
            badge(Standing.AUSLEGUNG),
        )
        return join(
            pictures.risks(form, results),
            pictures.heroes_left(form, answer.heroes_left),
            results.labelled(*keys),
            tag("dl", tag("div", usual), class_="kr-figures kr-gefecht__rounds"),
            tag("p", basis, class_="kr-message"),
            tag(
                "div",
                tag("a", "Am Spieltisch aufstellen", href=_table_link(form), class_="kr-button"),
                _saving(form),
                class_="kr-onward",
            ),
            _saving_news(form),
        )

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        SlotTexts(state).enter(name, text)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        typed, (key, _, size) = SlotTexts(state), argument.partition("/")
        if action == UNDO_ACTION:
            typed.undo()
        elif action == groups.ADD_ACTION:
            _open_new(typed, placement, _SIDES[key], {})
        elif typed.group(slot := SLOTS[key]):
            side = _SIDES[key[0]]
            if action == pictures.RESIZE_ACTION:
                typed.enter(slot.size.name, size)
            elif action == groups.FRONT_ACTION:
                typed.move_to_front(side, slot)
                state.focus = f"{placement.uid}-{groups.row_id(side.slots[0])}"
            elif action == frame.DUPLICATE_ACTION:
                _open_new(typed, placement, side, typed.group(slot))
            else:
                _close_editor(typed, placement, side, slot, action)


def _open_new(typed: SlotTexts, placement: Placement, side: SideFields, group: GroupParams) -> None:
    # A second tap may come after the last slot is taken.
    with suppress(InputError):
        added = typed.add(side, group)
        typed.memory.opened = added.key
        typed.state.focus = f"{placement.uid}-{groups.row_id(added)}"


def _close_editor(
    typed: SlotTexts, placement: Placement, side: SideFields, slot: Slot, action: str
) -> None:
    """Each change counts at once, so that the odds follow it. Cancelling takes them back."""
    state, memory = typed.state, typed.memory
    before, name = state.entered, slot.called(state.read().inputs)
    state.focus = f"{placement.uid}-{groups.row_id(slot)}"
    if action == frame.REMOVE_ACTION:
        typed.remove(slot)
        typed.offer_undo(before, side, f"„{name}“ ist entfernt.")
        state.focus = f"{placement.uid}-ersetzt"
    elif action == frame.CANCEL_ACTION and (group := (memory.unedited or {}).get(slot.key)):
        typed.put(slot, {**group, "anzahl": state.text(slot.size)})
        typed.offer_undo(before, side, f"Die Änderungen an „{name}“ sind verworfen.")
    memory.unedited, memory.closings = None, (memory.closings or 0) + 1


def _table_link(form: Form) -> str:
    """Spell everything out, and name the saved fighters so that they come as themselves."""
    chosen = {key: FilledFrom.read(form.state.texts.get(FILLED_FROM + key)) for key in SLOTS}
    ids = {f"{key}-id": c.ref.id for key, c in chosen.items() if c and c.ref.id}
    return form.placement.root + TABLE_PAGE + write_query({**form.parsed.params, **ids})


def _saving_news(form: Form) -> Child:
    text = SlotTexts(form.state).memory.saving_news
    if not text:
        return None
    can_undo = groups.UNDO_SAVE_ACTION in UndoHistory(form.state.texts).latest
    undo = action_button(form, groups.UNDO_SAVE_ACTION, "Rückgängig", class_=QUIET)
    content = tag("p", text), undo if can_undo else None
    return tag("div", content, id=form.id("gespeichert"), class_="kr-outcome", role="status")


def _saving(form: Form) -> Child:
    """The roster knows the name of the encounter that the groups came from, if there is one."""
    known = form.state.own_options.get(groups.ENCOUNTER, ())
    labels = {option.id: f"In {quoted(option.label)} speichern" for option in known}
    labels[""] = "Als neue Begegnung speichern"
    return [
        action_button(form, groups.SAVE_ACTION, text, argument=id_) for id_, text in labels.items()
    ]


VIEW = GefechtView()
