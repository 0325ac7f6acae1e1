"""A saved ReKa fighter."""

from collections.abc import Iterator

from ..calculators.inputs.fields import Inputs
from ..calculators.inputs.schema import Lock
from ..calculators.reka.fighter import FighterFields
from .schema import NAME, FighterSchema

FIGHTER = FighterFields()


class RekaSchema(FighterSchema):
    name = system = "reka"
    fields = (NAME, *FIGHTER.own)
    order_field = FIGHTER.in_
    examples = {
        "Fortunatus": {"fertigkeit": 9, "waffe": "sax"},
        "Barbatus": {"fertigkeit": 15, "in": 13, "au": 14, "waffe": "breitaxt"},
    }

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield FIGHTER.shield_lock(inputs)


SCHEMA = RekaSchema()
