"""A ReKa fighter in the game master's editor: first what changes in a fight, then his values."""

from collections.abc import Iterator

from ....calculators.inputs.errors import InputError
from ....calculators.inputs.fields import Inputs
from ....calculators.readings import WUERFEL
from ....calculators.reka.kinds import objection_to_roll
from ....saved.reka import FIGHTER
from ....saved.schema import NAME
from ....saved.spieltisch import reka as fields
from ....saved.spieltisch.combatants import DONE
from ....ui.controls import NameText, Part, Select, Stepper, Toggle
from ....ui.layout import Fold, Group
from ...kaempfer.table_values import SIDE
from ...spieltisch.table import Table
from ...spieltisch.tracker import COUNT, KEEP
from ..controls import further_controls, proposal_controls
from ..die import SignedDie
from ..editor import WOUND_LIMIT, FurtherWeapons


class _EditorSchema(fields.RekaCombatantSchema):
    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        return objection_to_roll(fields.INITIATIVE_ROLL, inputs)

    fields = (*fields.SCHEMA.fields, KEEP, COUNT, WUERFEL)


SCHEMA = _EditorSchema()
_PROPOSALS = sorted(
    (*FIGHTER.all, fields.DODGED_BEFORE, fields.ABWEHR_LAST_ROUND), key=lambda field: field.rule
)
_VALUES = Group(
    "Werte",
    *(NameText(NAME), SIDE, WOUND_LIMIT, Stepper(FIGHTER.in_), Stepper(FIGHTER.au)),
    *(Select(FIGHTER.armour), Stepper(FIGHTER.ws), Toggle(FIGHTER.helmet, wide=True)),
    *further_controls(FIGHTER.all),
    FurtherWeapons(),
    Fold("Vorschläge", *proposal_controls(_PROPOSALS)),
)


def parts(table: Table) -> tuple[Part, ...]:
    return Group("Im Kampf", *_state(table)), _VALUES


def _state(table: Table) -> Iterator[Part]:
    fight = table.fight
    if fight.round and fight.options.rolled_initiative:
        yield SignedDie(fields.INITIATIVE_ROLL)
    yield from (Select(FIGHTER.weapon), Stepper(FIGHTER.skill))
    yield from (Select(FIGHTER.shield), Stepper(FIGHTER.wounds))
    if fight.round:
        yield from (Stepper(fields.ABWEHR_MADE), Stepper(fields.AUSWEICHEN_MADE))
        yield from map(Toggle, (fields.RUNNING, DONE, fields.SEVERE))
    yield from map(Toggle, (fields.UNLOADED, fields.IRON, FIGHTER.mounted))
    yield Stepper(fields.RUN_UP)
    if fight.under_way:
        yield Stepper(fields.INITIATIVE)
