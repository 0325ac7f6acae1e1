"""The fields of a Taladas combatant: those of a saved fighter, and his state in the fight."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import Whole
from ...inputs.taladas.kinds import Distance
from ...rules.table import Fight
from ...rules.table.taladas import MOST_ATTACKS, Combatant
from ...storage.schemas.base import WEAPON_IN_HAND, SavedSchema
from ...storage.schemas.taladas import DAMAGE, WEAPON_ROWS, character_of
from ...storage.schemas.taladas import SCHEMA as SAVED
from ...ui.controls import FormPart, Stepper, Toggle
from ..fields import ALSO_SAVE, COUNT, HAS_ACTED, IN_A_FIGHT

ATTACKS_LEFT = Field("angriffe-uebrig", "Angriffe übrig", Whole(0, MOST_ATTACKS), 0, "T8")
PARRIES = Field("paraden", "Paraden bisher", Whole(0, MOST_ATTACKS), 0, "T8")
DISTANCES = tuple(
    Field(f"entfernung{number}", "Letzte Entfernung", Distance(), None, "T6", row.side)
    for number, row in enumerate(WEAPON_ROWS, 1)
)

# The fields of a combatant's state, each with the attribute of `Combatant` that it stands for.
STATE: Mapping[AnyField, str] = {
    DAMAGE: "damage",
    ATTACKS_LEFT: "attacks_left",
    PARRIES: "parries",
}


class CombatantSchema(SavedSchema):
    """The fields that a stored fight holds of a combatant.

    `saved` is the schema of the same fighter outside a fight.
    """

    name = system = "taladas"
    saved = SAVED
    rows = tuple((*row, last) for row, last in zip(SAVED.rows, DISTANCES, strict=True))
    fields = (*SAVED.fields, *IN_A_FIGHT, ATTACKS_LEFT, PARRIES, WEAPON_IN_HAND, *DISTANCES)

    def combatant(self, name: str, inputs: Inputs, **common: Any) -> Combatant:
        """Build a combatant from the inputs. `common` are the attributes of both systems."""
        state = {attribute: inputs[field] for field, attribute in STATE.items()}
        held = inputs[WEAPON_IN_HAND] - 1 if inputs[WEAPON_IN_HAND] else None
        combatant = Combatant(name, character_of(inputs), held=held, **state, **common)
        for weapon, field in enumerate(DISTANCES):
            if field in inputs:
                combatant = combatant.at_distance(weapon, inputs[field])
        return combatant


class EditorSchema(CombatantSchema):
    """The fields of the editor at the table.

    `hint` is shown for a new combatant. `units` stand under the buttons for damage and healing.
    They are empty, because Taladas counts both in points. `note_hint` says what a note's modifier
    counts for.
    """

    fields = (*CombatantSchema.fields, ALSO_SAVE, COUNT)
    hint = "Trag ein, was du weißt."
    units = "", ""
    note_hint = "auf Angriffe"

    def hidden(self, fight: Fight[Any]) -> Iterable[AnyField]:
        """Return the fields that are not shown, whose texts must not block saving: here none."""
        return ()

    def controls(self, fight: Fight[Any]) -> Iterable[FormPart]:
        """Return the controls for what a combatant has only in a fight."""
        return (Stepper(ATTACKS_LEFT), Toggle(HAS_ACTED)) if fight.round else ()


SCHEMA, EDITOR_SCHEMA = CombatantSchema(), EditorSchema()
