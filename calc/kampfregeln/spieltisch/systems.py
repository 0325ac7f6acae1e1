"""Each system's schema for a fighter in a fight."""

from typing import Any

from .combatants import CombatantSchema
from .reka import combatant as reka
from .taladas import combatant as taladas

COMBATANTS: dict[str, CombatantSchema[Any]] = {"taladas": taladas.SCHEMA, "reka": reka.SCHEMA}
