"""The controls that fighters of both systems have."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ...calculators.inputs.kinds import Option
from ...rules import Standing
from ...storage.schemas.base import HELD, HERO, NAME, NOTE, OUT
from ...ui.controls import Control, NameText, OptionalNumber, Part, Toggle
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import Group
from ...ui.offered import Offered
from ...ui.places import badge
from .fields import EditedFields


@dataclass(frozen=True)
class Limit(OptionalNumber):
    """How much a fighter can take, which neither source says."""

    remark: str = ""
    always_wide = True

    def draw(self, form: Form) -> Child:
        remark = tag("p", badge(Standing.AUSLEGUNG), " ", self.remark, class_="kr-message")
        return tag("div", tag("div", super().draw(form)), remark, class_="kr-remarked")


class Depending(Part):
    """Controls that depend on what the form holds, such as one for each weapon."""

    def __init__(self, parts: Callable[[Form], Iterable[Part]]) -> None:
        self._parts = parts

    def controls(self) -> Iterator[Control]:
        return iter(())

    def render(self, form: Form) -> Child:
        return [part.render(form) for part in self._parts(form)]


def condition_and_values(
    fields: EditedFields, condition: Iterable[Part], *values: Part
) -> list[Part]:
    """Lay out a fighter's controls. His condition changes most often, so it comes first."""
    values = (
        *fields.controls(NameText, NAME),
        *fields.controls(Toggle, HERO, label=fields.hero_label, wide=True),
        *values,
    )
    if not fields.shows_condition:
        return [*values]
    shared = *fields.controls(Toggle, OUT), *fields.controls(NameText, NOTE)
    return [Group("Zustand", *condition, *shared), Group("Werte", *values)]


def held_weapon(names: Iterable[str], *, or_none: bool = False) -> Control:
    offers = [Option(str(number), number, name) for number, name in enumerate(names, 1)]
    return Offered(HELD, (*offers, *[Option("0", 0, "nichts")] * or_none))
