"""The form and answer of `gefecht`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from ...german import NBSP, quoted
from ...inputs.errors import InputError
from ...inputs.fields import AnyField
from ...inputs.query import calculator_page, write_query
from ...inputs.reka.attack import READINGS
from ...kaempfer.editor import frame
from ...kaempfer.following import FilledFrom
from ...rules import Standing
from ...ui.buttons import QUIET, action_button
from ...ui.controls import Chips, Control, FormPart, Select, plain_control
from ...ui.form import Form, Placement
from ...ui.html import Child, join, tag
from ...ui.layout import ControlGroup, Fold, readings_fold
from ...ui.memory import FILLED_FROM
from ...ui.places import TABLE_PAGE, badge
from ...ui.state import FormState
from ...ui.undo import UndoHistory
from ..results import Results, verdict
from ..view import View
from . import groups, pictures
from .answer import GefechtAnswer, headline_parts
from .estimates import FIGHTS
from .fields import SIDES, SLOTS, SYSTEM, VARIED, SideFields, Slot
from .reka import FIGHT
from .slots import UNDO_ACTION, GroupParams, SlotTexts

if TYPE_CHECKING:
    from .roster import SidesRoster

_SIDES = {side.key: side for side in SIDES}
# Each system's controls for the fields that belong to no group.
_OPTIONS: dict[str, tuple[FormPart, ...]] = {
    "taladas": (),
    "reka": (
        *map(plain_control, FIGHT.further),
        Fold("Vorschläge", Chips(FIGHT.relative), Select(FIGHT.advantage, wide=True)),
        readings_fold(*READINGS),
    ),
}


class _SystemChips(Chips):
    """The choice of system, without a visible label, since the two names explain themselves."""

    def draw(self, form: Form) -> Child:
        return tag("div", super().draw(form), class_="kr-gefecht__system")


class _SystemOptions(FormPart):
    """The chosen system's controls for the fields that belong to no group."""

    def controls(self) -> Iterator[Control]:
        return ControlGroup("", *(part for parts in _OPTIONS.values() for part in parts)).controls()

    def render(self, form: Form) -> Child:
        return [part.render(form) for part in _OPTIONS[form.inputs[SYSTEM]]]


def _detail(results: Results[GefechtAnswer]) -> Child:
    """Draw the verdict's second line: progress, undecided fights, or else losses and rounds."""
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
    """The view of `gefecht`. Only the groups that exist have controls."""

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
        before, after = headline_parts(answer.wins)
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
        chances = "b-sieg", "offen", "a-ohne-verluste"
        means = "a-verluste-mittel", "b-verluste-mittel", "runden-mittel"
        model = tag(
            "a", "Modell", href=f"{root}{calculator_page('gefecht')}#annahmen", class_="kr-rule"
        )
        basis = (
            *("Geschätzt aus ", results.figure("laeufe", "span"), " ausgewürfelten Kämpfen. "),
            *("Wie die Kämpfer sich darin verhalten, legt unser ", model, " fest. "),
            badge(Standing.AUSLEGUNG),
        )
        return join(
            pictures.risks(form, results),
            pictures.heroes_left(form, answer.heroes_left),
            results.labelled(*chances, *means),
            tag("dl", tag("div", usual), class_="kr-figures kr-gefecht__rounds"),
            tag("p", basis, class_="kr-message"),
            tag(
                "div",
                tag("a", "Am Spieltisch aufstellen", href=_table_link(form), class_="kr-button"),
                _save_buttons(form),
                class_="kr-onward",
            ),
            _saving_news(form),
        )

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        SlotTexts(state).enter(name, text)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        slot_texts, (key, _, size) = SlotTexts(state), argument.partition("/")
        if action == UNDO_ACTION:
            slot_texts.undo()
        elif action == groups.ADD_ACTION:
            _add_and_open(slot_texts, placement, _SIDES[key], {})
        elif slot_texts.group(slot := SLOTS[key]):
            side = _SIDES[key[0]]
            if action == pictures.RESIZE_ACTION:
                slot_texts.enter(slot.size.name, size)
            elif action == groups.FRONT_ACTION:
                slot_texts.move_to_front(side, slot)
                state.focus = f"{placement.uid}-{groups.row_id(side.slots[0])}"
            elif action == frame.DUPLICATE_ACTION:
                _add_and_open(slot_texts, placement, side, slot_texts.group(slot))
            else:
                _close_editor(slot_texts, placement, side, slot, action)


def _add_and_open(
    slot_texts: SlotTexts, placement: Placement, side: SideFields, group: GroupParams
) -> None:
    """Add a group to the side and open its editor."""
    # A second tap may come after the last slot is taken.
    with suppress(InputError):
        added = slot_texts.add(side, group)
        slot_texts.memory.opened = added.key
        slot_texts.state.focus = f"{placement.uid}-{groups.row_id(added)}"


def _close_editor(
    slot_texts: SlotTexts, placement: Placement, side: SideFields, slot: Slot, action: str
) -> None:
    """Close a group's editor by saving, cancelling or removing the group.

    Each change has counted at once, so that the odds follow it. Cancelling takes the changes back.
    """
    state, memory = slot_texts.state, slot_texts.memory
    before, name = state.entered, slot.called(state.read().inputs)
    state.focus = f"{placement.uid}-{groups.row_id(slot)}"
    if action == frame.REMOVE_ACTION:
        slot_texts.remove(slot)
        slot_texts.offer_undo(before, side, f"„{name}“ ist entfernt.")
        state.focus = f"{placement.uid}-ersetzt"
    elif action == frame.CANCEL_ACTION and (group := (memory.unedited or {}).get(slot.key)):
        slot_texts.put(slot, {**group, "anzahl": state.text(slot.size)})
        slot_texts.offer_undo(before, side, f"Die Änderungen an „{name}“ sind verworfen.")
    memory.unedited, memory.closings = None, (memory.closings or 0) + 1


def _table_link(form: Form) -> str:
    """Return the link that lines these groups up at the Spieltisch.

    It spells every value out, and names the saved fighters so that they come as themselves.
    """
    filled_from = {key: FilledFrom.read(form.state.texts.get(FILLED_FROM + key)) for key in SLOTS}
    ids = {f"{key}-id": each.ref.id for key, each in filled_from.items() if each and each.ref.id}
    return form.placement.root + TABLE_PAGE + write_query({**form.parsed.params, **ids})


def _saving_news(form: Form) -> Child:
    """Draw what came of saving the groups as an encounter, with an undo if there is one."""
    text = SlotTexts(form.state).memory.saving_news
    if not text:
        return None
    can_undo = groups.UNDO_SAVE_ACTION in UndoHistory(form.state.texts).latest
    undo = action_button(form, groups.UNDO_SAVE_ACTION, "Rückgängig", class_=QUIET)
    content = tag("p", text), undo if can_undo else None
    return tag("div", content, id=form.id("gespeichert"), class_="kr-outcome", role="status")


def _save_buttons(form: Form) -> Child:
    """Draw the buttons that save the groups in the encounter they came from, or in a new one."""
    # The roster supplies the encounter that the groups came from, if there is one.
    known = form.state.own_options.get(groups.ENCOUNTER, ())
    labels = {option.id: f"In {quoted(option.label)} speichern" for option in known}
    labels[""] = "Als neue Begegnung speichern"
    return [
        action_button(form, groups.SAVE_ACTION, text, argument=id_) for id_, text in labels.items()
    ]


VIEW = GefechtView()
