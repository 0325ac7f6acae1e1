"""A saved fighter or piece of equipment: a schema, filled in and checked."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import SystemRandom
from typing import Self

from ..calculators.inputs.errors import InputError
from ..calculators.inputs.fields import Inputs
from ..calculators.inputs.reader import read, read_strictly
from .schema import NAME, SavedSchema


def new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


def missing_name() -> InputError:
    return NAME.error("Gib einen Namen ein.")


@dataclass(frozen=True)
class Entry:
    """`params` hold what differs from the schema's defaults, spelled as in a link."""

    id: str
    schema: SavedSchema
    params: Mapping[str, str]

    @classmethod
    def of(cls, schema: SavedSchema, params: Mapping[str, object], id_: str = "") -> Self:
        """Raises `InputError` unless the parameters are sound and hold a name."""
        sound = read_strictly(schema, params).params
        if NAME.name not in sound:
            raise missing_name()
        return cls(id_ or new_id(), schema, sound)

    @property
    def name(self) -> str:
        return self.params[NAME.name]

    @property
    def system(self) -> str:
        return self.schema.system

    @cached_property
    def values(self) -> dict[str, str]:
        """The parameters without the name."""
        return {name: text for name, text in self.params.items() if name != NAME.name}

    @cached_property
    def inputs(self) -> Inputs:
        return read(self.schema, self.params).inputs

    @cached_property
    def as_json(self) -> str:
        entry = {"id": self.id, "system": self.system, "name": self.name, "werte": self.values}
        return json.dumps(entry, separators=(",", ":"))

    def changed(self, params: Mapping[str, object]) -> Self:
        return self.of(self.schema, {**self.params, **params}, self.id)


class SavedFighter(Entry):
    """What his values mean is known to his system's module."""
