"""Declares the fields of a ReKa attack: the two fighters, the circumstances and the dice."""

from collections.abc import Iterator
from functools import lru_cache

from ...rules.reka import Advantage, Circumstances, Defence, Exchange, Item
from ...rules.reka.exchange import is_ranged, objection_to_abwehr, objection_to_throw
from ..errors import InputError
from ..fields import AnyField, Field, Inputs, Lifetime
from ..kinds import YES_NO, Choice, Option, Whole
from ..readings import GLEICHSTAND, HOUSE, MEHRFACH, SCHWER, WUERFEL, house_numbers_of, readings_of
from ..schema import Lock
from .fighter import WEAPON_RULE, FighterFields
from .roll import Faces, objection_to_roll


class FightFields:
    """The circumstances that hold for every attack of a fight, worded for the sides `a` and `b`.

    A field that is added to `_attributes` reaches `schlagabtausch`, `duell`, `vergleich`, `gefecht`
    and the Spieltisch, with a control in each of them.
    """

    def __init__(self, a: str, b: str) -> None:
        rules = (
            Option("absolut", False, "absolut", "Werte der Tabelle"),
            Option("relativ", True, "relativ", "nur der Vorteil zählt"),
        )
        self.relative = Field(WEAPON_RULE, "Waffenregel", Choice(rules), False, "V4")
        names = {Advantage.CIRCLE: "Kreis: Schwert, Axt, Speer", Advantage.NONE: "keiner"}
        advantages = Choice(
            Option(v.value, v, names.get(v) or f"{a if v[0] == 'a' else b} +{v[1]}")
            for v in Advantage
        )
        self.advantage = Field(
            "vorteil", "Vorteil", advantages, Advantage.CIRCLE, "V4", lifetime=Lifetime.FIGHTER
        )
        # Each field with the attribute of `Circumstances` that it fills.
        self._attributes: dict[AnyField, str] = {
            self.advantage: "advantage",
        }
        self.all: tuple[AnyField, ...] = (self.relative, *self._attributes)
        # The fields that get a plain control. Forms place the two of V4 by hand.
        self.further = tuple(field for field in self._attributes if field is not self.advantage)

    def circumstances(self, inputs: Inputs) -> Circumstances:
        """Return the circumstances that these fields and the readings describe."""
        values = {name: inputs[field] for field, name in self._attributes.items()}
        if not inputs[self.relative]:
            values["advantage"] = None
        return Circumstances(**values, readings=readings_of(inputs))

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        """Yield those of these fields that have no effect on the answer."""
        if not inputs[self.relative]:
            yield self.advantage


A = FighterFields("a-", "Angreifer")
B = FighterFields("b-", "Verteidiger")
FIGHT = FightFields(A.side, B.side)

DEFENCES = Choice(Option(defence.value, defence, defence.capitalize()) for defence in Defence)
_COUNT, _MODIFIER, _ROUNDS = Whole(0, 20), Whole(-60, 60), Whole(0, 10, "runden?")
_FIGHTER, _ROUND, _ATTACK, _ROLL = Lifetime.FIGHTER, Lifetime.ROUND, Lifetime.ATTACK, Lifetime.ROLL

DEFENCE = B.field("verteidigung", "Verteidigung", DEFENCES, Defence.ABWEHR, "R6", _ATTACK)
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
    lifetime=_FIGHTER,
    role=A.prefix,
)
CHARGE = Field(
    "anlauf", "Runden Anlauf", _ROUNDS, 0, "R13", A.side, lifetime=_ATTACK, role=A.prefix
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
HOUSE_NUMBERS = house_numbers_of("reka")
READINGS: tuple[AnyField, ...] = (WUERFEL, GLEICHSTAND, MEHRFACH, SCHWER, *HOUSE_NUMBERS)


# The circumstances of a single attack, each with the attribute of `Circumstances` that it fills.
_OF_ONE_ATTACK: dict[AnyField, str] = {
    THROWN: "thrown",
    IRON_SHAFT: "iron_shaft",
    CHARGE: "charge_rounds",
    ABWEHR_MADE: "abwehr_made",
    AUSWEICHEN_MADE: "ausweichen_made",
    A_MODIFIER: "attacker_modifier",
    B_MODIFIER: "defender_modifier",
    DRIVEN_BACK: "attacker_dodged_last_round",
    ABWEHR_BEFORE: "attacker_abwehr_last_round",
    DODGE_BONUS: "dodge_bonus",
}


def circumstances_of(inputs: Inputs) -> Circumstances:
    """Return the circumstances of one attack. A field that a form lacks has its default."""
    values = {name: inputs[field] for field, name in _OF_ONE_ATTACK.items()}
    return FIGHT.circumstances(inputs)._replace(**values)


# The cache lets the answer and the form share one exchange, and so its odds. It goes by the
# identity of the inputs, which do not change once they are read.
@lru_cache(maxsize=16)
def exchange_of(inputs: Inputs) -> Exchange:
    """Return the exchange that the inputs describe."""
    return Exchange(A.fighter(inputs), B.fighter(inputs), inputs[DEFENCE], circumstances_of(inputs))


def attack_locks(weapon: Item, inputs: Inputs) -> Iterator[Lock]:
    """Yield the locks that the attacker's weapon puts on throwing and on the defence."""
    yield Lock(THROWN, False, objection_to_throw(weapon))
    yield Lock(DEFENCE, Defence.AUSWEICHEN, objection_to_abwehr(is_ranged(weapon, inputs[THROWN])))


def idle_in_a_fight(*riders: bool) -> Iterator[AnyField]:
    """Yield the house numbers without effect on a fight in which nobody charges or breaks gear.

    `riders` says of each fighter whether he is mounted.
    """
    yield from (HOUSE["haus_bruch"], HOUSE["haus_anlauf"])
    if not any(riders):
        yield HOUSE["haus_pferd"]


def objections_to_rolls(inputs: Inputs) -> Iterator[InputError]:
    yield from objection_to_roll(A_ROLL, inputs)
    yield from objection_to_roll(B_ROLL, inputs)
