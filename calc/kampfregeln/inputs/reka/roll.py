"""Reads a roll of the ±W6 as a kind of value."""

from collections.abc import Iterator

from ...rules import RuleError
from ...rules.reka import Roll
from ...rules.reka.die import LONGEST_CHAIN
from ..errors import InputError, OtherDieError, UnfinishedError
from ..fields import Field, Inputs
from ..kinds import Kind, parts_of
from ..readings import WUERFEL


class Faces(Kind[Roll | None]):
    """The faces of one roll, such as 4 or 663."""

    allowed = "die Augenzahl von 1 bis 6, bei kritischen Würfen alle Augenzahlen nacheinander (663)"

    def read(self, text: str) -> Roll:
        further = LONGEST_CHAIN - 1
        (faces,) = parts_of(rf"(?:\+(?=[246]))?([1-6](?: ?[,;/+]? ?[1-6]){{0,{further}}})", text)
        return Roll(tuple(int(face) for face in faces if face.isdigit()))


def objection_to_roll(field: Field[Roll | None], inputs: Inputs) -> Iterator[InputError]:
    """Yield an error if the field's roll is unfinished, or impossible with the group's die."""
    roll, kind = inputs[field], inputs[WUERFEL]
    try:
        if roll:
            roll.check(kind)
    except RuleError as objection:
        if roll and roll.continues(kind):
            yield field.error(objection, UnfinishedError)
        else:
            yield field.error(objection, OtherDieError if kind == "einfach" else InputError)
