"""The editor's controls for a ReKa fighter."""

from collections.abc import Iterator, Sequence

from ...inputs.fields import AnyField
from ...inputs.reka.fighter import FINISHED_HINT, ArmedFields
from ...rules.reka.equipment import BARE_HANDS
from ...rules.reka.fighter import objection_to_shield
from ...storage.schemas.reka import (
    ARMS,
    FIGHTER,
    IRON,
    LIMIT,
    SCHEMA,
    SEVERE,
    SHIELD_LOST,
    ArmFields,
)
from ...ui.controls import FormPart, Select, Stepper, Toggle, further_controls, proposal_controls
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import Fold, OptionalRow
from .controls import DynamicControls, EditedFields, LimitControl, condition_and_values, held_weapon
from .weapons import WeaponRows, weapon_count

_LIMIT_REMARK = "ReKa überlässt diese Zahl euch. Das Feld darf leer bleiben."


class _ShieldSelect(Select):
    """The choice of a shield, which says so when a two-handed weapon keeps the shield stowed."""

    def draw(self, form: Form) -> Child:
        stowed = form.inputs[self.field] and objection_to_shield(form.inputs[FIGHTER.weapon])
        hint = tag(
            "p",
            "Der Schild ist abgelegt, solange die Waffe beide Hände braucht.",
            class_="kr-message",
        )
        return super().draw(form), hint if stowed else None


def fighter_parts(fields: EditedFields) -> list[FormPart]:
    """Return the controls for a ReKa fighter, as far as `fields` has them."""
    own, has_rows = fields.of(*FIGHTER.all, IRON), bool(fields.of(ARMS[1].weapon))
    limit = fields.of(LIMIT)[0]
    further_weapons = WeaponRows(SCHEMA, _weapon_controls, first=1)
    condition = (
        *fields.controls(Stepper, FIGHTER.wounds),
        *fields.controls(Toggle, SEVERE),
        DynamicControls(_gear_controls),
    )
    return condition_and_values(
        fields,
        condition,
        *fields.controls(Select, FIGHTER.weapon),
        *fields.controls(Stepper, FIGHTER.skill),
        *fields.controls(_ShieldSelect if has_rows else Select, FIGHTER.shield),
        *fields.controls(Select, FIGHTER.armour),
        OptionalRow(FINISHED_HINT, ArmedFields(*fields.of(*FIGHTER.armed)).worked_out),
        *fields.controls(Stepper, FIGHTER.in_, FIGHTER.au, FIGHTER.ws),
        LimitControl(limit, _LIMIT_REMARK) if limit.default is None else Stepper(limit, wide=True),
        *[further_weapons] * has_rows,
        Fold(
            "Helm und Pferd",
            *further_controls(own),
        ),
        Fold("Vorschläge", *proposal_controls(sorted(own, key=lambda field: field.rule))),
    )


def _weapon_controls(row: Sequence[AnyField]) -> Sequence[FormPart]:
    """Return the controls for a second or later weapon."""
    armed = ArmFields(*row).armed
    finished = OptionalRow(FINISHED_HINT, armed.worked_out)
    return Select(armed.weapon, label="Art"), Stepper(armed.skill), finished


def _gear_controls(form: Form) -> Iterator[FormPart]:
    """Yield a „verloren“ switch for each weapon and the shield, and the choice of held weapon."""
    inputs, rows = form.inputs, ARMS[: weapon_count(SCHEMA, form.state.texts)]
    for row in rows:
        if inputs[row.weapon] != BARE_HANDS or inputs[row.lost]:
            yield Toggle(row.lost, label=f"{inputs[row.weapon].name} verloren")
    if shield := inputs[FIGHTER.shield]:
        yield Toggle(SHIELD_LOST, label=f"{shield.name} verloren")
    if len(rows) > 1:
        yield held_weapon(inputs[row.weapon].name for row in rows)
