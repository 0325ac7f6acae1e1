"""The parameters of `schlagabtausch`, and the exchange that they describe."""

from collections.abc import Iterator
from functools import lru_cache

from ...rules.reka import Defence, Exchange, Item
from ...rules.reka.exchange import (
    is_ranged,
    objection_to_abwehr,
    objection_to_throw,
)
from ..inputs.errors import InputError
from ..inputs.fields import Field, Inputs, Lifetime
from ..inputs.kinds import YES_NO, Choice, Option, Whole
from ..inputs.schema import Lock
from ..readings import GLEICHSTAND, MEHRFACH, SCHWER, WUERFEL, readings_of
from .fighter import FighterFields, WeaponRuleFields
from .kinds import Faces, objection_to_roll

A = FighterFields("a-", "Angreifer")
B = FighterFields("b-", "Verteidiger")
WEAPON_RULE = WeaponRuleFields(A.side, B.side)

DEFENCES = Choice(Option(defence.value, defence, defence.capitalize()) for defence in Defence)
_COUNT, _MODIFIER = Whole(0, 20), Whole(-60, 60)
_ROUND, _ATTACK, _ROLL = Lifetime.ROUND, Lifetime.ATTACK, Lifetime.ROLL

DEFENCE = B.field("verteidigung", "Verteidigung", DEFENCES, Defence.ABWEHR, "R6")
THROWN = Field(
    "werfen", "Waffe werfen", YES_NO, False, "R10", A.side, lifetime=_ATTACK, role=A.prefix
)
IRON_SHAFT = Field(
    "eisenschaft",
    "Schaft aus Eisen",
    YES_NO,
    False,
    "R11",
    A.side,
    lifetime=Lifetime.FIGHTER,
    role=A.prefix,
)
CHARGE = Field(
    "anlauf",
    "Runden Anlauf",
    Whole(0, 10, "runden?"),
    0,
    "R13",
    A.side,
    lifetime=_ATTACK,
    role=A.prefix,
)
ABWEHR_MADE = B.field("bisher-abwehr", "Abwehr bisher", _COUNT, 0, "R8", _ROUND)
AUSWEICHEN_MADE = B.field("bisher-ausweichen", "Ausweichen bisher", _COUNT, 0, "R8", _ROUND)
A_MODIFIER = A.field("mod", "Modifikator der SL", _MODIFIER, 0, "R6", _ATTACK)
B_MODIFIER = B.field("mod", "Modifikator der SL", _MODIFIER, 0, "R6", _ATTACK)
A_ROLL = A.field("wurf", "Wurf", Faces(), None, "R1", _ROLL)
B_ROLL = B.field("wurf", "Wurf", Faces(), None, "R1", _ROLL)
DRIVEN_BACK = A.field(
    "vorrunde-ausweichen", "Ausweichen in der vorigen Runde", _COUNT, 0, "V3", _ROUND
)
ABWEHR_BEFORE = A.field(
    "vorrunde-abwehr", "Abwehr vor dem letzten Ausweichen", _COUNT, 0, "V3", _ROUND
)
DODGE_BONUS = Field("ausweichbonus", "Ausweichbonus", YES_NO, False, "V3")
READINGS = (WUERFEL, GLEICHSTAND, MEHRFACH, SCHWER)


# The answer and the form both ask, and so share the odds. Inputs do not change once they are read.
@lru_cache(maxsize=16)
def exchange_of(inputs: Inputs) -> Exchange:
    return Exchange(
        attacker=A.fighter(inputs),
        defender=B.fighter(inputs),
        defence=inputs[DEFENCE],
        thrown=inputs[THROWN],
        iron_shaft=inputs[IRON_SHAFT],
        charge_rounds=inputs[CHARGE],
        abwehr_made=inputs[ABWEHR_MADE],
        ausweichen_made=inputs[AUSWEICHEN_MADE],
        attacker_modifier=inputs[A_MODIFIER],
        defender_modifier=inputs[B_MODIFIER],
        attacker_dodged_last_round=inputs[DRIVEN_BACK],
        attacker_abwehr_last_round=inputs[ABWEHR_BEFORE],
        dodge_bonus=inputs[DODGE_BONUS],
        advantage=WEAPON_RULE.chosen(inputs),
        readings=readings_of(inputs),
    )


def attack_locks(weapon: Item, inputs: Inputs) -> Iterator[Lock]:
    """What the attacker's weapon leaves of throwing and of the defence."""
    yield Lock(THROWN, False, objection_to_throw(weapon))
    yield Lock(DEFENCE, Defence.AUSWEICHEN, objection_to_abwehr(is_ranged(weapon, inputs[THROWN])))


def objections_to_rolls(inputs: Inputs) -> Iterator[InputError]:
    yield from objection_to_roll(A_ROLL, inputs)
    yield from objection_to_roll(B_ROLL, inputs)
