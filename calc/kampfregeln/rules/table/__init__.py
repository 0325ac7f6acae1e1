"""Runs a fight at the table: who is next, and all that the rules ask a group to remember.

A `Fight` is immutable, and every action returns the next one or raises `RuleError` or
`TableError`. Dice are arguments, so nothing here is random. The attributes of `Participant` and of
each system's `Combatant` say what a fight remembers, and until when.

>>> from kampfregeln.rules.table import Fight, taladas
>>> from kampfregeln.rules.taladas.character import Character, Weapon
>>> sword, dagger = Weapon("Kurzschwert", kw=78), Weapon("Dolch", skill=45)
>>> fight = Fight().joined(taladas.Combatant("Gnaffut", Character(rp=36, weapons=(dagger,))))
>>> fight = fight.joined(taladas.Combatant("Arrakh", Character(mu=83, weapons=(sword,))))
>>> strike = taladas.Strike(fight.next_round(), target=1, parry=taladas.Parry.WEAPON)
>>> fight = strike.carried_out(parry_roll=38, roll=3, damage=5)
>>> fight[1].damage, fight[1].attacks_left, fight.current
(5, 0, None)
"""

from .fight import MAX_FIGHTERS, Fight, Options, Origin, Participant, TableError

__all__ = ["MAX_FIGHTERS", "Fight", "Options", "Origin", "Participant", "TableError"]
