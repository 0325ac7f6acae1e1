"""Telling the editor which fields it has to draw."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...calculators.inputs.fields import AnyField
from ...ui.controls import Control


class EditedFields(NamedTuple):
    """`by_name` has the form's field for each parameter of a saved fighter that it offers.

    `shows_condition` adds his harm, lost gear and note, which an unhurt foe has no use for.
    """

    by_name: Mapping[str, AnyField]
    shows_condition: bool = False
    hero_label: str = "Held: gehört zu eurer Gruppe"

    def of(self, *saved: AnyField) -> list[AnyField]:
        return [self.by_name[each.name] for each in saved if each.name in self.by_name]

    def controls(self, kind: type[Control], *saved: AnyField, **looks: Any) -> list[Control]:
        return [kind(field, **looks) for field in self.of(*saved)]
