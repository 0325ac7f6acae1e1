"""A prepared encounter: how many there are of which saved fighters."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from ..calculators.inputs.fields import Field
from ..calculators.inputs.kinds import Whole
from ..calculators.inputs.names import Name
from .entries import LONGEST_ID, Entry
from .schema import NAME, SavedSchema

MOST_GROUPS = 8
# A fight holds one more, who stands against them.
MOST_FOES = 29


class GroupFields(NamedTuple):
    fighter: Field[str]
    size: Field[int]


GROUPS = tuple(
    GroupFields(
        Field(f"kaempfer{number}", "Kämpfer", Name(LONGEST_ID), "", side=f"Gruppe {number}"),
        Field(f"anzahl{number}", "Anzahl", Whole(1, MOST_FOES), 1, side=f"Gruppe {number}"),
    )
    for number in range(1, MOST_GROUPS + 1)
)


class EncounterSchema(SavedSchema):
    """Its system is that of its fighters."""

    name = "begegnung"
    system = ""
    rows = GROUPS
    fields = (NAME, *(field for row in rows for field in row))


ENCOUNTER = EncounterSchema()


def group_params(groups: Iterable[tuple[str, object]]) -> dict[str, str]:
    params: dict[str, str] = {}
    for row, (id_, size) in zip(GROUPS, groups, strict=False):
        params |= {row.fighter.name: id_, row.size.name: str(size)}
    return params


class SavedEncounter(Entry):
    @property
    def groups(self) -> list[tuple[str, int]]:
        """Each fighter's id, and how many there are of him."""
        inputs = self.inputs
        return [(inputs[row.fighter], inputs[row.size]) for row in GROUPS if inputs[row.fighter]]

    def redirected(self, ids: Mapping[str, str]) -> Self:
        members = ((row.fighter.name, self.inputs[row.fighter]) for row in GROUPS)
        return self.changed({name: ids[id_] for name, id_ in members if id_ in ids})
