"""ReKa's answers to what the Spieltisch asks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ...calculators.german import NBSP, counted, listed, number, signed
from ...calculators.inputs.fields import AnyField
from ...calculators.reka.fighter import gear
from ...calculators.reka.schlagabtausch_fields import DEFENCE, READINGS
from ...calculators.reka.schlagabtausch_text import SEVERITY_NAMES
from ...rules.readings import Readings
from ...rules.table import Fight, Options
from ...rules.table.fight import Roller
from ...rules.table.reka import Combatant
from ...storage.schemas.base import HELD
from ...ui.controls import Part
from ...ui.html import Child
from ..table import Table
from ..tracker import Effect, Tracker
from . import editor, options, turn
from .combatant import ABWEHR_BEFORE_DODGE, INITIATIVE, INITIATIVE_ROLL


class RekaTracker(Tracker[Combatant]):
    actions = turn.ACTIONS | options.ACTIONS
    readings = READINGS
    editor_schema = editor.SCHEMA
    editor_hint = "Werte ohne Ausrüstung. Sie wird dazugezählt."
    of_the_target = (DEFENCE,)
    units = "in Punkten, gegen WS", "in Wunden"

    def order_value(self, fighter: Combatant) -> int:
        return fighter.initiative + (fighter.roll.value if fighter.roll else 0)

    def hurt(self, fighter: Combatant, damage: int, readings: Readings) -> Effect[Combatant]:
        severity, ws = fighter.severity_of(damage, readings), fighter.fighter.ws.total
        gist = f"gegen WS{NBSP}{ws}: {SEVERITY_NAMES[severity]}"
        line = f"{fighter.name} nimmt {damage} Schaden {gist}."
        return Effect(fighter.wounded(severity), gist, line)

    def healed(self, fighter: Combatant, amount: int) -> Effect[Combatant]:
        healed = fighter.healed(amount)
        gone = fighter.harm - healed.harm
        gist = f"{counted(gone, 'Wunde', 'Wunden')} weniger" if gone else "keine Wunde zu heilen"
        return Effect(healed, gist, f"{fighter.name} wird geheilt: {gist}.")

    def state(self, fighter: Combatant, options: Options, readings: Readings) -> Iterator[str]:
        yield gear(fighter.fighter)
        driven = fighter.driven_back(readings) * options.driven_back
        states = {
            "zu Pferd": fighter.fighter.mounted,
            f"{counted(fighter.charge, 'Runde', 'Runden')} Anlauf": fighter.charge,
            "rennt": fighter.running,
            "muss nachladen": fighter.must_reload,
            f"{fighter.abwehr_made}×{NBSP}Abwehr": fighter.abwehr_made,
            f"{fighter.ausweichen_made}×{NBSP}Ausweichen": fighter.ausweichen_made,
            f"zurückgedrängt ({signed(driven)})": driven,
            f"{listed(fighter.gear.lost)} verloren": fighter.gear.lost,
            f"IN-Wurf{NBSP}{signed(fighter.roll.value if fighter.roll else 0)}": fighter.roll,
        }
        yield from (text for text, holds in states.items() if holds)

    def turn(self, table: Table) -> Child:
        return turn.render(table)

    def passing(self, fighter: Combatant) -> str:
        return f"{fighter.name} greift nicht an." + " Der Anlauf verfällt." * bool(fighter.charge)

    def dice(self, table: Table) -> Roller:
        return partial(turn.rolled, table)

    def round_remark(self, fight: Fight[Combatant]) -> str:
        values = (f"{each.name} {number(self.order_value(each))}" for each in fight.standing)
        return f"Gewürfelte IN: {', '.join(values)}." if fight.options.rolled_initiative else ""

    def options(self, table: Table) -> Child:
        return options.option_chips(table)

    def editor(self, table: Table) -> Sequence[Part]:
        return editor.parts(table)

    def hidden(self, fight: Fight[Combatant]) -> Iterable[AnyField]:
        return () if fight.options.rolled_initiative else (INITIATIVE_ROLL,)

    def logged(
        self, fight: Fight[Combatant], field: AnyField, fighter: Combatant, value: str
    ) -> str | None:
        """Some values only follow from the others, the round's IN until somebody has acted."""
        follows = field is ABWEHR_BEFORE_DODGE or (field is INITIATIVE and not fight.under_way)
        if field is HELD:
            return fighter.gear.arms[fighter.gear.held].weapon.name
        return None if follows else value


TRACKER = RekaTracker()
