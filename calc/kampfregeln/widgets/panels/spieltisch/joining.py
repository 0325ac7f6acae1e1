"""A saved fighter joins the fight. From then on the two have nothing to do with each other."""

from dataclasses import replace

from ....rules.table import Participant, reka, taladas
from ....rules.taladas.character import Weapon
from ....saved.fighters import SavedFighter
from .table import Table

_SOME_WEAPON = Weapon("Waffe")


def join(table: Table, saved: SavedFighter) -> None:
    fighter: Participant
    remark = ""
    if saved.system == "reka":
        fighter = reka.Combatant(saved.name, saved.fighter())
    else:
        character = saved.character()
        if not character.weapons:
            character = replace(character, weapons=(_SOME_WEAPON,))
            remark = f" Ohne eingetragene Waffe gilt Waffenfertigkeit {_SOME_WEAPON.skill}."
        fighter = taladas.Combatant(saved.name, character)
    id_, fight = table.fight.next_id, table.fight.joined(fighter, table.roll)
    table.step(fight, f"{fight[id_].name} kommt dazu.{remark}")
