"""The rules that a fight is run by: its own options, and the visitor's readings."""

from ..calculators.inputs.schema import Schema
from ..calculators.readings import READINGS
from ..ui.controls import Chips
from ..ui.html import Child, tag
from ..ui.layout import Fold, grid
from .table import Table


class _ReadingsSchema(Schema):
    name = system = ""
    fields = READINGS


_SCHEMA = _ReadingsSchema()


def section(table: Table) -> Child:
    readings = grid(
        table.desk.form(_SCHEMA), Fold("Auslegungen", *map(Chips, table.tracker.readings))
    )
    options = table.tracker.options(table)
    return tag("div", options, readings, id=table.desk.id("regeln"))
