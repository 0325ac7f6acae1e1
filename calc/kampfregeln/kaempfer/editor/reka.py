"""The editor's controls for a ReKa fighter."""

from collections.abc import Iterator

from ...rules.reka.equipment import BARE_HANDS
from ...rules.reka.fighter import objection_to_shield
from ...storage.schemas.reka import ARMS, FIGHTER, IRON, LIMIT, SCHEMA, SEVERE, SHIELD_LOST
from ...ui.controls import FormPart, Select, Stepper, Toggle, further_controls, proposal_controls
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import Fold
from .controls import DynamicControls, EditedFields, Limit, condition_and_values, held_weapon
from .weapons import Weapons, weapon_count

_REMARK = "Freiwillig, vom Charakterbogen. ReKa überlässt die Zahl euch."


class _Shield(Select):
    def draw(self, form: Form) -> Child:
        stowed = form.inputs[self.field] and objection_to_shield(form.inputs[FIGHTER.weapon])
        hint = tag("p", "Abgelegt, solange die Waffe beide Hände braucht.", class_="kr-message")
        return super().draw(form), hint if stowed else None


def parts(fields: EditedFields) -> list[FormPart]:
    own, has_rows = fields.of(*FIGHTER.all, IRON), bool(fields.of(ARMS[1].weapon))
    limit = fields.of(LIMIT)[0]
    further = Weapons(SCHEMA, lambda row: (Select(row[0], label="Art"), Stepper(row[1])), first=1)
    condition = (
        *fields.controls(Stepper, FIGHTER.wounds),
        *fields.controls(Toggle, SEVERE),
        DynamicControls(_gear_state),
    )
    return condition_and_values(
        fields,
        condition,
        *fields.controls(Select, FIGHTER.weapon),
        *fields.controls(Stepper, FIGHTER.skill),
        *fields.controls(_Shield if has_rows else Select, FIGHTER.shield),
        *fields.controls(Select, FIGHTER.armour),
        *fields.controls(Stepper, FIGHTER.in_, FIGHTER.au),
        Limit(limit, _REMARK) if limit.default is None else Stepper(limit, wide=True),
        *[further] * has_rows,
        Fold(
            "WS, Helm und Pferd",
            *fields.controls(Stepper, FIGHTER.ws),
            *further_controls(own),
        ),
        Fold("Vorschläge", *proposal_controls(sorted(own, key=lambda field: field.rule))),
    )


def _gear_state(form: Form) -> Iterator[FormPart]:
    inputs, rows = form.inputs, ARMS[: weapon_count(SCHEMA, form.state.texts)]
    for row in rows:
        if inputs[row.weapon] != BARE_HANDS or inputs[row.lost]:
            yield Toggle(row.lost, label=f"{inputs[row.weapon].name} verloren")
    if shield := inputs[FIGHTER.shield]:
        yield Toggle(SHIELD_LOST, label=f"{shield.name} verloren")
    if len(rows) > 1:
        yield held_weapon(inputs[row.weapon].name for row in rows)
