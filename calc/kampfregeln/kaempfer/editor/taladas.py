"""The editor's controls for a Taladas fighter."""

from collections.abc import Iterator, Sequence

from ...inputs.fields import AnyField
from ...inputs.taladas.fighter import ATTRIBUTES, SHIELD_VALUE
from ...storage.schemas.base import WEAPON_IN_HAND
from ...storage.schemas.taladas import DAMAGE, LP, SCHEMA, WEAPON_ROWS, character_of
from ...ui.controls import FormPart, NameText, OptionalNumber, Stepper, plain_control
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.state import own_readings
from .controls import DynamicControls, EditedFields, LimitControl, condition_and_values, held_weapon
from .weapons import WeaponRows

_LABELS = {SHIELD_VALUE.name: "Verteidigungs\u00adwert des Schilds"}
_LIMIT_REMARK = "Sie stehen auf deinem Charakterbogen. Das Feld darf leer bleiben."
_WEAPONS_HINT = (
    "Zu Beginn eines Kampfes wird mit der ersten Waffe pariert. Einen festen KW brauchst du "
    "nur, wenn du die vier Werte nicht kennst."
)


def fighter_parts(fields: EditedFields) -> list[FormPart]:
    """Return the controls for a Taladas fighter, as far as `fields` has them."""
    first, limit = WEAPON_ROWS[0], fields.of(LP)[0]
    attributes = [plain_control(f, _LABELS.get(f.name, "")) for f in fields.of(*ATTRIBUTES)]
    condition = (
        *fields.controls(Stepper, DAMAGE),
        *[DynamicControls(_held_weapon_control)] * bool(fields.of(WEAPON_IN_HAND)),
    )
    if not fields.of(first.name):
        weapon = map(plain_control, fields.of(first.kw, first.damage))
        return condition_and_values(fields, condition, OptionalNumber(limit), *attributes, *weapon)
    weapons = WeaponRows(SCHEMA, _weapon_controls, beside=_weapon_kw, hint=_WEAPONS_HINT)
    return condition_and_values(
        fields, condition, LimitControl(limit, _LIMIT_REMARK), *attributes, weapons
    )


def _weapon_controls(row: Sequence[AnyField]) -> tuple[FormPart, ...]:
    return NameText(row[0]), *map(plain_control, row[1:])


def _weapon_kw(form: Form, index: int) -> Child:
    """Draw the KW that the fighter has with the weapon in this row."""
    weapon, readings = WEAPON_ROWS[index].weapon(form.inputs), own_readings(form.state.own)
    value = character_of(form.inputs).kw(weapon, readings)
    return tag("b", f"KW {value}" if form.answerable else "", class_="kr-result")


def _held_weapon_control(form: Form) -> Iterator[FormPart]:
    """Yield the choice of the weapon in hand."""
    weapons = character_of(form.inputs).usable_weapons
    yield held_weapon((each.name for each in weapons), or_none=True)
