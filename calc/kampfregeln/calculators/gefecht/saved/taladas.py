"""Turns a saved Taladas fighter into a group of `gefecht`, and back."""

from collections.abc import Mapping, Sequence

from ....inputs.fields import AnyField, as_params
from ....inputs.taladas.fighter import MU
from ....rules.readings import Readings
from ....rules.taladas.character import Weapon
from ....storage.entries import SavedFighter
from ....storage.schemas.base import WEAPON_IN_HAND
from ....storage.schemas.taladas import DAMAGE, LP, WEAPON_ROWS, character_of
from ....storage.values import PLACE, Params, Values, column_of, row_ids
from ..taladas import GroupValues

_GROUP = GroupValues("", "")
_FIRST_WEAPON = WEAPON_ROWS[0]
# The id of the row that is made for the weapon of a fighter who has none saved.
_NEW_ROW = "0000"


class Converter:
    """Translates between the values of a saved Taladas fighter and the parameters of a group."""

    def fields(self, group: Sequence[AnyField]) -> Mapping[str, AnyField]:
        """Return a group's fields by the parameters of a saved fighter that they stand for."""
        of_weapon: dict[AnyField, AnyField] = {
            _GROUP.kw: _FIRST_WEAPON.kw,
            _GROUP.damage: _FIRST_WEAPON.damage,
        }
        pairs = zip(_GROUP.all, group, strict=True)
        return {of_weapon.get(bare, bare).name: field for bare, field in pairs}

    def weapons(self, fighter: SavedFighter) -> Mapping[str, str]:
        """Name the weapons that he could fight with, by the ids of their rows."""
        return {id_: weapon.name for id_, weapon in _weapons(fighter).items()}

    def params(self, fighter: SavedFighter, readings: Readings) -> dict[str, str]:
        """Return a group's parameters but its name and size. He has the LP that are left to him."""
        character, (damage, limit, _) = character_of(fighter.inputs), fighter.health
        weapon = next(iter(_weapons(fighter).values()), character.usable_weapons[0])
        values: dict[AnyField, object] = {
            _GROUP.kw: character.kw(weapon, readings),
            _GROUP.damage: weapon.damage,
            _GROUP.points: max(1, limit - damage) if limit else None,
        }
        values |= {field: getattr(character, name) for name, field in _GROUP.attributes.items()}
        return as_params(values)

    def changes(self, fighter: SavedFighter, params: Params, readings: Readings) -> Values:
        """Return the changes that give him these parameters, which differ from his own."""
        row, changes = next(iter(_weapons(fighter)), _NEW_ROW), dict(params)
        if MU.name in params:
            # In a group the KW is a value of its own, which the Mut does not move.
            changes.setdefault(_GROUP.kw.name, self.params(fighter, readings)[_GROUP.kw.name])
        of_weapon = {
            n: changes.pop(n) for n in (_GROUP.kw.name, _GROUP.damage.name) if n in changes
        }
        if of_weapon and row == _NEW_ROW:
            name = character_of(fighter.inputs).usable_weapons[0].name
            of_weapon |= {PLACE: "1", column_of(_FIRST_WEAPON.name.name): name}
        if LP.name in changes and DAMAGE.name in fighter.values:
            changes[DAMAGE.name] = ""
        return changes | {f"{column}.{row}": text for column, text in of_weapon.items()}


def _weapons(fighter: SavedFighter) -> dict[str, Weapon]:
    """Return his weapons by row id: first the one in hand, then those whose damage is known."""
    pairs = zip(row_ids(fighter.values), character_of(fighter.inputs).weapons, strict=False)
    held = fighter.values.get(WEAPON_IN_HAND.name)
    return dict(sorted(pairs, key=lambda pair: (pair[0] != held, not pair[1].damage)))
