"""The editor's controls for a Taladas fighter."""

from collections.abc import Iterator, Sequence

from ...inputs.fields import AnyField
from ...inputs.taladas.fighter import ATTRIBUTES, SHIELD_VALUE
from ...storage.schemas.base import HELD
from ...storage.schemas.taladas import DAMAGE, LP, SCHEMA, WEAPON_ROWS, character_of
from ...ui.controls import FormPart, NameText, OptionalNumber, Stepper, plain_control
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.state import own_readings
from .controls import DynamicControls, EditedFields, Limit, condition_and_values, held_weapon
from .weapons import Weapons

_LABELS = {SHIELD_VALUE.name: "Verteidigungs\u00adwert des Schilds"}
_REMARK = "Freiwillig, vom Charakterbogen. Das Kampfkapitel nennt keine."
_HINT = (
    "Zum Parieren ist anfangs die erste Waffe in der Hand. Einen festen KW brauchst du "
    "nur, wenn du die vier Werte nicht kennst."
)


def parts(fields: EditedFields) -> list[FormPart]:
    first, limit = WEAPON_ROWS[0], fields.of(LP)[0]
    attributes = [plain_control(f, _LABELS.get(f.name, "")) for f in fields.of(*ATTRIBUTES)]
    condition = *fields.controls(Stepper, DAMAGE), *[DynamicControls(_hand)] * bool(fields.of(HELD))
    if not fields.of(first.name):
        weapon = map(plain_control, fields.of(first.kw, first.damage))
        return condition_and_values(fields, condition, OptionalNumber(limit), *attributes, *weapon)
    weapons = Weapons(SCHEMA, _weapon_controls, beside=_kw, hint=_HINT)
    return condition_and_values(fields, condition, Limit(limit, _REMARK), *attributes, weapons)


def _weapon_controls(row: Sequence[AnyField]) -> tuple[FormPart, ...]:
    return NameText(row[0]), *map(plain_control, row[1:])


def _kw(form: Form, index: int) -> Child:
    weapon, readings = WEAPON_ROWS[index].weapon(form.inputs), own_readings(form.state.own)
    value = character_of(form.inputs).kw(weapon, readings)
    return tag("b", f"KW {value}" if form.answerable else "", class_="kr-result")


def _hand(form: Form) -> Iterator[FormPart]:
    weapons = character_of(form.inputs).usable_weapons
    yield held_weapon((each.name for each in weapons), or_none=True)
