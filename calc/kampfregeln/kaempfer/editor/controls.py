"""Says which fields the editor draws, and has the controls that both systems' fighters share."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...inputs.fields import AnyField
from ...inputs.kinds import Option
from ...rules import Standing
from ...storage.schemas.base import HERO, NAME, NOTE, OUT, WEAPON_IN_HAND
from ...ui.controls import Control, DynamicChips, FormPart, NameText, OptionalNumber, Toggle
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import ControlGroup
from ...ui.places import badge


class EditedFields(NamedTuple):
    """The fields that one use of the editor offers.

    `by_name` has the form's field for each parameter of a saved fighter that can be edited there.
    `shows_condition` adds his harm, lost gear and note, which an unhurt foe has no use for.
    """

    by_name: Mapping[str, AnyField]
    shows_condition: bool = False
    hero_label: str = "Held: gehört zu eurer Gruppe"

    def of(self, *saved: AnyField) -> list[AnyField]:
        """Return the form's fields for these fields of a saved fighter, skipping those it lacks."""
        return [self.by_name[each.name] for each in saved if each.name in self.by_name]

    def controls(self, kind: type[Control], *saved: AnyField, **options: Any) -> list[Control]:
        """Make a control of this kind for each of these fields that the form has."""
        return [kind(field, **options) for field in self.of(*saved)]


@dataclass(frozen=True)
class LimitControl(OptionalNumber):
    """The control for how much harm a fighter can take, with a remark that no source says so."""

    remark: str = ""
    always_wide = True

    def draw(self, form: Form) -> Child:
        remark = tag("p", badge(Standing.AUSLEGUNG), " ", self.remark, class_="kr-message")
        return tag("div", tag("div", super().draw(form)), remark, class_="kr-remarked")


class DynamicControls(FormPart):
    """Controls that depend on what the form holds, such as one for each weapon."""

    def __init__(self, parts: Callable[[Form], Iterable[FormPart]]) -> None:
        self._parts = parts

    def controls(self) -> Iterator[Control]:
        return iter(())

    def render(self, form: Form) -> Child:
        return [part.render(form) for part in self._parts(form)]


def condition_and_values(
    fields: EditedFields, condition: Iterable[FormPart], *values: FormPart
) -> list[FormPart]:
    """Lay out a fighter's controls, with those that both systems share added.

    His condition changes most often, so it comes first.
    """
    values = (
        *fields.controls(NameText, NAME),
        *fields.controls(Toggle, HERO, label=fields.hero_label, wide=True),
        *values,
    )
    if not fields.shows_condition:
        return [*values]
    shared = *fields.controls(Toggle, OUT), *fields.controls(NameText, NOTE)
    return [ControlGroup("Zustand", *condition, *shared), ControlGroup("Werte", *values)]


def held_weapon(names: Iterable[str], *, or_none: bool = False) -> Control:
    """Make the chips that choose the weapon in hand. `or_none` adds one for empty hands."""
    offers = [Option(str(number), number, name) for number, name in enumerate(names, 1)]
    return DynamicChips(WEAPON_IN_HAND, (*offers, *[Option("0", 0, "nichts")] * or_none))
