"""What the Spieltisch stores and says about one ReKa combatant."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from ...calculators.schlagabtausch.text import SEVERITY_NAMES
from ...german import NBSP, counted, listed, signed
from ...inputs.fields import AnyField
from ...inputs.reka.fighter import gear, stat_line
from ...kaempfer.reka import harm_text, short_harm_text
from ...rules.readings import Readings
from ...rules.table import Fight, Options, Participant
from ...rules.table.reka import Combatant
from ...storage.schemas.base import WEAPON_IN_HAND
from ...storage.schemas.reka import FIGHTER, gear_values
from ..fields import Effect
from .schema import ABWEHR_BEFORE_DODGE, INITIATIVE, SCHEMA, STATE


class CombatantView:
    """Answers the questions that the screens ask about a combatant of either system."""

    schema = SCHEMA
    # Only Taladas needs these: a ReKa turn has one attack, and no value is assumed on arrival.
    turn_stage, turn_remark, arrival_remark = 0, "", ""

    def __init__(self, combatant: Combatant) -> None:
        self.combatant = combatant

    def values(self) -> Mapping[AnyField, object]:
        """Return the value of each field that only ReKa has."""
        combatant = self.combatant
        state = {field: getattr(combatant, name) for field, name in STATE.items()}
        return FIGHTER.values(combatant.fighter) | gear_values(combatant.gear) | state

    def revised(self, new: Participant, edited: Collection[str]) -> Combatant:
        """Return the combatant's `new` version with what follows from the `edited` fields."""
        assert isinstance(new, Combatant)
        has_dodged = new.ausweichen_made > self.combatant.ausweichen_made
        return new.having_dodged(new.ausweichen_made) if has_dodged else new

    @property
    def order_value(self) -> int:
        """The combatant's IN in this round, with his roll on it."""
        combatant = self.combatant
        return combatant.initiative + (combatant.roll.value if combatant.roll else 0)

    @property
    def harm(self) -> str:
        return harm_text(self.combatant.health)

    def short_harm(self, readings: Readings) -> str:
        return short_harm_text(self.combatant.health, readings)

    def hurt(self, damage: int, readings: Readings) -> Effect:
        """Return what damage of any cause does to the combatant."""
        combatant = self.combatant
        severity, ws = combatant.severity_of(damage, readings), combatant.fighter.ws.total
        gist = f"bei WS{NBSP}{ws}: {SEVERITY_NAMES[severity]}"
        return Effect(
            combatant.wounded(severity), gist, f"{combatant.name} nimmt {damage} Schaden {gist}."
        )

    def healed(self, wounds: int) -> Effect:
        """Return what healing this many wounds does to the combatant."""
        combatant = self.combatant
        healed = combatant.healed(wounds)
        gone = combatant.harm - healed.harm
        gist = f"{counted(gone, 'Wunde', 'Wunden')} weniger" if gone else "keine Wunde zu heilen"
        return Effect(healed, gist, f"{combatant.name} wird geheilt: {gist}.")

    def stat_line(self, options: Options, readings: Readings) -> str:
        """List his values with equipment and wounds counted, and how far he walks and runs."""
        fighter = self.combatant.effective_fighter(options).under(readings)
        steps = f"{fighter.walking_steps}/{fighter.running_steps}{NBSP}Schritte"
        return f"{stat_line(fighter, 'of', 'df', 'au', 'ws')}, {steps}"

    def state(self, options: Options, readings: Readings) -> Iterator[str]:
        """Yield all that is worth knowing about a standing combatant besides his harm."""
        combatant = self.combatant
        yield gear(combatant.fighter)
        driven = combatant.driven_back(readings)
        penalty = signed(driven.total) + ", Hausregel" * driven.has_house_rule
        states = {
            "zu Pferd": combatant.fighter.mounted,
            f"{counted(combatant.charge, 'Runde', 'Runden')} Anlauf": combatant.charge,
            "rennt": combatant.running,
            "muss nachladen": combatant.must_reload,
            f"{combatant.abwehr_made}×{NBSP}abgewehrt": combatant.abwehr_made,
            f"{combatant.ausweichen_made}×{NBSP}ausgewichen": combatant.ausweichen_made,
            f"zurückgedrängt ({penalty})": options.driven_back and driven.total,
            f"{listed(combatant.gear.lost)} verloren": combatant.gear.lost,
            f"IN-Wurf{NBSP}{signed(combatant.roll.value if combatant.roll else 0)}": combatant.roll,
        }
        yield from (text for text, holds in states.items() if holds)

    @property
    def passing_line(self) -> str:
        """The log's line for a turn that he ends without an attack."""
        lost_charge = " Der Anlauf verfällt." if self.combatant.charge else ""
        return f"{self.combatant.name} greift nicht an.{lost_charge}"

    def logged_value(self, fight: Fight[Any], field: AnyField, value: str) -> str | None:
        """Return how the log tells a changed value, or None if it only follows from others."""
        if field is WEAPON_IN_HAND:
            owned = self.combatant.gear
            return owned.arms[owned.held].weapon.name
        # The round's IN follows his own until somebody has acted.
        follows = field is ABWEHR_BEFORE_DODGE or (field is INITIATIVE and not fight.under_way)
        return None if follows else value
