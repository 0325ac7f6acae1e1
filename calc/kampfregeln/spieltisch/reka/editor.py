"""What the editor shows of a ReKa fighter only while he is in a fight."""

from collections.abc import Iterator

from ...calculators.inputs.errors import InputError
from ...calculators.inputs.fields import Inputs
from ...calculators.readings import WUERFEL
from ...calculators.reka.kinds import objection_to_roll
from ...storage.schemas.reka import FIGHTER
from ...ui.controls import Part, Stepper, Toggle, proposal_controls
from ...ui.layout import Fold
from ...widgets.reka.die import SignedDie
from ..combatants import DONE
from ..table import Table
from ..tracker import COUNT, KEEP
from . import combatant


class _EditorSchema(combatant.RekaCombatantSchema):
    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        return objection_to_roll(combatant.INITIATIVE_ROLL, inputs)

    fields = (*combatant.SCHEMA.fields, KEEP, COUNT, WUERFEL)


SCHEMA = _EditorSchema()
_PROPOSALS = FIGHTER.space, FIGHTER.cover, combatant.DODGED_BEFORE, combatant.ABWEHR_LAST_ROUND


def parts(table: Table) -> tuple[Part, ...]:
    return *_state(table), Fold("Enge, Deckung, Vorrunde", *proposal_controls(_PROPOSALS))


def _state(table: Table) -> Iterator[Part]:
    fight = table.fight
    if fight.round and fight.options.rolled_initiative:
        yield SignedDie(combatant.INITIATIVE_ROLL)
    if fight.round:
        yield from (Stepper(combatant.ABWEHR_MADE), Stepper(combatant.AUSWEICHEN_MADE))
        yield from map(Toggle, (combatant.RUNNING, DONE))
    yield from map(Toggle, (combatant.UNLOADED, FIGHTER.mounted))
    yield Stepper(combatant.RUN_UP)
    if fight.under_way:
        yield Stepper(combatant.INITIATIVE)
