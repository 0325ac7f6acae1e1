"""What the Spieltisch stores and says about one Taladas combatant."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ...german import NBSP, counted
from ...inputs.fields import AnyField
from ...kaempfer.taladas import harm_text, short_harm_text
from ...rules.readings import Readings
from ...rules.table import Fight, Options, Participant
from ...rules.table.taladas import Combatant
from ...storage.schemas.base import WEAPON_IN_HAND
from ...storage.schemas.taladas import values_of
from ..fields import Effect
from .schema import ATTACKS_LEFT, DISTANCES, SCHEMA, STATE
from .text import attacks_left, damage_sentence


class CombatantView:
    """Answers the questions that the screens ask about a combatant of either system."""

    schema = SCHEMA

    def __init__(self, combatant: Combatant) -> None:
        self.combatant = combatant

    def values(self) -> Mapping[AnyField, object]:
        """Return the value of each field that only Taladas has."""
        combatant = self.combatant
        state = {field: getattr(combatant, name) for field, name in STATE.items()}
        state |= zip(DISTANCES, combatant.distances, strict=False)
        held = 0 if combatant.held is None else combatant.held + 1
        return {**values_of(combatant.character), **state, WEAPON_IN_HAND: held}

    def revised(self, new: Participant, edited: Collection[str]) -> Combatant:
        """Return the combatant's `new` version with what follows from the `edited` fields."""
        assert isinstance(new, Combatant)
        if ATTACKS_LEFT.name in edited:
            return new
        return replace(new, character=self.combatant.character).with_character(new.character)

    @property
    def order_value(self) -> int:
        return self.combatant.character.mu

    @property
    def harm(self) -> str:
        return harm_text(self.combatant.health)

    def short_harm(self, readings: Readings) -> str:
        return short_harm_text(self.combatant.health)

    def hurt(self, damage: int, readings: Readings) -> Effect:
        """Return what damage of any cause does to the combatant."""
        hurt = self.combatant.hurt(damage)
        return Effect(hurt, f"danach {harm_text(hurt.health)}", damage_sentence(hurt, str(damage)))

    def healed(self, amount: int) -> Effect:
        """Return what healing this many points does to the combatant."""
        healed = self.combatant.healed(amount)
        state = harm_text(healed.health) or "unverletzt"
        line = f"{healed.name} wird um {counted(amount, 'Punkt', 'Punkte')} geheilt: {state}."
        return Effect(healed, f"danach {state}", line)

    def stat_line(self, options: Options, readings: Readings) -> str:
        """List his KW with the weapon in his hand, and his RP."""
        character, weapon = self.combatant.character, self.combatant.weapon
        kw = f"KW{NBSP}{character.kw(weapon, readings)}, " if weapon else ""
        return f"{kw}RP{NBSP}{character.rp}"

    def state(self, options: Options, readings: Readings) -> Iterator[str]:
        """Yield all that is worth knowing about a standing combatant besides his harm."""
        combatant = self.combatant
        yield combatant.weapon.name if combatant.weapon else "ohne Waffe"
        yield attacks_left(combatant)
        if combatant.parries:
            yield counted(combatant.parries, "Parade", "Paraden")

    @property
    def turn_stage(self) -> int:
        """A number that tells the attacks of one turn apart."""
        return self.combatant.attacks_left

    @property
    def turn_remark(self) -> str:
        """What the heading of his turn says in place of who is next, if anything."""
        return attacks_left(self.combatant) if self.combatant.character.attacks > 1 else ""

    @property
    def arrival_remark(self) -> str:
        """What the log says about values that he lacks when he joins."""
        character = self.combatant.character
        skill = character.usable_weapons[0].skill
        return (
            ""
            if character.weapons
            else f"Ohne eingetragene Waffe gilt eine Waffenfertigkeit von {skill}."
        )

    @property
    def passing_line(self) -> str:
        """The log's line for a turn that he ends without an attack."""
        combatant = self.combatant
        kept = f" und hat für Paraden {attacks_left(combatant)}" if combatant.attacks_left else ""
        return f"{combatant.name} beendet den Zug{kept}."

    def logged_value(self, fight: Fight[Any], field: AnyField, value: str) -> str | None:
        """Return how the log tells a changed value, or None if it only follows from others."""
        if field is WEAPON_IN_HAND:
            return self.combatant.weapon.name if self.combatant.weapon else "nichts"
        return None if field in DISTANCES else value
