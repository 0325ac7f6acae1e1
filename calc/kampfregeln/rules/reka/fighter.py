"""Derives a ReKa fighter's values from his skill, equipment and wounds (R2 to R5, R9, R10)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeVar

from ..order import Place, ranked
from ..readings import DEFAULT_READINGS, Readings, SevereStep
from ..working import RuleError, Standing, Working, refuse, starting_at
from .die import Roll
from .equipment import BARE_HANDS, Item, Trait
from .proposals import Cover, Space

T = TypeVar("T")

ORDINARY_VALUE = 12
ORDINARY_WS = 4
WALKING_DIVISOR = 3
# The limits of a finished OF or DF, and of finished SP.
FINISHED_VALUES, FINISHED_SP = range(81), range(-5, 31)


class Severity(StrEnum):
    """What one blow's damage amounts to: no wound, a wound or a severe wound (R9)."""

    NONE = "keine"
    WOUND = "wunde"
    SEVERE = "schwere-wunde"


def severe_from(ws: int, step: SevereStep) -> int:
    """Return the least damage that makes a severe wound (R9)."""
    return 2 * ws + 1 if step == "doppelt" else 3 * ws


def severity(damage: int, ws: int, step: SevereStep) -> Severity:
    """Return what this damage amounts to against this WS (R9)."""
    if damage >= severe_from(ws, step):
        return Severity.SEVERE
    return Severity.WOUND if damage >= ws else Severity.NONE


def objection_to_shield(weapon: Item) -> RuleError | None:
    if weapon.has(Trait.TWO_HANDED):
        return RuleError(f"„{weapon.name}“ ist zweihändig: Für einen Schild fehlt die Hand", "R10")
    return None


class ArmedValues(NamedTuple):
    """The three values that skill, weapon and shield decide."""

    of: int
    df: int
    sp: int


