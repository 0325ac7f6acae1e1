"""A Taladas fighter in a fight."""

from collections.abc import Mapping
from dataclasses import replace

from ...calculators.inputs.fields import AnyField, Field, Inputs
from ...calculators.inputs.kinds import Whole
from ...calculators.taladas.kinds import Distance
from ...rules.readings import Readings
from ...rules.table.taladas import MOST_ATTACKS, MOST_DAMAGE, Combatant
from ...rules.taladas.character import Character, Weapon
from .. import taladas as saved
from ..schema import NAME
from .combatants import IN_A_FIGHT, CombatantSchema

DAMAGE = Field("schaden", "Schaden bisher", Whole(0, MOST_DAMAGE), 0, "T3")
ATTACKS_LEFT = Field("angriffe-uebrig", "Angriffe übrig", Whole(0, MOST_ATTACKS), 0, "T8")
PARRIES = Field("paraden", "Paraden bisher", Whole(0, MOST_ATTACKS), 0, "T8")
HELD = Field("in-der-hand", "In der Hand", Whole(0, saved.MOST_WEAPONS), 1, "T8")
DISTANCES = tuple(
    Field(f"entfernung{number}", "Letzte Entfernung", Distance(), None, "T6", row.side)
    for number, row in enumerate(saved.WEAPON_ROWS, 1)
)

_STATE: Mapping[AnyField, str] = {
    DAMAGE: "damage",
    ATTACKS_LEFT: "attacks_left",
    PARRIES: "parries",
}


class TaladasCombatantSchema(CombatantSchema[Combatant]):
    name = system = "taladas"
    rows = tuple((*row, last) for row, last in zip(saved.SCHEMA.rows, DISTANCES, strict=True))
    least_rows, limit = saved.SCHEMA.least_rows, saved.LP
    fields = (*saved.SCHEMA.fields, *IN_A_FIGHT, *_STATE, HELD, *DISTANCES)

    def combatant(self, inputs: Inputs, id_: int = 0, lost: tuple[str, ...] = ()) -> Combatant:
        state = {name: inputs[field] for field, name in _STATE.items()} | self._common(inputs, id_)
        held = inputs[HELD] - 1 if inputs[HELD] else None
        fighter = Combatant(inputs[NAME], saved.character_of(inputs), held=held, **state)
        for weapon, field in enumerate(DISTANCES):
            if field in inputs:
                fighter = fighter.at_distance(weapon, inputs[field])
        return fighter

    def as_group(
        self, combatant: Combatant, readings: Readings
    ) -> list[tuple[str, dict[str, str]]]:
        """With the Lebenspunkte that he has left. Weapons whose damage is known come first."""
        character, limit = combatant.character, combatant.limit
        values = {"rp": character.rp, "mu": character.mu, "angriffe": character.attacks}
        values |= {"lp": max(1, limit - combatant.damage)} if limit else {}
        groups = []
        for weapon in sorted(character.weapons or [Weapon("")], key=lambda each: not each.damage):
            own = {"kw": character.kw(weapon, readings), "schaden": weapon.damage or "", **values}
            groups.append((weapon.name, {name: str(value) for name, value in own.items()}))
        return groups

    def of_group(
        self, name: str, params: Mapping[str, str], known: Combatant | None, readings: Readings
    ) -> Combatant:
        row, fighter = saved.WEAPON_ROWS[0], known or Combatant(name, Character())
        kw, damage = int(params["kw"]), row.damage.read(params["schaden"])
        character = fighter.character
        weapons = [*character.weapons] or [Weapon("Waffe")]
        likeness = [
            (character.kw(each, readings) == kw) + (each.damage == damage) for each in weapons
        ]
        held = likeness.index(max(likeness))
        fixed = weapons[held].kw if known and character.kw(weapons[held], readings) == kw else kw
        weapons[held] = replace(weapons[held], damage=damage, kw=fixed)
        rp, mu, attacks, left = (int(params[key]) for key in ("rp", "mu", "angriffe", "lp"))
        character = replace(character, rp=rp, mu=mu, attacks=attacks, weapons=tuple(weapons))
        limit = min(left + fighter.damage, saved.MOST_POINTS)
        return replace(fighter, character=character, held=held, limit=limit, damage=limit - left)

    def _values(self, combatant: Combatant) -> Mapping[AnyField, object]:
        state = {field: getattr(combatant, name) for field, name in _STATE.items()}
        state |= zip(DISTANCES, combatant.distances, strict=False)
        held = 0 if combatant.held is None else combatant.held + 1
        return {**saved.values_of(combatant.character), **state, HELD: held}


SCHEMA = TaladasCombatantSchema()
