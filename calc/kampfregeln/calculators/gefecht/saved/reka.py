"""Turns a saved ReKa fighter into a group of `gefecht`, and back."""

from collections.abc import Mapping, Sequence

from ....inputs.fields import AnyField, as_params
from ....rules.gefecht.reka import ORDINARY_LIMIT
from ....rules.readings import Readings
from ....storage.entries import SavedFighter
from ....storage.schemas.reka import (
    ARM_ROWS,
    ARMS,
    FIGHTER,
    LIMIT,
    SHIELD_LOST,
    fighter_of,
    gear_of,
)
from ....storage.values import Params, Values, row_ids
from ..reka import GroupValues

_GROUP = GroupValues("", "")
# A saved fighter has none of these fields, so only the changes in a `FighterRef` can set them.
_GROUP_ONLY = (_GROUP.fighter.space, _GROUP.fighter.cover, _GROUP.defence)
_MOST_WOUNDS = 10


class Converter:
    """Translates between the values of a saved ReKa fighter and the parameters of a group."""

    def fields(self, group: Sequence[AnyField]) -> Mapping[str, AnyField]:
        """Return a group's fields by the parameters of a saved fighter that they stand for."""
        return {bare.name: field for bare, field in zip(_GROUP.all, group, strict=True)}

    def weapons(self, fighter: SavedFighter) -> Mapping[str, str]:
        """Name the weapons that he could fight with, by the ids of their rows."""
        gear, ids = gear_of(fighter.inputs), row_ids(fighter.values)
        spare = {ids[index]: arm.weapon.name for index, arm in gear.spare.items()}
        return {ids[gear.held]: fighter_of(fighter.inputs).weapon.name, **spare}

    def params(self, fighter: SavedFighter, readings: Readings) -> dict[str, str]:
        """Return a group's parameters but its name and size. He fights with the weapon in hand.

        Without a limit of his own he gets the ordinary one. It is raised to one more than his
        wounds if he has reached it.
        """
        wounds, limit, _ = fighter.health
        limit = min(max(limit or ORDINARY_LIMIT, wounds + 1), _MOST_WOUNDS)
        params = as_params({**FIGHTER.values(fighter_of(fighter.inputs)), LIMIT: limit})
        return params | {f.name: fighter.values.get(f.name, f.default_text) for f in _GROUP_ONLY}

    def changes(self, fighter: SavedFighter, params: Params, readings: Readings) -> Values:
        """Return the changes that give him these parameters, which differ from his own."""
        row = row_ids(fighter.values)[gear_of(fighter.inputs).held]
        weapon, lost = ARMS[0].weapon.name, ARMS[0].lost.name
        keys = {field.name: f"{field.name}.{row}" for field in ARM_ROWS[0]}
        changes = {
            keys.get(field.name, field.name): params[field.name]
            if field is _GROUP.limit or params[field.name] != field.default_text
            else ""
            for field in _GROUP.all
            if field.name in params
        }
        # A weapon or shield that the group is given no longer counts as lost.
        lost_flags = {f"{lost}.{row}": weapon, SHIELD_LOST.name: FIGHTER.shield.name}
        return changes | {
            key: "" for key, name in lost_flags.items() if name in params and key in fighter.values
        }
