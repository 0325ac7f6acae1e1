"""Each system's schema for saved fighters."""

from importlib import import_module

from ..calculators.systems import SYSTEMS, system_named
from .equipment import ITEM
from .schema import FighterSchema, SavedSchema


def fighter_schema(system: str) -> FighterSchema:
    found: FighterSchema = import_module(f"{__package__}.{system_named(system).name}").SCHEMA
    return found


FIGHTER_SCHEMAS = {system: fighter_schema(system) for system in SYSTEMS}
# By the `typ` of a hand-over link.
SCHEMAS: dict[str, SavedSchema] = {**FIGHTER_SCHEMAS, ITEM.name: ITEM}
