"""Describes a Taladas fighter, with all that the combat rules ask about him."""

from dataclasses import dataclass
from typing import Any

from ..dice import Dice
from ..readings import DEFAULT_READINGS, Readings
from .attack import Attack
from .fighter import Kampfwurf

MOST_DAMAGE = 99_999


@dataclass(frozen=True)
class Weapon:
    """A weapon, and its bearer's skill with it.

    `kw` is a Kampfwurf that is known without its four values. If given, it replaces T2's mean.
    """

    name: str
    skill: int = 50
    damage: Dice | None = None
    kw: int | None = None


@dataclass(frozen=True)
class Character:
    """A Taladas fighter's values and weapons.

    `attacks` are per round. `shield` is the shield's Verteidigungswert, or 0 without a shield.
    """

    st: int = 50
    mu: int = 50
    ge: int = 50
    rp: int = 0
    attacks: int = 1
    shield: int = 0
    weapons: tuple[Weapon, ...] = ()

    @property
    def usable_weapons(self) -> tuple[Weapon, ...]:
        """His weapons, or an ordinary one if none is known."""
        return self.weapons or (Weapon("Waffe"),)

    def kw(self, weapon: Weapon, readings: Readings = DEFAULT_READINGS) -> int:
        """Return his Kampfwurf with this weapon."""
        if weapon.kw is not None:
            return weapon.kw
        return Kampfwurf(self.st, self.mu, self.ge, weapon.skill, readings).value


def attack_between(
    attacker: Character,
    weapon: Weapon,
    defender: Character,
    readings: Readings = DEFAULT_READINGS,
    **circumstances: Any,
) -> Attack:
    """Return one fighter's attack on another. `circumstances` are further arguments of `Attack`.

    The hit calculator, `gefecht` and the table all come through here, so a fighter's value that is
    handed on here counts in each of them.
    """
    return Attack(attacker.kw(weapon, readings), defender.rp, readings=readings, **circumstances)
