"""What the editor shows of a Taladas fighter only while he is in a fight."""

from ...ui.controls import Part, Stepper, Toggle
from ..combatants import DONE
from ..table import Table
from ..tracker import COUNT, KEEP
from . import combatant


class _EditorSchema(combatant.TaladasCombatantSchema):
    fields = (*combatant.SCHEMA.fields, KEEP, COUNT)


SCHEMA = _EditorSchema()


def parts(table: Table) -> tuple[Part, ...]:
    return (Stepper(combatant.ATTACKS_LEFT), Toggle(DONE)) if table.fight.round else ()
