"""The tables that look up a saved entry's schema by its name."""

from . import reka, taladas
from .base import READINGS_SCHEMA, FighterSchema, SavedSchema
from .encounter import ENCOUNTER
from .house_text import HOUSE_TEXT
from .item import ITEM

FIGHTER_SCHEMAS: dict[str, FighterSchema] = {"taladas": taladas.SCHEMA, "reka": reka.SCHEMA}
# The keys are the values of `typ` in a link that spells out one entry.
LINK_SCHEMAS: dict[str, SavedSchema] = {**FIGHTER_SCHEMAS, ITEM.name: ITEM}
ALL_SCHEMAS = LINK_SCHEMAS | {each.name: each for each in (ENCOUNTER, HOUSE_TEXT, READINGS_SCHEMA)}
