"""A ReKa fighter in a fight."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from ...calculators.inputs.fields import AnyField, Field, Inputs
from ...calculators.inputs.kinds import YES_NO, Whole
from ...calculators.inputs.schema import Lock
from ...calculators.reka.kinds import Faces
from ...calculators.reka.schlagabtausch_fields import ABWEHR_BEFORE, CHARGE, DRIVEN_BACK
from ...rules.reka.exchange import objection_to_charge
from ...rules.table.reka import MOST_DEFENCES, Combatant
from ...storage.schemas.reka import FIGHTER, IRON, SEVERE, fighter_of, gear_of, gear_values
from ...storage.schemas.reka import SCHEMA as SAVED
from ..combatants import IN_A_FIGHT, CombatantSchema

_DEFENCES = Whole(0, MOST_DEFENCES)
ABWEHR_MADE = Field("bisher-abwehr", "Abwehr bisher", _DEFENCES, 0, "R8")
AUSWEICHEN_MADE = Field("bisher-ausweichen", "Ausweichen bisher", _DEFENCES, 0, "R8")
DODGED_BEFORE = Field("vorrunde-ausweichen", DRIVEN_BACK.label, _DEFENCES, 0, "V3")
ABWEHR_LAST_ROUND = Field("vorrunde-abwehr", ABWEHR_BEFORE.label, _DEFENCES, 0, "V3")
ABWEHR_BEFORE_DODGE = Field(
    "abwehr-vor-ausweichen", "Abwehr vor dem Ausweichen", _DEFENCES, 0, "V3"
)
RUN_UP = Field(CHARGE.name, CHARGE.label, CHARGE.kind, 0, CHARGE.rule)
RUNNING = Field("rennt", "Rennt", YES_NO, False, "R5")
UNLOADED = Field("ungeladen", "Muss nachladen", YES_NO, False, "R10")
INITIATIVE = Field("runden-in", "IN in dieser Runde", Whole(-999, 999), 0, "R4")
INITIATIVE_ROLL = Field("in-wurf", "Wurf auf die IN", Faces(), None, "R4")
_STATE: Mapping[AnyField, str] = {
    IRON: "iron_shaft",
    INITIATIVE: "initiative",
    INITIATIVE_ROLL: "roll",
    ABWEHR_MADE: "abwehr_made",
    AUSWEICHEN_MADE: "ausweichen_made",
    ABWEHR_BEFORE_DODGE: "abwehr_before_dodge",
    DODGED_BEFORE: "dodged_last_round",
    ABWEHR_LAST_ROUND: "abwehr_last_round",
    RUNNING: "running",
    RUN_UP: "charge",
    UNLOADED: "unloaded",
    SEVERE: "severely_wounded",
}


class RekaCombatantSchema(CombatantSchema[Combatant]):
    name = system = "reka"
    saved, rows, has_first_row = SAVED, SAVED.rows, True
    fields = (*dict.fromkeys((*SAVED.fields, *FIGHTER.all, *IN_A_FIGHT, *_STATE)),)

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield Lock(RUN_UP, 0, objection_to_charge(inputs[FIGHTER.mounted], ranged=False))

    def revised(self, old: Combatant, new: Combatant, edited: Collection[str]) -> Combatant:
        has_dodged = new.ausweichen_made > old.ausweichen_made
        return new.having_dodged(new.ausweichen_made) if has_dodged else new

    def _combatant(self, name: str, inputs: Inputs, **common: Any) -> Combatant:
        state = {attribute: inputs[field] for field, attribute in _STATE.items()}
        return Combatant(name, fighter_of(inputs), gear=gear_of(inputs), **state, **common)

    def _values(self, combatant: Combatant) -> Mapping[AnyField, object]:
        state = {field: getattr(combatant, name) for field, name in _STATE.items()}
        return FIGHTER.values(combatant.fighter) | gear_values(combatant.gear) | state


SCHEMA = RekaCombatantSchema()
