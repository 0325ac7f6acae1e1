"""The fields of a saved ReKa fighter, and how they turn into the rules' `Fighter` and `Gear`."""

from dataclasses import replace
from typing import NamedTuple

from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import YES_NO, Maybe, Whole
from ...inputs.reka.attack import IRON_SHAFT
from ...inputs.reka.fighter import ArmedFields, FighterFields
from ...rules.reka import Fighter, Item
from ...rules.reka.gear import Arm, Gear
from .base import HERO, NAME, NOTE, OUT, WEAPON_IN_HAND, FighterSchema

MOST_WEAPONS = 4

FIGHTER = FighterFields()
LIMIT = Field(
    "bis", "Wunden bis zum Ausscheiden", Maybe(Whole(1, 10, "wunden?")), None, hint="ohne"
)
IRON = Field(IRON_SHAFT.name, IRON_SHAFT.label, YES_NO, False, IRON_SHAFT.rule)
SEVERE = Field("schwere-wunde", "Schwer verwundet", YES_NO, False, "R9")
SHIELD_LOST = Field("schild-verloren", "Schild verloren", YES_NO, False, "R12")
_LOST = Field("verloren", "Waffe verloren", YES_NO, False, "R10")
_FIRST_ARM: tuple[AnyField, ...] = FIGHTER.weapon, FIGHTER.skill, _LOST, *FIGHTER.armed.finished


class ArmFields(NamedTuple):
    """The fields of one of a ReKa fighter's weapons."""

    weapon: Field[Item]
    skill: Field[int]
    lost: Field[bool]
    of: Field[int | None]
    df: Field[int | None]
    sp: Field[int | None]

    @property
    def armed(self) -> ArmedFields:
        return ArmedFields(self.weapon, self.skill, FIGHTER.shield, self.of, self.df, self.sp)


def _further_arm(number: int) -> ArmFields:
    """Make the fields of a second or later weapon: those of the first, with its number."""
    side = f"Waffe {number}"
    return ArmFields._make(replace(f, name=f"{f.name}{number}", side=side) for f in _FIRST_ARM)


ARMS = (ArmFields(*_FIRST_ARM), *map(_further_arm, range(2, MOST_WEAPONS + 1)))
# The same rows, typed so that their fields can be looped over.
ARM_ROWS: tuple[tuple[AnyField, ...], ...] = ARMS
_FURTHER_ARM_FIELDS = [field for row in ARM_ROWS[1:] for field in row]


def gear_of(inputs: Inputs) -> Gear:
    """Return the fighter's weapons and shield, with what he holds and what he has lost."""
    rows = [row for row in ARM_ROWS if row is ARMS[0] or any(map(inputs.changed, row))]
    arms = tuple(Arm(*(inputs[field] for field in row)) for row in rows)
    held = next(
        (n for n, row in enumerate(rows) if ARM_ROWS.index(row) + 1 == inputs[WEAPON_IN_HAND]), 0
    )
    return Gear(arms, held, inputs[FIGHTER.shield], inputs[SHIELD_LOST])


def gear_values(gear: Gear) -> dict[AnyField, object]:
    """Return the fields' values for this gear: the reverse of `gear_of`."""
    values: dict[AnyField, object] = {
        WEAPON_IN_HAND: gear.held + 1,
        FIGHTER.shield: gear.shield,
        SHIELD_LOST: gear.shield_lost,
    }
    for row, arm in zip(ARMS, gear.arms, strict=False):
        values |= zip(row, arm, strict=True)
    return values


def fighter_of(inputs: Inputs, gear: Gear | None = None) -> Fighter:
    """Return the fighter as he fights now, with his own gear unless other `gear` is given.

    He may own a shield for which his weapon leaves no hand.
    """
    return (gear or gear_of(inputs)).on(FIGHTER.fighter(inputs.without(FIGHTER.shield)))


class RekaSchema(FighterSchema):
    """A saved ReKa fighter. He always has a first weapon, if only his bare hands."""

    name = system = "reka"
    rows = ARMS
    has_first_row = True
    item_columns = tuple(field.name for field in (FIGHTER.weapon, FIGHTER.shield, FIGHTER.armour))
    harm, limit, severe = FIGHTER.wounds, LIMIT, SEVERE
    decided_together = (FIGHTER.wounds, SEVERE, OUT)
    ended_by_rest = (*decided_together, SHIELD_LOST, *(row.lost for row in ARMS), WEAPON_IN_HAND)
    lost_flags = {FIGHTER.shield: SHIELD_LOST, **{row.weapon: row.lost for row in ARMS}}
    fields = (
        NAME,
        HERO,
        LIMIT,
        *FIGHTER.own,
        _LOST,
        *_FURTHER_ARM_FIELDS,
        IRON,
        SEVERE,
        OUT,
        SHIELD_LOST,
        WEAPON_IN_HAND,
        NOTE,
    )
    order_field = FIGHTER.in_
    examples = {
        "Fortunatus": {"fertigkeit": 9, "waffe": "sax"},
        "Barbatus": {"fertigkeit": 15, "in": 13, "au": 14, "waffe": "breitaxt"},
    }
    example_foes = {
        "Legionär": {"waffe": "gladius", "schild": "scutum", "ruestung": "segmentata"},
        "Gallier": {"waffe": "spatha"},
        "Speerkämpfer": {"waffe": "hasta"},
        "Bogenschütze": {"waffe": "arcus"},
        "Räuber": {"waffe": "sax"},
        "Reiter": {"waffe": "spatha", "pferd": "ja"},
        "Iberer": {"waffe": "falcata", "in": 15},
        "Germanin": {"waffe": "kurze-axt", "in": 11},
    }


SCHEMA = RekaSchema()
