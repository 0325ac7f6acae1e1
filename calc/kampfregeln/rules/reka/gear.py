"""Tracks the weapons and the shield that a fighter owns, and which he can use now (R10, R12)."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from .equipment import BARE_HANDS, Item
from .fighter import ORDINARY_VALUE, Fighter, objection_to_shield


class Arm(NamedTuple):
    """A weapon, and its bearer's skill with it. A `lost` one was thrown or broken.

    `of`, `df` and `sp` are his finished values with it, and with his shield if it leaves a hand.
    """

    weapon: Item = BARE_HANDS
    skill: int = ORDINARY_VALUE
    lost: bool = False
    of: int | None = None
    df: int | None = None
    sp: int | None = None


@dataclass(frozen=True)
class Gear:
    """All of a fighter's weapons, and his shield.

    `held` is the index among `arms` of the weapon in his hand. While that one is lost, his hand is
    empty.
    """

    arms: tuple[Arm, ...] = (Arm(),)
    held: int = 0
    shield: Item | None = None
    shield_lost: bool = False

    @classmethod
    def of(cls, fighter: Fighter) -> Self:
        """Return the gear of a fighter who owns only what he holds."""
        return cls(
            (Arm(fighter.weapon, fighter.skill, False, *fighter.finished),), shield=fighter.shield
        )

    def on(self, fighter: Fighter) -> Fighter:
        """Return the fighter with the held weapon, and with the shield if a hand is free."""
        arm = self.arms[self.held]
        armed = replace(
            fighter,
            weapon=arm.weapon,
            skill=arm.skill,
            shield=self._shield_beside(arm.weapon),
            finished_of=arm.of,
            finished_df=arm.df,
            finished_sp=arm.sp,
        )
        if arm.lost or self.shield_lost:
            weapon = BARE_HANDS if arm.lost else arm.weapon
            armed = armed.holding(weapon, None if self.shield_lost else self._shield_beside(weapon))
        # The old object has his values cached.
        return fighter if armed == fighter else armed

    @property
    def spare(self) -> dict[int, Arm]:
        """The weapons that he could draw, by their index among the `arms`."""
        return {n: arm for n, arm in enumerate(self.arms) if n != self.held and not arm.lost}

    @property
    def lost(self) -> tuple[str, ...]:
        """The names of what he has lost."""
        shields = [self.shield] if self.shield and self.shield_lost else []
        return tuple(item.name for item in (*(a.weapon for a in self.arms if a.lost), *shields))

    def disarmed(self) -> Self:
        """Return the gear with the held weapon lost."""
        arms = (a._replace(lost=True) if n == self.held else a for n, a in enumerate(self.arms))
        return replace(self, arms=tuple(arms))

    def _shield_beside(self, weapon: Item) -> Item | None:
        """Return the shield if this weapon leaves a hand for it."""
        return None if objection_to_shield(weapon) else self.shield
