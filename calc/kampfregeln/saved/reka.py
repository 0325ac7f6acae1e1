"""A saved ReKa fighter."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..calculators.inputs.fields import Field, Inputs
from ..calculators.inputs.kinds import Maybe, Whole
from ..calculators.inputs.schema import Lock
from ..calculators.reka.fighter import FighterFields
from ..rules.reka import Item
from .schema import HERO, NAME, FighterSchema

MOST_WEAPONS = 4

FIGHTER = FighterFields()
LIMIT = Field("bis", "Scheidet aus bei Wunden", Maybe(Whole(1, 10, "wunden?")), None, hint="ohne")


class ArmFields(NamedTuple):
    weapon: Field[Item]
    skill: Field[int]


def _further(number: int) -> ArmFields:
    side, weapon, skill = f"Waffe {number}", FIGHTER.weapon, FIGHTER.skill
    return ArmFields(
        replace(weapon, name=f"{weapon.name}{number}", label="Art", side=side),
        replace(skill, name=f"{skill.name}{number}", side=side),
    )


# The first is the one in his hand.
ARMS = (ArmFields(FIGHTER.weapon, FIGHTER.skill), *map(_further, range(2, MOST_WEAPONS + 1)))


def further_arms(inputs: Inputs) -> list[ArmFields]:
    return [arm for arm in ARMS[1:] if inputs.changed(arm.weapon) or inputs.changed(arm.skill)]


class RekaSchema(FighterSchema):
    name = system = "reka"
    rows = ARMS[1:]
    fields = (NAME, HERO, LIMIT, *FIGHTER.own, *(field for row in rows for field in row))
    order_field = FIGHTER.in_
    examples = {
        "Fortunatus": {"fertigkeit": 9, "waffe": "sax"},
        "Barbatus": {"fertigkeit": 15, "in": 13, "au": 14, "waffe": "breitaxt"},
    }

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield FIGHTER.shield_lock(inputs)


SCHEMA = RekaSchema()
