"""A Taladas fighter in a fight."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from ...calculators.inputs.fields import AnyField, Field, Inputs
from ...calculators.inputs.kinds import Whole
from ...calculators.taladas.kinds import Distance
from ...rules.table.taladas import MOST_ATTACKS, Combatant
from ...storage.schemas.base import HELD
from ...storage.schemas.taladas import DAMAGE, WEAPON_ROWS, character_of, values_of
from ...storage.schemas.taladas import SCHEMA as SAVED
from ..combatants import IN_A_FIGHT, CombatantSchema

ATTACKS_LEFT = Field("angriffe-uebrig", "Angriffe übrig", Whole(0, MOST_ATTACKS), 0, "T8")
PARRIES = Field("paraden", "Paraden bisher", Whole(0, MOST_ATTACKS), 0, "T8")
DISTANCES = tuple(
    Field(f"entfernung{number}", "Letzte Entfernung", Distance(), None, "T6", row.side)
    for number, row in enumerate(WEAPON_ROWS, 1)
)

_STATE: Mapping[AnyField, str] = {
    DAMAGE: "damage",
    ATTACKS_LEFT: "attacks_left",
    PARRIES: "parries",
}


class TaladasCombatantSchema(CombatantSchema[Combatant]):
    name = system = "taladas"
    saved = SAVED
    rows = tuple((*row, last) for row, last in zip(SAVED.rows, DISTANCES, strict=True))
    fields = (*SAVED.fields, *IN_A_FIGHT, ATTACKS_LEFT, PARRIES, HELD, *DISTANCES)

    def revised(self, old: Combatant, new: Combatant, edited: Collection[str]) -> Combatant:
        if ATTACKS_LEFT.name in edited:
            return new
        return replace(new, character=old.character).with_character(new.character)

    def _combatant(self, name: str, inputs: Inputs, **common: Any) -> Combatant:
        state = {attribute: inputs[field] for field, attribute in _STATE.items()}
        held = inputs[HELD] - 1 if inputs[HELD] else None
        fighter = Combatant(name, character_of(inputs), held=held, **state, **common)
        for weapon, field in enumerate(DISTANCES):
            if field in inputs:
                fighter = fighter.at_distance(weapon, inputs[field])
        return fighter

    def _values(self, combatant: Combatant) -> Mapping[AnyField, object]:
        state = {field: getattr(combatant, name) for field, name in _STATE.items()}
        state |= zip(DISTANCES, combatant.distances, strict=False)
        held = 0 if combatant.held is None else combatant.held + 1
        return {**values_of(combatant.character), **state, HELD: held}


SCHEMA = TaladasCombatantSchema()
