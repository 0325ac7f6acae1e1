"""A ReKa fighter in a fight."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...calculators.inputs.fields import AnyField, Field, Inputs, written
from ...calculators.inputs.kinds import YES_NO, Whole
from ...calculators.inputs.reader import read_strictly
from ...calculators.inputs.schema import Lock
from ...calculators.reka.kinds import Faces
from ...calculators.reka.schlagabtausch_fields import ABWEHR_BEFORE, CHARGE, DRIVEN_BACK, IRON_SHAFT
from ...rules.readings import Readings
from ...rules.reka.exchange import objection_to_charge
from ...rules.table.reka import MOST_DEFENCES, MOST_WOUNDS, Arm, Combatant
from .. import reka as saved
from ..reka import FIGHTER
from ..schema import NAME
from .combatants import IN_A_FIGHT, CombatantSchema

_DEFENCES = Whole(0, MOST_DEFENCES)
ABWEHR_MADE = Field("bisher-abwehr", "Abwehr bisher", _DEFENCES, 0, "R8")
AUSWEICHEN_MADE = Field("bisher-ausweichen", "Ausweichen bisher", _DEFENCES, 0, "R8")
DODGED_BEFORE = Field("vorrunde-ausweichen", DRIVEN_BACK.label, _DEFENCES, 0, "V3")
ABWEHR_LAST_ROUND = Field("vorrunde-abwehr", ABWEHR_BEFORE.label, _DEFENCES, 0, "V3")
ABWEHR_BEFORE_DODGE = Field(
    "abwehr-vor-ausweichen", "Abwehr vor dem Ausweichen", _DEFENCES, 0, "V3"
)
RUN_UP = Field(CHARGE.name, CHARGE.label, CHARGE.kind, 0, CHARGE.rule)
IRON = Field(IRON_SHAFT.name, IRON_SHAFT.label, YES_NO, False, IRON_SHAFT.rule)
RUNNING = Field("rennt", "Rennt", YES_NO, False, "R5")
UNLOADED = Field("ungeladen", "Muss nachladen", YES_NO, False, "R10")
SEVERE = Field("schwere-wunde", "Schwer verwundet", YES_NO, False, "R9")
INITIATIVE = Field("runden-in", "IN in dieser Runde", Whole(-999, 999), 0, "R4")
INITIATIVE_ROLL = Field("in-wurf", "Wurf auf die IN", Faces(), None, "R4")
STOWED = Field("schild-abgelegt", "Abgelegter Schild", FIGHTER.shield.kind, None, "R10")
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
    STOWED: "stowed",
}


class RekaCombatantSchema(CombatantSchema[Combatant]):
    name = system = "reka"
    rows, limit = saved.SCHEMA.rows, saved.LIMIT
    fields = (*dict.fromkeys((*saved.SCHEMA.fields, *FIGHTER.all)), *IN_A_FIGHT, *_STATE)

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield FIGHTER.shield_lock(inputs)
        yield Lock(RUN_UP, 0, objection_to_charge(inputs[FIGHTER.mounted], ranged=False))

    def combatant(self, inputs: Inputs, id_: int = 0, lost: tuple[str, ...] = ()) -> Combatant:
        state = {name: inputs[field] for field, name in _STATE.items()} | self._common(inputs, id_)
        spare = tuple(Arm(inputs[a.weapon], inputs[a.skill]) for a in saved.further_arms(inputs))
        return Combatant(inputs[NAME], FIGHTER.fighter(inputs), lost=lost, spare=spare, **state)

    def as_group(
        self, combatant: Combatant, readings: Readings
    ) -> list[tuple[str, dict[str, str]]]:
        """Without a limit of his own he takes the ordinary one, or else one more wound."""
        from ...rules.gefecht.reka import ORDINARY_LIMIT

        limit = combatant.limit or min(max(ORDINARY_LIMIT, combatant.harm + 1), MOST_WOUNDS)
        return [
            (each.fighter.weapon.name, written({**FIGHTER.values(each.fighter), self.limit: limit}))
            for each in _armed(combatant)
        ]

    def of_group(
        self, name: str, params: Mapping[str, str], known: Combatant | None, readings: Readings
    ) -> Combatant:
        own = {key: text for key, text in params.items() if key in self.by_name}
        new = self.combatant(read_strictly(self, {**own, NAME.name: name}).inputs)
        if not known:
            return new
        weapon = new.fighter.weapon
        holder = next((each for each in _armed(known) if each.fighter.weapon == weapon), known)
        return replace(holder.with_fighter(new.fighter), limit=new.limit)

    def lost(self, combatant: Combatant) -> tuple[str, ...]:
        return combatant.lost

    def _values(self, combatant: Combatant) -> Mapping[AnyField, object]:
        state = {field: getattr(combatant, name) for field, name in _STATE.items()}
        for row, arm in zip(self.rows, combatant.spare, strict=False):
            state |= zip(row, arm, strict=True)
        return FIGHTER.values(combatant.fighter) | state


def _armed(combatant: Combatant) -> tuple[Combatant, ...]:
    return combatant, *map(combatant.drawing, range(len(combatant.spare)))


SCHEMA = RekaCombatantSchema()
