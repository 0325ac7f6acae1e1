"""The controls with which a ReKa fighter is edited."""

from collections.abc import Iterator

from ...saved.reka import ARMS, FIGHTER, LIMIT, SCHEMA
from ...saved.schema import NAME
from ...ui.controls import Control, NameText, Part, Select, Stepper
from ...ui.form import Form
from ...ui.html import Child
from ...ui.layout import Fold, Group
from ..kaempfer.table_values import SIDE, Limit
from ..kaempfer.weapons import add_button, remove_button, weapon_count
from .controls import further_controls, proposal_controls


def _weapon_group(index: int) -> Group:
    weapon, skill = ARMS[index + 1]
    return Group(
        weapon.side,
        Select(weapon),
        Stepper(skill),
        beside=lambda form: remove_button(form, index, weapon.side),
    )


class FurtherWeapons(Part):
    _groups = tuple(map(_weapon_group, range(len(SCHEMA.rows))))

    def controls(self) -> Iterator[Control]:
        for group in self._groups:
            yield from group.controls()

    def render(self, form: Form) -> Child:
        shown = self._groups[: weapon_count(SCHEMA, form.state.texts)]
        return [group.render(form) for group in shown], add_button(form, SCHEMA)


WOUND_LIMIT = Limit(LIMIT, "Freiwillig, vom Charakterbogen. ReKa überlässt die Zahl euch.")
EDITOR: tuple[Part, ...] = (
    *(NameText(NAME), SIDE),
    *(Select(FIGHTER.weapon), Stepper(FIGHTER.skill)),
    *(Select(FIGHTER.shield), Select(FIGHTER.armour)),
    *(Stepper(FIGHTER.in_), Stepper(FIGHTER.au)),
    *(WOUND_LIMIT, FurtherWeapons()),
    Fold(
        "Wunden, Helm und Pferd",
        *(Stepper(FIGHTER.ws), Stepper(FIGHTER.wounds)),
        *further_controls(FIGHTER.own),
        *proposal_controls(FIGHTER.own),
    ),
)
