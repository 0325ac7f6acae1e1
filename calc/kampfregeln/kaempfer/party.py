"""The party: the saved fighters who are heroes, each with his condition.

A hero's condition is his harm, being out, and lost gear. It is among his values until a rest.
"""

from ..german import listed
from ..storage.document import Document
from ..storage.entries import SavedFighter
from ..storage.schemas.base import OUT, WEAPON_IN_HAND, FighterSchema
from ..storage.values import column_of, field_of, row_ids
from .systems import FIGHTER_VIEWS


def heroes(document: Document, system: str) -> list[SavedFighter]:
    """List the party by name, so that every device gives it the same order and the same odds."""
    found = (each for each in document.fighters if each.hero and each.system == system)
    return sorted(found, key=lambda hero: hero.name.casefold())


def is_out(fighter: SavedFighter) -> bool:
    """Tell whether the fighter is out of the fight.

    Reaching his limit is enough for a foe. A hero is out only if his condition says so, since the
    game master may have called him back.
    """
    return OUT.name in fighter.values or (not fighter.hero and fighter.health.at_limit)


def needs_rest(fighter: SavedFighter) -> bool:
    """Tell whether the fighter is hurt, is out or has lost gear."""
    return any(
        fighter.inputs.changed(f) for f in fighter.schema.ended_by_rest if f is not WEAPON_IN_HAND
    )


def is_condition(schema: FighterSchema, key: str) -> bool:
    """Tell whether the value with this key is part of a fighter's condition, or his note."""
    return field_of(schema, key) in schema.condition


def rest_changes(fighter: SavedFighter) -> dict[str, str]:
    """Return the changes that leave the fighter unhurt and with all his gear. His note stays."""
    schema = fighter.schema
    columns = [column_of(f.name) for f in schema.rows[0] if f in schema.ended_by_rest]
    in_rows = {field for row in schema.rows for field in row}
    return dict.fromkeys(
        (
            *(field.name for field in schema.ended_by_rest if field not in in_rows),
            *(f"{column}.{id_}" for column in columns for id_ in row_ids(fighter.values)),
        ),
        "",
    )


def with_healed_party(document: Document, system: str) -> Document:
    """Return the document after all heroes of the system have rested."""
    for hero in heroes(document, system):
        document = document.put(hero.with_changes(rest_changes(hero)))
    return document


def condition(fighter: SavedFighter) -> list[str]:
    """Describe a fighter's condition in parts such as „12/22 LP“ and „Rundschild verloren“."""
    view = FIGHTER_VIEWS[fighter.system]
    lost = view.lost(fighter)
    parts = (
        view.harm(fighter.health),
        "ausgeschieden" * is_out(fighter),
        f"{listed(lost)} verloren" if lost else "",
    )
    return [*filter(None, parts)]


def name_and_condition(fighter: SavedFighter) -> str:
    """Return the fighter's name, followed by his condition if he needs a rest."""
    return (
        f"{fighter.name} ({', '.join(condition(fighter))})" if needs_rest(fighter) else fighter.name
    )
