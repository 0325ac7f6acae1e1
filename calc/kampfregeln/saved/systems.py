"""Each system's schema for saved fighters."""

from collections.abc import Mapping
from importlib import import_module

from ..calculators.systems import SYSTEMS, system_named
from .encounters import ENCOUNTER, SavedEncounter
from .entries import Entry, SavedFighter
from .equipment import ITEM, SavedItem
from .schema import FighterSchema, SavedSchema


def fighter_schema(system: str) -> FighterSchema:
    found: FighterSchema = import_module(f"{__package__}.{system_named(system).name}").SCHEMA
    return found


FIGHTER_SCHEMAS = {system: fighter_schema(system) for system in SYSTEMS}
# By the `typ` of a hand-over link.
SCHEMAS: dict[str, SavedSchema] = {**FIGHTER_SCHEMAS, ITEM.name: ITEM}
ALL_SCHEMAS = {**SCHEMAS, ENCOUNTER.name: ENCOUNTER}
_KINDS: dict[SavedSchema, type[Entry]] = {ITEM: SavedItem, ENCOUNTER: SavedEncounter}


def entry_of(schema: SavedSchema, params: Mapping[str, object], id_: str = "") -> Entry:
    return _KINDS.get(schema, SavedFighter).of(schema, params, id_)
