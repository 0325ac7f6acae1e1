"""Saved ReKa fighters in lists, in their editor and in the calculators."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from ...calculators.german import NBSP, number
from ...calculators.inputs.fields import AnyField, Inputs, written
from ...calculators.inputs.reader import Parsed
from ...calculators.reka.fighter import gear
from ...calculators.reka.schlagabtausch_fields import A, B
from ...rules.readings import Readings
from ...rules.reka.fighter import objection_to_shield
from ...saved.entries import SavedFighter
from ...saved.reka import ARMS, FIGHTER, further_arms
from ...ui.roles import Role
from ..adapter import Adapter, Stance
from .editor import EDITOR

if TYPE_CHECKING:
    from .spieltisch.tracker import RekaTracker


class RekaAdapter(Adapter):
    """A role's key is the prefix of its parameters."""

    editor = EDITOR

    def gist(self, fighter: SavedFighter, readings: Readings) -> Iterator[str]:
        own = FIGHTER.fighter(fighter.inputs)
        values = {"OF": own.of, "DF": own.df, "AU": own.au, "IN": own.in_}
        yield gear(own)
        yield from (fighter.inputs[arm.weapon].name for arm in further_arms(fighter.inputs))
        yield ", ".join(f"{key}{NBSP}{number(value.total)}" for key, value in values.items())

    def order_value(self, fighter: SavedFighter) -> int:
        return FIGHTER.fighter(fighter.inputs).in_.total

    def line(self, role: Role, inputs: Inputs, *, chosen: bool) -> Iterator[str]:
        attacks = role.key == A.prefix
        own = (A if attacks else B).fighter(inputs)
        if chosen:
            values = {"OF": own.of} if attacks else {"DF": own.df, "AU": own.au}
            yield from (f"{key}{NBSP}{number(value.total)}" for key, value in values.items())
        else:
            yield from (own.weapon.name if attacks else gear(own), f"Fertigkeit{NBSP}{own.skill}")
            yield "" if attacks else f"AU{NBSP}{own.base_au}"

    def stances(self, role: Role, fighter: SavedFighter) -> Iterator[Stance]:
        inputs = fighter.inputs
        state = tuple(role.key + f.name for f in (FIGHTER.wounds, FIGHTER.mounted))
        for arm in (ARMS[0], *further_arms(inputs)):
            weapon = inputs[arm.weapon]
            values = {field: inputs[field] for field in FIGHTER.own}
            values |= {FIGHTER.weapon: weapon, FIGHTER.skill: inputs[arm.skill]}
            if objection_to_shield(weapon):
                values[FIGHTER.shield] = None
            params = {role.key + name: text for name, text in written(values).items()}
            yield Stance(fighter, ARMS.index(arm), weapon.name, params, state)

    def changes(
        self, role: Role, parsed: Parsed, fighter: SavedFighter, held: int | None
    ) -> Mapping[AnyField, object]:
        fields = parsed.calculator.by_name
        values = {field: parsed.inputs[fields[role.key + field.name]] for field in FIGHTER.own}
        arms = ARMS[0], *further_arms(fighter.inputs)
        same = (arm for arm in arms if fighter.inputs[arm.weapon] == values[FIGHTER.weapon])
        arm = next(same, ARMS[held or 0])
        if arm is not ARMS[0]:
            weapon = values[arm.weapon] = values.pop(FIGHTER.weapon)
            values[arm.skill] = values.pop(FIGHTER.skill)
            if objection_to_shield(weapon) or objection_to_shield(fighter.inputs[FIGHTER.weapon]):
                del values[FIGHTER.shield]
        return values

    @property
    def tracker(self) -> "RekaTracker":
        from .spieltisch.tracker import TRACKER

        return TRACKER


ADAPTER = RekaAdapter()
