"""The fields of a saved encounter: a name, and a row for each group of its line-up."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from ...inputs.errors import UnreadableError
from ...inputs.fields import Field
from ...inputs.kinds import YES_NO, Choice, Kind, Option, Whole
from ...inputs.names import Name
from ...systems import SYSTEMS
from ..ids import LONGEST_ID
from ..values import is_valid
from .base import NAME, SavedSchema

MOST_GROUPS = 16
# One fewer than a fight holds, which leaves room for a hero.
MOST_FOES = 29


class ChangedValues(Kind[Mapping[str, str]]):
    """The kind of field that holds some of a fighter's values, as a query string.

    The keys are those of `storage/values.py`.
    """

    longest = 8000
    allowed = "eine Liste von Werten in der Form „name=Wolf&au=14“"

    def read(self, text: str) -> Mapping[str, str]:
        values = dict(parse_qsl(text, keep_blank_values=True))
        if not re.match(r"[\w.-]+=", text) or not is_valid(values):
            raise UnreadableError
        return values

    def write(self, value: Mapping[str, str]) -> str:
        return urlencode(sorted(value.items()), quote_via=quote, safe="@:,")


class GroupFields(NamedTuple):
    """The fields of one group of an encounter.

    `fighter` is a saved fighter's id, and `changes` are the values that differ from his. A group
    without a saved fighter has all its values in `changes`. `hero` makes the group an ally.
    """

    fighter: Field[str]
    size: Field[int]
    hero: Field[bool]
    changes: Field[Mapping[str, str]]


def _group_fields(number: int) -> GroupFields:
    """Make the fields of the group with this number."""
    side = f"Gruppe {number}"
    return GroupFields(
        Field(f"kaempfer{number}", "Kämpfer", Name(LONGEST_ID), "", side=side),
        Field(f"anzahl{number}", "Anzahl", Whole(1, MOST_FOES), 1, side=side),
        Field(f"held{number}", "Auf der Seite der Helden", YES_NO, False, side=side),
        Field(f"werte{number}", "Eigene Werte", ChangedValues(), {}, side=side),
    )


GROUPS = tuple(map(_group_fields, range(1, MOST_GROUPS + 1)))
# An encounter stores its system only if it has a group without a saved fighter.
_SYSTEM_OPTIONS = (
    Option("", "", "–"),
    *(Option(s.name, s.name, s.title) for s in SYSTEMS.values()),
)
SYSTEM = Field("spielsystem", "System", Choice(_SYSTEM_OPTIONS), "")


class EncounterSchema(SavedSchema):
    """An encounter. It needs no name, and takes its game system from its fighters."""

    name = "begegnung"
    system = ""
    rows = GROUPS
    needs_name = False
    fields = (NAME, SYSTEM, *(field for row in rows for field in row))


ENCOUNTER = EncounterSchema()
