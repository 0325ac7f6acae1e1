"""The fields of a saved Taladas fighter, and how they turn into the rules' `Character`."""

from collections.abc import Iterable

from ...inputs import names
from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import Maybe, Whole
from ...inputs.taladas.fighter import ATTRIBUTES, MU, VALUE
from ...inputs.taladas.kinds import DamageDice
from ...rules.taladas.character import MOST_DAMAGE, Character, Weapon
from .base import HERO, NAME, NOTE, OUT, FighterSchema

MOST_WEAPONS = 8
MOST_POINTS = 999

LP = Field("lp", "Lebenspunkte", Maybe(Whole(1, MOST_POINTS, "lp")), None, hint="ohne")
DAMAGE = Field("schaden", "Schaden bisher", Whole(0, MOST_DAMAGE), 0, "T3")


class WeaponFields:
    """The fields of one of a Taladas fighter's weapons."""

    def __init__(self, number: int) -> None:
        side = self.side = f"Waffe {number}"
        self.name = Field(
            f"waffe{number}", "Name", names.NAME, "", "", side, "z.\u00a0B. Kurzschwert"
        )
        self.skill = Field(f"fertigkeit{number}", "Waffenfertigkeit", VALUE, 50, "T2", side)
        self.damage = Field(
            f"schaden{number}", "Schadenswürfel", DamageDice(), None, "T3", side, "z.\u00a0B. 1W6+2"
        )
        self.kw = Field(f"kw{number}", "Fester KW", Maybe(VALUE), None, "T2", side, "berechnet")
        self.all: tuple[AnyField, ...] = (self.name, self.skill, self.damage, self.kw)

    def weapon(self, inputs: Inputs) -> Weapon:
        """Build the rules' `Weapon`. One without a name is called „Waffe 2“ or the like."""
        name = inputs[self.name] or self.side
        return Weapon(name, inputs[self.skill], inputs[self.damage], inputs[self.kw])

    def values(self, weapon: Weapon) -> dict[AnyField, object]:
        """Return the fields' values for this weapon."""
        return dict(
            zip(self.all, (weapon.name, weapon.skill, weapon.damage, weapon.kw), strict=True)
        )


WEAPON_ROWS = tuple(WeaponFields(number) for number in range(1, MOST_WEAPONS + 1))


def character_of(inputs: Inputs) -> Character:
    """Build the rules' `Character`, with a weapon for each row that has a value."""
    rows = [row for row in WEAPON_ROWS if any(map(inputs.changed, row.all))]
    attributes = {name: inputs[field] for field, name in ATTRIBUTES.items()}
    return Character(**attributes, weapons=tuple(row.weapon(inputs) for row in rows))


def values_of(character: Character) -> dict[AnyField, object]:
    """Return the fields' values for this character: the reverse of `character_of`."""
    attributes = {field: getattr(character, name) for field, name in ATTRIBUTES.items()}
    return attributes | weapon_values(character.weapons)


def weapon_values(weapons: Iterable[Weapon]) -> dict[AnyField, object]:
    """Return the values of every weapon row, so that the rows left over are emptied."""
    values: dict[AnyField, object] = {f: f.default for row in WEAPON_ROWS for f in row.all}
    for row, weapon in zip(WEAPON_ROWS, weapons, strict=False):
        values |= row.values(weapon)
    return values


class TaladasSchema(FighterSchema):
    """A saved Taladas fighter. He may have no weapon at all."""

    name = system = "taladas"
    rows = tuple(row.all for row in WEAPON_ROWS)
    harm, limit = DAMAGE, LP
    decided_together = ended_by_rest = (DAMAGE, OUT)
    fields = (NAME, HERO, LP, *ATTRIBUTES, *(f for row in rows for f in row), DAMAGE, OUT, NOTE)
    order_field = MU
    examples = {
        "Arrakh": {"st": 66, "mu": 83, "ge": 78, "waffe1": "Kurzschwert", "fertigkeit1": 85},
        "Sandora": {"waffe1": "Bogen", "kw1": 92},
        "Gnaffut": {"rp": 36, "waffe1": "Dolch", "fertigkeit1": 45},
        "Gavin": {"mu": 83},
        "Straßenräuber": {"mu": 71},
        "Meltrett": {"mu": 46},
    }


SCHEMA = TaladasSchema()
