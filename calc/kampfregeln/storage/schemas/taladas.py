"""A saved Taladas fighter."""

from collections.abc import Iterable

from ...calculators.inputs import names
from ...calculators.inputs.fields import AnyField, Field, Inputs
from ...calculators.inputs.kinds import PERCENT, Maybe, Whole
from ...calculators.taladas import kw
from ...calculators.taladas.kinds import DamageDice
from ...rules.health import Health
from ...rules.taladas.character import MOST_DAMAGE, Character, Weapon
from .base import HERO, NAME, NOTE, OUT, FighterSchema

MOST_WEAPONS = 8
MOST_POINTS = 999

LP = Field("lp", "Lebenspunkte", Maybe(Whole(1, MOST_POINTS, "lp")), None, hint="ohne")
DAMAGE = Field("schaden", "Schaden bisher", Whole(0, MOST_DAMAGE), 0, "T3")
RP = Field("rp", "RP", kw.VALUE, 0, "T3")
SHIELD_VALUE = Field("schild-vw", "Verteidigungswert des Schilds", Whole(0, 60, PERCENT), 0, "T8")
# Each attribute of `Character` is declared here and nowhere else. Links, fights and forms follow.
ATTRIBUTES: dict[AnyField, str] = {
    kw.ST: "st",
    kw.MU: "mu",
    kw.GE: "ge",
    RP: "rp",
    Field("angriffe", "Angriffe pro Runde", Whole(1, 20), 1, "T8"): "attacks",
    SHIELD_VALUE: "shield",
}


class WeaponFields:
    """One of a Taladas fighter's weapons."""

    def __init__(self, number: int) -> None:
        side = self.side = f"Waffe {number}"
        self.name = Field(
            f"waffe{number}", "Name", names.NAME, "", "", side, "z.\u00a0B. Kurzschwert"
        )
        self.skill = Field(f"fertigkeit{number}", "Waffenfertigkeit", kw.VALUE, 50, "T2", side)
        self.damage = Field(
            f"schaden{number}", "Schadenswürfel", DamageDice(), None, "T3", side, "z.\u00a0B. 1W6+2"
        )
        self.kw = Field(f"kw{number}", "Fester KW", Maybe(kw.VALUE), None, "T2", side, "berechnet")
        self.all: tuple[AnyField, ...] = (self.name, self.skill, self.damage, self.kw)

    def weapon(self, inputs: Inputs) -> Weapon:
        name = inputs[self.name] or self.side
        return Weapon(name, inputs[self.skill], inputs[self.damage], inputs[self.kw])

    def values(self, weapon: Weapon) -> dict[AnyField, object]:
        return dict(
            zip(self.all, (weapon.name, weapon.skill, weapon.damage, weapon.kw), strict=True)
        )


WEAPON_ROWS = tuple(WeaponFields(number) for number in range(1, MOST_WEAPONS + 1))


def character_of(inputs: Inputs) -> Character:
    rows = [row for row in WEAPON_ROWS if any(map(inputs.changed, row.all))]
    attributes = {name: inputs[field] for field, name in ATTRIBUTES.items()}
    return Character(**attributes, weapons=tuple(row.weapon(inputs) for row in rows))


def values_of(character: Character) -> dict[AnyField, object]:
    attributes = {field: getattr(character, name) for field, name in ATTRIBUTES.items()}
    return attributes | weapon_values(character.weapons)


def weapon_values(weapons: Iterable[Weapon]) -> dict[AnyField, object]:
    """Of every row, so that those which are left over are emptied."""
    values: dict[AnyField, object] = {f: f.default for row in WEAPON_ROWS for f in row.all}
    for row, weapon in zip(WEAPON_ROWS, weapons, strict=False):
        values |= row.values(weapon)
    return values


class TaladasSchema(FighterSchema):
    name = system = "taladas"
    rows = tuple(row.all for row in WEAPON_ROWS)
    limit = LP
    decided_together = ended_by_rest = (DAMAGE, OUT)
    fields = (NAME, HERO, LP, *ATTRIBUTES, *(f for row in rows for f in row), DAMAGE, OUT, NOTE)
    order_field = kw.MU
    examples = {
        "Arrakh": {"st": 66, "mu": 83, "ge": 78, "waffe1": "Kurzschwert", "fertigkeit1": 85},
        "Sandora": {"waffe1": "Bogen", "kw1": 92},
        "Gnaffut": {"rp": 36, "waffe1": "Dolch", "fertigkeit1": 45},
        "Gavin": {"mu": 83},
        "Straßenräuber": {"mu": 71},
        "Meltrett": {"mu": 46},
    }

    def health(self, inputs: Inputs) -> Health:
        return Health(inputs[DAMAGE], inputs[LP])


SCHEMA = TaladasSchema()
