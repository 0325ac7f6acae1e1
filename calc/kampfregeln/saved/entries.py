"""A saved fighter or piece of equipment: a schema, filled in and checked."""

import json
from binascii import crc32
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import SystemRandom
from typing import Self

from ..calculators.inputs.errors import InputError
from ..calculators.inputs.fields import Inputs
from ..calculators.inputs.reader import read, read_strictly
from .schema import HERO, NAME, SavedSchema

LONGEST_ID = 64


def new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


def derived_id(*facts: object) -> str:
    """Shaped like a new one, but the same wherever and whenever it is made of these facts."""
    text = json.dumps(facts).encode()
    return f"{crc32(text):08x}{crc32(text[::-1]) >> 16:04x}"


def missing_name() -> InputError:
    return NAME.error("Gib einen Namen ein.")


@dataclass(frozen=True)
class Entry:
    """`params` hold what differs from the schema's defaults, spelled as in a link.

    `edited` is when they were last changed, in seconds since 1970, and 0 if they never were.
    """

    id: str
    schema: SavedSchema
    params: Mapping[str, str]
    edited: int = field(default=0, compare=False)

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
        entry = {"id": self.id, "system": self.system, "name": self.name, "geaendert": self.edited}
        given = {key: value for key, value in entry.items() if value}
        return json.dumps({**given, "werte": self.values}, separators=(",", ":"))

    def changed(self, params: Mapping[str, object]) -> Self:
        return replace(self, params=self.of(self.schema, {**self.params, **params}, self.id).params)


class SavedFighter(Entry):
    """What his values mean is known to his system's module."""

    @property
    def hero(self) -> bool:
        return HERO.name in self.params
