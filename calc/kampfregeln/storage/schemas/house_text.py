"""The fields of a house text: a house rule in words, which no calculator counts."""

from collections.abc import Iterator

from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import YES_NO, Choice, Option
from ...inputs.names import Lines
from ...rules.names import RULE_NAMES
from ...systems import DEFAULT_SYSTEM, SYSTEMS, system_of_rule
from .base import NAME, SavedSchema


def _places() -> Iterator[Option[str]]:
    """Yield each system, which stands for a rule of the group's own, and then its rules."""
    for system, title, *_ in SYSTEMS.values():
        yield Option(system, system, f"{title}: eigene Regel")
        for rule, name in RULE_NAMES.items():
            if system_of_rule(rule) == system:
                yield Option(rule.lower(), rule, f"{title}: {name}")


# What a rule of the group's own is called until they name it.
UNNAMED = "Eigene Regel"
PLACE = Field("regel", "Gehört zu", Choice(_places()), DEFAULT_SYSTEM)
TEXT = Field("text", "Euer Text", Lines(300), "")
# A deletion stays on its device, whereas this is a value, and so reaches the group with their link.
REPEALED = Field("aufgehoben", "Aufgehoben", YES_NO, False)


class HouseTextSchema(SavedSchema):
    """A text that a group adds to a rule, or a rule of their own. Only the second has a name."""

    name = "hausregel"
    system = ""
    needs_name = False
    fields = (NAME, PLACE, TEXT, REPEALED)

    @property
    def required(self) -> tuple[AnyField, ...]:
        return (TEXT,)

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        if inputs[PLACE] in RULE_NAMES:
            yield NAME


HOUSE_TEXT = HouseTextSchema()
