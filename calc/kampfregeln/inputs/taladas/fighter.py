"""Declares the fields of a Taladas fighter, once for saved fighters and all calculators."""

from typing import Any

from ...rules.taladas import Kampfwurf
from ..fields import AnyField, Field, Inputs, Lifetime
from ..kinds import PERCENT, Whole
from ..readings import readings_of

VALUE = Whole(0, 300, PERCENT)
ATTACKER, DEFENDER = "angreifer", "verteidiger"
# The arguments of a field that counts when its fighter attacks, and when he is attacked.
OF_ATTACKER: dict[str, Any] = {"lifetime": Lifetime.FIGHTER, "role": ATTACKER}
OF_DEFENDER: dict[str, Any] = {"lifetime": Lifetime.FIGHTER, "role": DEFENDER}

ST = Field("st", "Stärke (St)", VALUE, 50, "T2", **OF_ATTACKER)
MU = Field("mu", "Mut (Mu)", VALUE, 50, "T2", **OF_ATTACKER)
GE = Field("ge", "Gewandtheit (Ge)", VALUE, 50, "T2", **OF_ATTACKER)
SKILL = Field("fertigkeit", "Waffenfertigkeit", VALUE, 50, "T2", **OF_ATTACKER)
FOUR_VALUES = (ST, MU, GE, SKILL)
RP = Field("rp", "RP", VALUE, 0, "T3", **OF_DEFENDER)
ATTACKS = Field("angriffe", "Angriffe pro Runde", Whole(1, 20), 1, "T8")
SHIELD_VALUE = Field(
    "schild-vw", "Verteidigungswert des Schilds", Whole(0, 60, PERCENT), 0, "T8", **OF_DEFENDER
)

# Each field with the attribute of `Character` that it fills. A line here reaches saved fighters,
# their editor, the Spieltisch and `gefecht`, and `treffer` too if the field has a role.
ATTRIBUTES: dict[AnyField, str] = {
    ST: "st",
    MU: "mu",
    GE: "ge",
    RP: "rp",
    ATTACKS: "attacks",
    SHIELD_VALUE: "shield",
}


def kampfwurf_of(inputs: Inputs) -> Kampfwurf:
    """Return the Kampfwurf that the four values give."""
    return Kampfwurf(inputs[ST], inputs[MU], inputs[GE], inputs[SKILL], readings_of(inputs))
