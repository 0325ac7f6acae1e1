"""The form and answer of `gefecht`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from ...calculators.gefecht import text
from ...calculators.gefecht.answer import GefechtAnswer
from ...calculators.gefecht.fields import SIDES, SLOTS, SYSTEM, TROOPS, VARIED
from ...calculators.gefecht.playing import FIGHTS
from ...calculators.german import NBSP
from ...calculators.inputs.errors import InputError
from ...calculators.inputs.fields import AnyField
from ...calculators.links import page_of, write_query
from ...rules import Standing
from ...ui.controls import Chips, Control, Part
from ...ui.form import Form, Setting
from ...ui.html import Child, join, tag
from ...ui.layout import Fold, Group
from ...ui.places import TABLE_PAGE, badge
from ...ui.results import Results, verdict
from ...ui.state import State
from ..view import View
from . import findings, groups, staffel
from .editors import editor_of
from .lineup import LineUp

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
        table = root + TABLE_PAGE + write_query(form.parsed.params)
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
                tag("a", "Am Spieltisch aufstellen", href=table, class_="kr-button"),
                class_="kr-onward",
            ),
        )

    def edit(self, state: State, setting: Setting, name: str, text: str) -> None:
        LineUp(state).enter(name, text)

    def act(self, state: State, setting: Setting, action: str, argument: str) -> None:
        lineup, (key, _, size) = LineUp(state), argument.partition("/")
        if action == groups.UNDO_ACTION:
            lineup.undo()
        elif action == groups.ADD_ACTION:
            # A second tap may come after the last slot is taken.
            with suppress(InputError):
                added = lineup.add(_SIDES[key], {})
                lineup.memory.opened = added.key
                state.focus = f"{setting.uid}-{groups.row_id(added)}"
        elif lineup.group(slot := SLOTS[key]):
            side = _SIDES[key[0]]
            if action == staffel.RESIZE_ACTION:
                lineup.enter(slot.size.name, size)
            elif action == groups.FRONT_ACTION:
                lineup.move_to_front(side, slot)
                state.focus = f"{setting.uid}-{groups.row_id(side.slots[0])}"
            else:
                before, name = state.entered, slot.called(state.read().inputs)
                lineup.remove(slot)
                lineup.offer_undo(before, side, f"„{name}“ ist entfernt.")
                state.focus = f"{setting.uid}-ersetzt"


VIEW = GefechtView()
