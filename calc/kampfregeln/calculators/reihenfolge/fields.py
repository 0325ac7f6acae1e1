"""The parameters of `reihenfolge`: two switches, and a numbered row for each fighter."""

from typing import NamedTuple

from ... import german
from ...inputs.fields import AnyField, Field
from ...inputs.kinds import PERCENT, Choice, Kind, Option, Whole
from ...inputs.names import Name
from ...inputs.reka.roll import Faces
from ...rules.reka import Roll
from ...systems import DEFAULT_SYSTEM, SYSTEMS

MOST_FIGHTERS = 30
LIST_IS_FULL = f"In die Liste passen höchstens {MOST_FIGHTERS} Kämpfer."

# Thirty names of this length still fit into a link, even if they are all emoji.
_SHORT_NAME = Name(40)


class MutOrInitiative(Kind[int | None]):
    """The kind of the value that ranks a fighter. Heavy gear can push an IN below 0."""

    _number = Whole(-20, 300, PERCENT)
    allowed = (
        f"eine ganze Zahl von 0 bis {_number.highest}, "
        f"als IN auch bis hinunter zu {german.number(_number.lowest)}"
    )

    def read(self, text: str) -> int:
        return self._number.read(text)


class Row(NamedTuple):
    """One fighter's fields."""

    number: int
    name: Field[str]
    value: Field[int | None]
    roll: Field[Roll | None]

    @property
    def fields(self) -> tuple[AnyField, ...]:
        return self.name, self.value, self.roll


def _row(number: int) -> Row:
    side = f"Kämpfer {number}"
    return Row(
        number,
        Field(f"name{number}", "Name", _SHORT_NAME, "", side=side),
        Field(f"wert{number}", "Mut oder IN", MutOrInitiative(), None, "T1, R4", side),
        Field(f"wurf{number}", "Wurf", Faces(), None, "R4", side),
    )


ROWS = tuple(_row(number) for number in range(1, MOST_FIGHTERS + 1))
SYSTEM = Field(
    "system",
    "System",
    Choice(Option(s.name, s.name, s.title, f"nach {s.order_by}") for s in SYSTEMS.values()),
    DEFAULT_SYSTEM,
)
ROLLED = Field(
    "art",
    "Initiative",
    Choice(
        (
            Option("fest", False, "fest", "nur die IN"),
            Option("gewuerfelt", True, "gewürfelt", "IN ± W6"),
        )
    ),
    False,
    "R4",
)
