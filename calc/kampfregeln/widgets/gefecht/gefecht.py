"""The form and answer of `gefecht`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from ...calculators.gefecht import text
from ...calculators.gefecht.answer import GefechtAnswer
from ...calculators.gefecht.fields import SIDES, SLOTS, SYSTEM, TROOPS, VARIED, SideFields, Slot
from ...calculators.gefecht.playing import FIGHTS
from ...calculators.german import NBSP, quoted
from ...calculators.inputs.errors import InputError
from ...calculators.inputs.fields import AnyField
from ...calculators.links import page_of, write_query
from ...kaempfer.editor import screen
from ...kaempfer.following import Chosen
from ...rules import Standing
from ...ui.controls import QUIET, Chips, Control, Part, action_button
from ...ui.form import Form, Setting
from ...ui.html import Child, join, tag
from ...ui.layout import Fold, Group
from ...ui.memory import CHOSEN
from ...ui.places import TABLE_PAGE, badge
from ...ui.results import Results, verdict
from ...ui.state import State
from ..view import View
from . import findings, groups, staffel
from .editors import editor_of
from .slots import GroupParams, SlotTexts

if TYPE_CHECKING:
    from .roster import SidesRoster

_SIDES = {side.key: side for side in SIDES}


class _SystemChips(Chips):
    """The two names explain themselves."""

    def draw(self, form: Form) -> Child:
        return tag("div", super().draw(form), class_="kr-gefecht__system")


class _SystemOptions(Part):
    def controls(self) -> Iterator[Control]:
        return Group("", *(part for each in TROOPS for part in editor_of(each).options)).controls()

    def render(self, form: Form) -> Child:
        return [part.render(form) for part in editor_of(form.inputs[SYSTEM]).options]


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
        Group("Wo kippt der Kampf?", staffel.VariedGroup(VARIED)),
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
        before, after = text.around_the_chance(answer.wins)
        lead = before, results.figure("a-sieg"), tag("small", after)
        mark = "Vorläufig" if answer.provisional else "Schätzung"
        lines = verdict((lead, " ", tag("span", mark, class_="kr-badge")), _detail(results))
        return tag("div", lines, class_="kr-gefecht__verdict")

    def label(self, form: Form, field: AnyField) -> str:
        slot = SLOTS.get(field.name[:2])
        return f"{field.label} bei {slot.called(form.inputs)}" if slot else field.full_label

    def outcome(self, form: Form, results: Results[GefechtAnswer]) -> Child:
        return staffel.table(form, results)

    def findings(self, form: Form, results: Results[GefechtAnswer]) -> Child:
        answer, root = results.answer, form.setting.root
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
            findings.risks(form, results),
            findings.heroes_left(form, answer.heroes_left),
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

    def edit(self, state: State, setting: Setting, name: str, text: str) -> None:
        SlotTexts(state).enter(name, text)

    def act(self, state: State, setting: Setting, action: str, argument: str) -> None:
        typed, (key, _, size) = SlotTexts(state), argument.partition("/")
        if action == groups.UNDO_ACTION:
            typed.undo()
        elif action == groups.ADD_ACTION:
            _open_new(typed, setting, _SIDES[key], {})
        elif typed.group(slot := SLOTS[key]):
            side = _SIDES[key[0]]
            if action == staffel.RESIZE_ACTION:
                typed.enter(slot.size.name, size)
            elif action == groups.FRONT_ACTION:
                typed.move_to_front(side, slot)
                state.focus = f"{setting.uid}-{groups.row_id(side.slots[0])}"
            elif action == screen.DUPLICATE_ACTION:
                _open_new(typed, setting, side, typed.group(slot))
            else:
                _close_editor(typed, setting, side, slot, action)


def _open_new(typed: SlotTexts, setting: Setting, side: SideFields, group: GroupParams) -> None:
    # A second tap may come after the last slot is taken.
    with suppress(InputError):
        added = typed.add(side, group)
        typed.memory.opened = added.key
        typed.state.focus = f"{setting.uid}-{groups.row_id(added)}"


def _close_editor(
    typed: SlotTexts, setting: Setting, side: SideFields, slot: Slot, action: str
) -> None:
    """Each change counts at once, so that the odds follow it. Cancelling takes them back."""
    state, memory = typed.state, typed.memory
    before, name = state.entered, slot.called(state.read().inputs)
    state.focus = f"{setting.uid}-{groups.row_id(slot)}"
    if action == screen.REMOVE_ACTION:
        typed.remove(slot)
        typed.offer_undo(before, side, f"„{name}“ ist entfernt.")
        state.focus = f"{setting.uid}-ersetzt"
    elif action == screen.CANCEL_ACTION and (group := (memory.unedited or {}).get(slot.key)):
        typed.put(slot, {**group, "anzahl": state.text(slot.size)})
        typed.offer_undo(before, side, f"Die Änderungen an „{name}“ sind verworfen.")
    memory.unedited, memory.closings = None, (memory.closings or 0) + 1


def _table_link(form: Form) -> str:
    """Spell everything out, and name the saved fighters so that they come as themselves."""
    chosen = {key: Chosen.read(form.state.texts.get(CHOSEN + key)) for key in SLOTS}
    ids = {f"{key}-id": c.pick.id for key, c in chosen.items() if c and c.pick.id}
    return form.setting.root + TABLE_PAGE + write_query({**form.parsed.params, **ids})


def _saving_news(form: Form) -> Child:
    text = SlotTexts(form.state).memory.saving_news
    if not text:
        return None
    undo = action_button(form, groups.UNDO_SAVE_ACTION, "Rückgängig", class_=QUIET)
    content = tag("p", text), undo if SlotTexts(form.state).memory.undo_saving else None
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
