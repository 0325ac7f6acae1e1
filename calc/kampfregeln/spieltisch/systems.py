"""Each system's fields for a combatant, and its way of describing one.

`panel.py` has the table of the systems' turns, since those build on all the other screens.
"""

from ..rules.table import Participant
from ..rules.table import reka as reka_rules
from ..rules.table import taladas as taladas_rules
from .reka import combatant as reka
from .reka import schema as reka_schema
from .taladas import combatant as taladas
from .taladas import schema as taladas_schema

SCHEMAS: dict[str, taladas_schema.CombatantSchema | reka_schema.CombatantSchema] = {
    "taladas": taladas_schema.SCHEMA,
    "reka": reka_schema.SCHEMA,
}
EditorSchema = taladas_schema.EditorSchema | reka_schema.EditorSchema
EDITOR_SCHEMAS: dict[str, EditorSchema] = {
    "taladas": taladas_schema.EDITOR_SCHEMA,
    "reka": reka_schema.EDITOR_SCHEMA,
}


def view_of(combatant: Participant) -> taladas.CombatantView | reka.CombatantView:
    """Return what describes this combatant in the terms of his system."""
    if isinstance(combatant, reka_rules.Combatant):
        return reka.CombatantView(combatant)
    assert isinstance(combatant, taladas_rules.Combatant)
    return taladas.CombatantView(combatant)
