"""Declares the fields of a Taladas attack: the two fighters, the circumstances and the dice."""

from dataclasses import replace

from ...rules.taladas import Aim, Attack, ShieldParry, WeaponParry
from ...rules.taladas.character import Character, Weapon, attack_between
from ..fields import AnyField, Field, Inputs, Lifetime
from ..kinds import NO, PERCENT, Choice, Option, Whole
from ..readings import PARADEWURF, RUNDUNG, house_numbers_of, readings_of
from .fighter import (
    ATTACKER,
    ATTRIBUTES,
    DEFENDER,
    OF_ATTACKER,
    OF_DEFENDER,
    RP,
    SHIELD_VALUE,
    SKILL,
    VALUE,
)
from .kinds import DamageDice, Distance, PercentileRoll

_SOURCES = Choice(
    (Option("direkt", False, "KW eingeben"), Option("werte", True, "aus vier Werten"))
)
_AIMS = Choice(Option(aim.value, aim, aim.label, aliases=NO * (aim is Aim.NONE)) for aim in Aim)
_PARRIES = Choice(
    (
        Option("nein", "nein", "keine", aliases=NO),
        Option("waffe", "waffe", "mit Waffe"),
        Option("schild", "schild", "mit Schild"),
    )
)
_ATTACK, _ROLL = Lifetime.ATTACK, Lifetime.ROLL

KW_SOURCE = Field("kw-quelle", "Dein Kampfwurf", _SOURCES, False, "T2", **OF_ATTACKER)
KW = Field("kw", "Dein KW", VALUE, 50, "T2", **OF_ATTACKER)
DAMAGE = Field(
    "schaden", "Schadenswürfel", DamageDice(), None, "T3", hint="z.\u00a0B. 1W6+2", **OF_ATTACKER
)
OPPONENT_RP = replace(RP, label="RP des Gegners")
PARRY_SKILL = Field(
    "parade-fertigkeit", "Waffenfertigkeit des Gegners", VALUE, 50, "T8", **OF_DEFENDER
)
DISTANCE = Field("entfernung", "Entfernung", Distance(), None, "T6", hint="genau", lifetime=_ATTACK)
AIM = Field("gezielt", "Gezielter Angriff", _AIMS, Aim.NONE, "T7", lifetime=_ATTACK)
MODIFIER = Field(
    "mod", "Modifikator des Meisters", Whole(-300, 300, PERCENT), 0, "T3", lifetime=_ATTACK
)
PARRY = Field(
    "parade", "Parade des Gegners", _PARRIES, "nein", "T8", lifetime=_ATTACK, role=DEFENDER
)
PARRY_ROLL = Field(
    "parade-wurf", "Wurf gegen die Parade", PercentileRoll(), None, "T8", lifetime=_ROLL
)
ROLL = Field("wurf", "Angriffswurf", PercentileRoll(), None, "T3", lifetime=_ROLL)
HOUSE_NUMBERS = house_numbers_of("taladas")
READINGS: tuple[AnyField, ...] = (PARADEWURF, RUNDUNG, *HOUSE_NUMBERS)
# The fields of `ATTRIBUTES` that count in an attack, each with the field that stands for it here.
FIGHTER_VALUES: dict[AnyField, AnyField] = {
    field: OPPONENT_RP if field is RP else field for field in ATTRIBUTES if field.role
}


def attack_of(inputs: Inputs) -> Attack:
    """Return the attack that the inputs describe."""
    parries: dict[str, WeaponParry | ShieldParry] = {
        "waffe": WeaponParry(inputs[PARRY_SKILL]),
        "schild": ShieldParry(inputs[SHIELD_VALUE]),
    }
    return attack_between(
        _fighter_in(ATTACKER, inputs),
        Weapon("", inputs[SKILL], kw=None if inputs[KW_SOURCE] else inputs[KW]),
        _fighter_in(DEFENDER, inputs),
        readings_of(inputs),
        distance=inputs[DISTANCE],
        aim=inputs[AIM],
        modifier=inputs[MODIFIER],
        parry=parries.get(inputs[PARRY]),
    )


def _fighter_in(role: str, inputs: Inputs) -> Character:
    """Return the attacker or the defender, with the values that count in this role."""
    pairs = FIGHTER_VALUES.items()
    return Character(**{ATTRIBUTES[own]: inputs[here] for own, here in pairs if own.role == role})