@dataclass(frozen=True)
class Fighter:
    """A fighter's own numbers and gear. `of`, `df`, `au`, `in_`, `sp` and `ws` follow from them.

    A "finished" value is one from a character sheet, which has skill, weapon and shield counted in
    already. It takes their place, and everything else still counts on top.
    """

    skill: int = ORDINARY_VALUE
    base_in: int = ORDINARY_VALUE
    base_au: int = ORDINARY_VALUE
    base_ws: int = ORDINARY_WS
    weapon: Item = BARE_HANDS
    shield: Item | None = None
    armour: Item | None = None
    helmet: bool = False
    mounted: bool = False
    wounds: int = 0
    space: Space = Space.FREE
    cover: Cover = Cover.NONE
    retraining: int = 0
    finished_of: int | None = None
    finished_df: int | None = None
    finished_sp: int | None = None
    # The group's readings, which say what a wound costs. Set them with `under`.
    readings: Readings = field(default=DEFAULT_READINGS, repr=False)

    def __post_init__(self) -> None:
        if self.shield:
            refuse(objection_to_shield(self.weapon))

    @cached_property
    def of(self) -> Working:
        return self._skill_working(lambda item: item.of, self.finished_of, "OF (fertiger Wert)")

    @cached_property
    def df(self) -> Working:
        return self._skill_working(lambda item: item.df, self.finished_df, "DF (fertiger Wert)")

    @cached_property
    def au(self) -> Working:
        own = starting_at(self.base_au, "Ausweichen (AU)", "R2")
        return own + self._gear(lambda item: item.au) + self._wounds

    @cached_property
    def in_(self) -> Working:
        return self._own_in + self._gear(lambda item: item.in_)

    @cached_property
    def sp(self) -> Working:
        if self.finished_sp is None:
            return self._gear(lambda item: item.sp)
        return self._finished(lambda item: item.sp, self.finished_sp, "Fertige SP")

    @cached_property
    def ws(self) -> Working:
        own = starting_at(self.base_ws, "Wundschwelle (WS)", "R9")
        return own + self._gear(lambda item: item.ws, "R9", Standing.AUSLEGUNG)

    @property
    def movement(self) -> Working:
        """The IN that counts for steps: with the gear's penalties, but not its bonuses (R5)."""
        return self._own_in + self._gear(lambda item: min(0, item.in_), "R5", Standing.AUSLEGUNG)

    @property
    def running_steps(self) -> int:
        return max(0, self.movement.total)

    @property
    def walking_steps(self) -> int:
        return round(Fraction(self.running_steps, WALKING_DIVISOR))

    @property
    def finished(self) -> tuple[int | None, int | None, int | None]:
        """His finished OF, DF and SP, with None for each that is to be worked out."""
        return self.finished_of, self.finished_df, self.finished_sp

    @property
    def worked_out(self) -> ArmedValues:
        """What skill, weapon and shield give: the finished values that would change nothing."""
        held = [item for item in (self.weapon, self.shield) if item]
        return ArmedValues(
            self.skill + sum(item.of for item in held),
            self.skill + sum(item.df for item in held),
            sum(item.sp for item in held),
        )

    def holding(self, weapon: Item, shield: Item | None) -> "Fighter":
        """Return him with this weapon and shield, as after a loss.

        His finished values give up what the old ones had added, and gain what the new ones do.
        """
        new = replace(self, weapon=weapon, shield=shield)
        limits = FINISHED_VALUES, FINISHED_VALUES, FINISHED_SP
        of, df, sp = (
            None if value is None else min(max(value + now - before, span[0]), span[-1])
            for value, before, now, span in zip(
                self.finished, self.worked_out, new.worked_out, limits, strict=True
            )
        )
        return replace(new, finished_of=of, finished_df=df, finished_sp=sp)

    def under(self, readings: Readings) -> "Fighter":
        """Return him with the values that he has under a group's readings."""
        # Keep this object where nothing changes, since it has his values cached.
        same = not self.wounds or readings.haus_wunde == self.readings.haus_wunde
        return self if same else replace(self, readings=readings)

    def without_weapon_numbers(self) -> "Fighter":
        """Return him with a weapon and shield that keep their traits but have no numbers (V4)."""

        def bare(item: Item) -> Item:
            return replace(item, of=0, df=0, in_=0, au=0, sp=0, ws=0)

        return replace(self, weapon=bare(self.weapon), shield=self.shield and bare(self.shield))

    @property
    def _own_in(self) -> Working:
        return starting_at(self.base_in, "Initiative (IN)", "R2")

    @property
    def _wounds(self) -> Working:
        cause = "1 Wunde" if self.wounds == 1 else f"{self.wounds} Wunden"
        return self.readings.modifier("haus_wunde", self.wounds, cause, Standing.GRUNDSYSTEM)

    def _skill_working(
        self, shift: Callable[[Item], int], finished: int | None, name: str
    ) -> Working:
        """Return OF or DF: the skill plus the gear's `shift`, less wounds and retraining.

        `name` is the cause of a `finished` value's term.
        """
        if finished is None:
            working = starting_at(self.skill, "Waffenfertigkeit", "R3") + self._gear(shift)
        else:
            working = self._finished(shift, finished, name)
        return (working + self._wounds).plus(
            -self.retraining, "Umschulung", "V5", Standing.VORSCHLAG
        )

    def _finished(self, shift: Callable[[Item], int], value: int, name: str) -> Working:
        """Return a finished value with the armour's `shift`, which only own armour can have."""
        working = starting_at(value, name, "R3")
        return working.plus(shift(self.armour), self.armour.name, "R10") if self.armour else working

    def _gear(
        self, shift: Callable[[Item], int], rule: str = "R10", standing: Standing = Standing.REGEL
    ) -> Working:
        """Return a term for each of weapon, shield and armour whose `shift` is not 0."""
        working = Working()
        for item in (self.weapon, self.shield, self.armour):
            if item:
                working = working.plus(shift(item), item.name, rule, standing)
        return working


def order_of_action(
    fighters: Iterable[T],
    initiative: Callable[[T], int],
    roll: Callable[[T], Roll | None] = lambda _: None,
) -> list[Place[T]]:
    """Rank the fighters by descending IN, plus their roll if they have one (R4).

    Where those sums are equal, the higher IN goes first.
    """

    def key(fighter: T) -> tuple[int, int]:
        rolled = roll(fighter)
        return initiative(fighter) + (rolled.value if rolled else 0), initiative(fighter)

    return ranked(fighters, key)
