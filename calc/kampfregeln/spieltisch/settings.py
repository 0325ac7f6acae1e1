"""Draws the settings that a fight is run by: its own options, and the visitor's readings.

Readings belong to the device, not to the fight. Changing one affects the next attack and no earlier
one.
"""

from ..inputs.readings import READINGS
from ..inputs.reka import attack as reka_attack
from ..inputs.schema import Schema
from ..inputs.taladas import attack as taladas_attack
from ..ui.html import Child, tag
from ..ui.layout import grid, readings_fold
from .reka.options import option_chips
from .table import Table


class _ReadingsSchema(Schema):
    """The form that holds only the readings."""

    name = system = ""
    fields = READINGS


_SCHEMA = _ReadingsSchema()
_READINGS_OF = {"taladas": taladas_attack.READINGS, "reka": reka_attack.READINGS}


def section(table: Table) -> Child:
    """Draw the folds for the options, which only ReKa has, and for this system's readings."""
    readings = grid(table.context.form(_SCHEMA), readings_fold(*_READINGS_OF[table.system]))
    options = option_chips(table) if table.system == "reka" else None
    return tag("div", options, readings, id=table.context.id("regeln"))
