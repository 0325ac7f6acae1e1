"""A saved encounter: a name, and a row for each group of its line-up."""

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
# A fight holds one more, who stands against them.
MOST_FOES = 29


class ChangedValues(Kind[Mapping[str, str]]):
    """Some of a fighter's values, by their keys in `values.py`, as a query string."""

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
    """A group without a saved `fighter` has all its values in `changes`."""

    fighter: Field[str]
    size: Field[int]
    hero: Field[bool]
    changes: Field[Mapping[str, str]]


def _group(number: int) -> GroupFields:
    side = f"Gruppe {number}"
    return GroupFields(
        Field(f"kaempfer{number}", "Kämpfer", Name(LONGEST_ID), "", side=side),
        Field(f"anzahl{number}", "Anzahl", Whole(1, MOST_FOES), 1, side=side),
        Field(f"held{number}", "Auf der Seite der Helden", YES_NO, False, side=side),
        Field(f"werte{number}", "Eigene Werte", ChangedValues(), {}, side=side),
    )


GROUPS = tuple(map(_group, range(1, MOST_GROUPS + 1)))
# Needed only where a group has no saved fighter to tell it.
_SYSTEMS = (Option("", "", "–"), *(Option(s.name, s.name, s.title) for s in SYSTEMS.values()))
SYSTEM = Field("spielsystem", "System", Choice(_SYSTEMS), "")


class EncounterSchema(SavedSchema):
    name = "begegnung"
    system = ""
    rows = GROUPS
    needs_name = False
    fields = (NAME, SYSTEM, *(field for row in rows for field in row))


ENCOUNTER = EncounterSchema()
