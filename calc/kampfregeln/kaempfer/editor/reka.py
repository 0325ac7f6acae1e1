"""The editor's controls for a ReKa fighter."""

from collections.abc import Iterator

from ...rules.reka.equipment import BARE_HANDS
from ...rules.reka.fighter import objection_to_shield
from ...storage.schemas.reka import ARMS, FIGHTER, IRON, LIMIT, SCHEMA, SEVERE, SHIELD_LOST
from ...ui.controls import FormPart, Select, Stepper, Toggle, further_controls, proposal_controls
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import Fold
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
    further_weapons = WeaponRows(
        SCHEMA, lambda row: (Select(row[0], label="Art"), Stepper(row[1])), first=1
    )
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
        *fields.controls(Stepper, FIGHTER.in_, FIGHTER.au),
        LimitControl(limit, _LIMIT_REMARK) if limit.default is None else Stepper(limit, wide=True),
        *[further_weapons] * has_rows,
        Fold(
            "WS, Helm und Pferd",
            *fields.controls(Stepper, FIGHTER.ws),
            *further_controls(own),
        ),
        Fold("Vorschläge", *proposal_controls(sorted(own, key=lambda field: field.rule))),
    )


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
