"""The fields of a ReKa combatant: those of a saved fighter, and his state in the fight."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...calculators.schlagabtausch.dice import SignedDie
from ...inputs.errors import InputError
from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import YES_NO, Whole
from ...inputs.readings import WUERFEL
from ...inputs.reka.attack import ABWEHR_BEFORE, CHARGE, DRIVEN_BACK
from ...inputs.reka.roll import Faces, objection_to_roll
from ...inputs.schema import Lock
from ...rules.reka.exchange import objection_to_charge
from ...rules.table import Fight
from ...rules.table.reka import MOST_DEFENCES, Combatant
from ...storage.schemas.base import SavedSchema
from ...storage.schemas.reka import FIGHTER, IRON, SEVERE, fighter_of, gear_of
from ...storage.schemas.reka import SCHEMA as SAVED
from ...ui.controls import FormPart, Stepper, Toggle, proposal_controls
from ...ui.layout import Fold
from ..fields import ALSO_SAVE, COUNT, HAS_ACTED, IN_A_FIGHT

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
# The fields of a combatant's state, each with the attribute of `Combatant` that it stands for.
STATE: Mapping[AnyField, str] = {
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

_PROPOSALS = FIGHTER.space, FIGHTER.cover, DODGED_BEFORE, ABWEHR_LAST_ROUND


class CombatantSchema(SavedSchema):
    """The fields that a stored fight holds of a combatant.

    `saved` is the schema of the same fighter outside a fight.
    """

    name = system = "reka"
    saved, rows, has_first_row = SAVED, SAVED.rows, True
    fields = (*dict.fromkeys((*SAVED.fields, *FIGHTER.all, *IN_A_FIGHT, *STATE)),)

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield Lock(RUN_UP, 0, objection_to_charge(inputs[FIGHTER.mounted], ranged=False))

    def combatant(self, name: str, inputs: Inputs, **common: Any) -> Combatant:
        """Build a combatant from the inputs. `common` are the attributes of both systems."""
        state = {attribute: inputs[field] for field, attribute in STATE.items()}
        return Combatant(name, fighter_of(inputs), gear=gear_of(inputs), **state, **common)


class EditorSchema(CombatantSchema):
    """The fields of the editor at the table.

    `hint` is shown for a new combatant. `units` say what a number of damage and of healing counts,
    and `note_hint` what a note's modifier counts for.
    """

    fields = (*CombatantSchema.fields, ALSO_SAVE, COUNT, WUERFEL)
    hint = "Fertigkeit und Ausrüstung oder fertige Werte"
    units = "in Punkten", "in Wunden"
    note_hint = "auf Angriff und Verteidigung"

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        return objection_to_roll(INITIATIVE_ROLL, inputs)

    def hidden(self, fight: Fight[Any]) -> Iterable[AnyField]:
        """Return the fields that are not shown. Their texts must not block saving."""
        return () if fight.options.rolled_initiative else (INITIATIVE_ROLL,)

    def controls(self, fight: Fight[Any]) -> Iterator[FormPart]:
        """Yield the controls for what a combatant has only in a fight."""
        if fight.round and fight.options.rolled_initiative:
            yield SignedDie(INITIATIVE_ROLL)
        if fight.round:
            yield from (Stepper(ABWEHR_MADE), Stepper(AUSWEICHEN_MADE))
            yield from map(Toggle, (RUNNING, HAS_ACTED))
        yield from map(Toggle, (UNLOADED, FIGHTER.mounted))
        yield Stepper(RUN_UP)
        if fight.under_way:
            yield Stepper(INITIATIVE)
        yield Fold("Enge, Deckung und mehr", *proposal_controls(_PROPOSALS))


SCHEMA, EDITOR_SCHEMA = CombatantSchema(), EditorSchema()
