"""What the Spieltisch stores and says about one ReKa combatant."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from ...calculators.schlagabtausch.text import SEVERITY_NAMES
from ...german import NBSP, counted, listed, signed
from ...inputs.fields import AnyField
from ...inputs.reka.fighter import gear
from ...kaempfer.reka import harm_text, short_harm_text
from ...rules.readings import Readings
from ...rules.table import Fight, Options, Participant
from ...rules.table.reka import Combatant
from ...storage.schemas.base import HELD
from ...storage.schemas.reka import FIGHTER, gear_values
from ..fields import Effect
from .schema import ABWEHR_BEFORE_DODGE, INITIATIVE, SCHEMA, STATE


class CombatantView:
    """Answers the questions that the screens ask about a combatant of either system."""

    schema = SCHEMA
    # ReKa gives each fighter one attack a turn, so there is nothing to tell apart or to add.
    turn_stage, turn_remark, arrival_remark = 0, "", ""

    def __init__(self, combatant: Combatant) -> None:
        self.combatant = combatant

    def values(self) -> Mapping[AnyField, object]:
        """Return the value of each field that only ReKa has."""
        own = self.combatant
        state = {field: getattr(own, name) for field, name in STATE.items()}
        return FIGHTER.values(own.fighter) | gear_values(own.gear) | state

    def revised(self, new: Participant, edited: Collection[str]) -> Combatant:
        """Return his `new` version with what follows from the changes to the `edited` fields."""
        assert isinstance(new, Combatant)
        has_dodged = new.ausweichen_made > self.combatant.ausweichen_made
        return new.having_dodged(new.ausweichen_made) if has_dodged else new

    @property
    def order_value(self) -> int:
        """His IN in this round, with his roll on it."""
        own = self.combatant
        return own.initiative + (own.roll.value if own.roll else 0)

    @property
    def harm(self) -> str:
        return harm_text(self.combatant.health)

    @property
    def short_harm(self) -> str:
        return short_harm_text(self.combatant.health)

    def hurt(self, damage: int, readings: Readings) -> Effect:
        """Return what damage of any cause does to him."""
        own = self.combatant
        severity, ws = own.severity_of(damage, readings), own.fighter.ws.total
        gist = f"gegen WS{NBSP}{ws}: {SEVERITY_NAMES[severity]}"
        return Effect(own.wounded(severity), gist, f"{own.name} nimmt {damage} Schaden {gist}.")

    def healed(self, wounds: int) -> Effect:
        """Return what healing so many wounds does to him."""
        own = self.combatant
        healed = own.healed(wounds)
        gone = own.harm - healed.harm
        gist = f"{counted(gone, 'Wunde', 'Wunden')} weniger" if gone else "keine Wunde zu heilen"
        return Effect(healed, gist, f"{own.name} wird geheilt: {gist}.")

    def state(self, options: Options, readings: Readings) -> Iterator[str]:
        """Yield all that is worth knowing about him besides his harm, while he stands."""
        own = self.combatant
        yield gear(own.fighter)
        driven = own.driven_back(readings) * options.driven_back
        states = {
            "zu Pferd": own.fighter.mounted,
            f"{counted(own.charge, 'Runde', 'Runden')} Anlauf": own.charge,
            "rennt": own.running,
            "muss nachladen": own.must_reload,
            f"{own.abwehr_made}×{NBSP}Abwehr": own.abwehr_made,
            f"{own.ausweichen_made}×{NBSP}Ausweichen": own.ausweichen_made,
            f"zurückgedrängt ({signed(driven)})": driven,
            f"{listed(own.gear.lost)} verloren": own.gear.lost,
            f"IN-Wurf{NBSP}{signed(own.roll.value if own.roll else 0)}": own.roll,
        }
        yield from (text for text, holds in states.items() if holds)

    @property
    def passing_line(self) -> str:
        """The log's line for a turn that he ends without an attack."""
        own = self.combatant
        return f"{own.name} greift nicht an." + " Der Anlauf verfällt." * bool(own.charge)

    def logged_value(self, fight: Fight[Any], field: AnyField, value: str) -> str | None:
        """Return how the log tells a changed value, or None if it only follows from others."""
        if field is HELD:
            owned = self.combatant.gear
            return owned.arms[owned.held].weapon.name
        # The round's IN follows his own until somebody has acted.
        follows = field is ABWEHR_BEFORE_DODGE or (field is INITIATIVE and not fight.under_way)
        return None if follows else value
