"""Taladas' answers to what the Spieltisch asks."""

from collections.abc import Iterator, Sequence

from ...calculators.german import counted
from ...calculators.inputs.fields import AnyField
from ...calculators.readings import PARADEWURF, RUNDUNG
from ...rules.readings import Readings
from ...rules.table import Fight, Options
from ...rules.table.taladas import Combatant
from ...storage.schemas.base import HELD
from ...ui.controls import Part
from ...ui.html import Child
from ..table import Table
from ..tracker import Effect, Tracker
from . import editor, turn
from .combatant import DISTANCES
from .text import attacks_left, suffers


class TaladasTracker(Tracker[Combatant]):
    actions = turn.ACTIONS
    readings = (PARADEWURF, RUNDUNG)
    editor_schema = editor.SCHEMA

    def arrival_remark(self, fighter: Combatant) -> str:
        if fighter.character.weapons:
            return ""
        skill = fighter.character.usable_weapons[0].skill
        return f"Ohne eingetragene Waffe gilt Waffenfertigkeit {skill}."

    def order_value(self, fighter: Combatant) -> int:
        return fighter.character.mu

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

    def logged(
        self, fight: Fight[Combatant], field: AnyField, fighter: Combatant, value: str
    ) -> str | None:
        if field in DISTANCES:
            return None
        if field is HELD:
            return fighter.weapon.name if fighter.weapon else "nichts"
        return value


TRACKER = TaladasTracker()
