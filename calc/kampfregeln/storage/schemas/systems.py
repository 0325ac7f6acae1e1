"""The schemas by name."""

from . import reka, taladas
from .base import READINGS_SCHEMA, FighterSchema, SavedSchema
from .encounter import ENCOUNTER
from .item import ITEM

FIGHTER_SCHEMAS: dict[str, FighterSchema] = {"taladas": taladas.SCHEMA, "reka": reka.SCHEMA}
# By the `typ` of a link that spells one entry out.
LINK_SCHEMAS: dict[str, SavedSchema] = {**FIGHTER_SCHEMAS, ITEM.name: ITEM}
ALL_SCHEMAS = {**LINK_SCHEMAS, ENCOUNTER.name: ENCOUNTER, READINGS_SCHEMA.name: READINGS_SCHEMA}
