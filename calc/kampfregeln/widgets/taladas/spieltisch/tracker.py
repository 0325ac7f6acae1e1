"""Taladas' answers to what the Spieltisch asks."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ....calculators.german import NBSP, counted
from ....calculators.inputs.fields import AnyField
from ....calculators.readings import PARADEWURF, RUNDUNG
from ....rules.readings import Readings
from ....rules.table import Fight, Options
from ....rules.table.taladas import Combatant
from ....rules.taladas.character import Weapon
from ....saved.spieltisch.taladas import ATTACKS_LEFT, DISTANCES, HELD
from ....ui.controls import Part
from ....ui.html import Child
from ...spieltisch.table import Table
from ...spieltisch.tracker import Effect, Tracker
from . import editor, turn
from .text import attacks_left, points_left, suffers

_SOME_WEAPON = Weapon("Waffe")


class TaladasTracker(Tracker[Combatant]):
    actions = turn.ACTIONS | editor.ACTIONS
    readings = (PARADEWURF, RUNDUNG)
    editor_schema = editor.SCHEMA

    def readied(self, fighter: Combatant) -> tuple[Combatant, str]:
        if fighter.character.weapons:
            return fighter, ""
        armed = replace(fighter, character=replace(fighter.character, weapons=(_SOME_WEAPON,)))
        return armed, f"Ohne eingetragene Waffe gilt Waffenfertigkeit {_SOME_WEAPON.skill}."

    def order_value(self, fighter: Combatant) -> int:
        return fighter.character.mu

    def harm(self, fighter: Combatant) -> str:
        if fighter.limit:
            return f"{points_left(fighter)}{NBSP}LP"
        return f"{fighter.damage}{NBSP}Schaden" if fighter.damage else ""

    def harm_in_short(self, fighter: Combatant) -> str:
        if fighter.limit:
            return points_left(fighter)
        return f"{fighter.damage}{NBSP}Sch." if fighter.damage else ""

    def hurt(self, fighter: Combatant, damage: int, readings: Readings) -> Effect[Combatant]:
        hurt = fighter.hurt(damage)
        return Effect(hurt, f"danach {self.harm(hurt)}", suffers(hurt, str(damage)))

    def healed(self, fighter: Combatant, amount: int) -> Effect[Combatant]:
        healed = fighter.healed(amount)
        state = self.harm(healed) or "unverletzt"
        return Effect(
            healed, f"danach {state}", f"{fighter.name} wird um {amount} geheilt: {state}."
        )

    def state(self, fighter: Combatant, options: Options, readings: Readings) -> Iterator[str]:
        yield fighter.weapon.name if fighter.weapon else "ohne Waffe"
        yield attacks_left(fighter)
        if fighter.parries:
            yield counted(fighter.parries, "Parade", "Paraden")

    def turn(self, table: Table) -> Child:
        return turn.render(table)

    def turn_stage(self, fighter: Combatant) -> int:
        return fighter.attacks_left

    def turn_remark(self, fighter: Combatant) -> str:
        return attacks_left(fighter) if fighter.character.attacks > 1 else ""

    def passing(self, fighter: Combatant) -> str:
        kept = f" und hat für Paraden {attacks_left(fighter)}" if fighter.attacks_left else ""
        return f"{fighter.name} beendet den Zug{kept}."

    def editor(self, table: Table) -> Sequence[Part]:
        return editor.parts(table)

    def revised(self, old: Combatant, new: Combatant, edited: Collection[str]) -> Combatant:
        if ATTACKS_LEFT.name in edited:
            return new
        return replace(new, character=old.character).with_character(new.character)

    def logged(
        self, fight: Fight[Combatant], field: AnyField, fighter: Combatant, value: str
    ) -> str | None:
        if field in DISTANCES:
            return None
        if field is HELD:
            return fighter.weapon.name if fighter.weapon else "nichts"
        return value


TRACKER = TaladasTracker()
