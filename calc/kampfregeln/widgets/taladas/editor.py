"""The controls with which a Taladas fighter is edited."""

from collections.abc import Iterator

from ...saved.schema import NAME
from ...saved.taladas import (
    ATTRIBUTES,
    LP,
    SCHEMA,
    SHIELD_VALUE,
    WEAPON_ROWS,
    WeaponFields,
    character_of,
)
from ...ui.controls import Control, NameText, OptionalNumber, Part, Stepper, Text, plain_control
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import Group
from ...ui.state import own_readings
from ..kaempfer.table_values import SIDE, Limit
from ..kaempfer.weapons import add_button, remove_button, weapon_count


class Weapons(Part):
    """A Taladas fighter's weapons. The first is always there."""

    def controls(self) -> Iterator[Control]:
        for row in WEAPON_ROWS:
            yield from _weapon_group(row).controls()

    def render(self, form: Form) -> Child:
        rows = WEAPON_ROWS[: weapon_count(SCHEMA, form.state.texts)]
        hint = (
            "Zum Parieren ist anfangs die erste Waffe in der Hand. Einen festen KW brauchst du "
            "nur, wenn du die vier Werte nicht kennst."
        )
        return (
            [_weapon_group(row).render(form) for row in rows],
            add_button(form, SCHEMA),
            tag("p", hint, class_="kr-message"),
        )


def _weapon_group(row: WeaponFields) -> Group:
    def beside(form: Form) -> Child:
        character = character_of(form.inputs)
        value = character.kw(row.weapon(form.inputs), own_readings(form.state.own))
        remove = remove_button(form, WEAPON_ROWS.index(row), row.side)
        return tag("b", f"KW {value}" if form.answerable else "", class_="kr-result"), remove

    controls = NameText(row.name), Stepper(row.skill), Text(row.damage), OptionalNumber(row.kw)
    return Group(row.side, *controls, beside=beside)


_LABELS = {SHIELD_VALUE: "Verteidigungs\u00adwert des Schilds"}
EDITOR: tuple[Part, ...] = (
    NameText(NAME),
    SIDE,
    Limit(LP, "Freiwillig, vom Charakterbogen. Das Kampfkapitel nennt keine."),
    *(plain_control(field, _LABELS.get(field, "")) for field in ATTRIBUTES),
    Weapons(),
)
