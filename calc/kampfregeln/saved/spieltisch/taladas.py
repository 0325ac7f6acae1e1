"""A Taladas fighter in a fight."""

from collections.abc import Mapping

from ...calculators.inputs.fields import AnyField, Field, Inputs
from ...calculators.inputs.kinds import Whole
from ...rules.table.taladas import MOST_ATTACKS, MOST_DAMAGE, Combatant
from .. import taladas as saved
from ..schema import NAME
from .combatants import DONE, FOE, OUT, CombatantSchema

DAMAGE = Field("schaden", "Schaden bisher", Whole(0, MOST_DAMAGE), 0, "T3")
ATTACKS_LEFT = Field("angriffe-uebrig", "Angriffe übrig", Whole(0, MOST_ATTACKS), 0, "T8")
PARRIES = Field("paraden", "Paraden bisher", Whole(0, MOST_ATTACKS), 0, "T8")
HELD = Field("in-der-hand", "In der Hand", Whole(0, saved.MOST_WEAPONS), 1, "T8")

_STATE: Mapping[AnyField, str] = {
    DAMAGE: "damage",
    ATTACKS_LEFT: "attacks_left",
    PARRIES: "parries",
}


class TaladasCombatantSchema(CombatantSchema[Combatant]):
    name = system = "taladas"
    rows = saved.SCHEMA.rows
    fields = (*saved.SCHEMA.fields, OUT, DONE, FOE, *_STATE, HELD)

    def combatant(self, inputs: Inputs, id_: int = 0, lost: tuple[str, ...] = ()) -> Combatant:
        state = {name: inputs[field] for field, name in _STATE.items()} | self._common(inputs, id_)
        held = inputs[HELD] - 1 if inputs[HELD] else None
        return Combatant(inputs[NAME], saved.character_of(inputs), held=held, **state)

    def _values(self, combatant: Combatant) -> Mapping[AnyField, object]:
        state = {field: getattr(combatant, name) for field, name in _STATE.items()}
        held = 0 if combatant.held is None else combatant.held + 1
        return {**saved.values_of(combatant.character), **state, HELD: held}


SCHEMA = TaladasCombatantSchema()
