"""Declares the fields of a ReKa fighter, which all ReKa calculators share."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from ... import german
from ...rules.reka import Cover, Fighter, Item, Space
from ...rules.reka.equipment import BARE_HANDS
from ...rules.reka.fighter import FINISHED_SP, FINISHED_VALUES, objection_to_shield
from ...rules.reka.proposals import RETRAINING_MONTHS
from ..fields import AnyField, Field, Inputs, Lifetime
from ..kinds import NO, YES_NO, Choice, Kind, Maybe, Option, Whole
from ..readings import readings_of
from ..schema import Lock, Schema
from .equipment import BODY_ARMOUR, SHIELD, WEAPON

T = TypeVar("T")

VALUE = Whole(0, 60)
# The parameter that switches to relative weapons (V4), in the calculators that have it.
WEAPON_RULE = "waffenregel"
FINISHED_HINT = "Oder fertige Werte, mit Waffe und Schild:"
_ORDINARY = Fighter()
_FINISHED, _SP = (Maybe(Whole(span[0], span[-1])) for span in (FINISHED_VALUES, FINISHED_SP))
_MONTHS = Whole(0, RETRAINING_MONTHS, "monate?")
_SPACE = Choice(
    Option(s.value, s, s.label, german.signed(s.modifier), () if s.modifier else NO) for s in Space
)
_COVER_ALIASES = {Cover.NONE: NO, Cover.HIP: ("Hüfte",)}
_COVER = Choice(
    Option(c.value, c, c.label, german.signed(c.modifier), _COVER_ALIASES.get(c, ())) for c in Cover
)


class ArmedFields(NamedTuple):
    """The fields that decide a fighter's OF, DF and SP with one weapon."""

    weapon: Field[Item]
    skill: Field[int]
    shield: Field[Item | None]
    of: Field[int | None]
    df: Field[int | None]
    sp: Field[int | None]

    @property
    def finished(self) -> tuple[Field[int | None], ...]:
        return self.of, self.df, self.sp

    @property
    def worked_out(self) -> dict[AnyField, Callable[[Schema, Inputs], int]]:
        """For each finished value, the function that tells what counts while it is left empty."""
        return {field: partial(self._worked_out, n) for n, field in enumerate(self.finished)}

    def _worked_out(self, position: int, schema: Schema, inputs: Inputs) -> int:
        rule = schema.by_name.get(WEAPON_RULE)
        shield = None if objection_to_shield(inputs[self.weapon]) else inputs[self.shield]
        fighter = Fighter(inputs[self.skill], weapon=inputs[self.weapon], shield=shield)
        if rule and inputs[rule]:
            fighter = fighter.without_weapon_numbers()
        return fighter.worked_out[position]


class FighterFields:
    """The fields of one ReKa fighter.

    `prefix` starts each parameter's name and is his role; `side` tells players whose values they
    are. Each attribute of `Fighter` is declared here and nowhere else. Links, saved fighters,
    fights and forms follow from that.
    """

    def __init__(self, prefix: str = "", side: str = "") -> None:
        self.prefix, self.side = prefix, side
        self._attributes: dict[AnyField, str] = {}
        declare = self._declare
        self.skill = declare("skill", "fertigkeit", "Waffenfertigkeit", VALUE, "R3")
        self.in_ = declare("base_in", "in", "Initiative (IN)", VALUE, "R2")
        self.au = declare("base_au", "au", "Ausweichen (AU)", VALUE, "R2")
        self.ws = declare("base_ws", "ws", "WS ohne Rüstung", Whole(1, 60), "R9")
        self.of = declare("finished_of", "of", "Angriff (OF)", _FINISHED, "R3")
        self.df = declare("finished_df", "df", "Abwehr (DF)", _FINISHED, "R3")
        self.sp = declare("finished_sp", "sp", "Schadenspunkte (SP)", _SP, "R3")
        self.weapon = declare("weapon", "waffe", "Waffe", WEAPON, "R10")
        self.shield = declare("shield", "schild", "Schild", SHIELD, "R10")
        self.armour = declare("armour", "ruestung", "Rüstung", BODY_ARMOUR, "R10")
        self.helmet = declare("helmet", "helm", "Helm", YES_NO, "R10")
        self.mounted = declare("mounted", "pferd", "Zu Pferd", YES_NO, "R13")
        self.wounds = declare("wounds", "wunden", "Wunden", Whole(0, 10), "R9")
        self.space = declare("space", "enge", "Enge", _SPACE, "V1")
        self.cover = declare("cover", "deckung", "Deckung", _COVER, "V2")
        self.retraining = declare(
            "retraining", "umschulung", "Restmonate der Umschulung", _MONTHS, "V5"
        )
        self.all = tuple(self._attributes)
        self.armed = ArmedFields(self.weapon, self.skill, self.shield, self.of, self.df, self.sp)
        # Enge and Deckung are left out, since they belong to the place where he stands.
        self.own = tuple(field for field in self.all if field not in (self.space, self.cover))

    def field(
        self,
        name: str,
        label: str,
        kind: Kind[T],
        default: T,
        rule: str,
        lifetime: Lifetime = Lifetime.FIGHTER,
    ) -> Field[T]:
        """Return a further field with this fighter's prefix, side and role."""
        name, role = self.prefix + name, self.prefix
        return Field(name, label, kind, default, rule, self.side, lifetime=lifetime, role=role)

    def shield_lock(self, inputs: Inputs) -> Lock:
        """Return the lock that takes his shield away while his weapon needs both hands."""
        return Lock(self.shield, None, objection_to_shield(inputs[self.weapon]))

    def fighter(self, inputs: Inputs) -> Fighter:
        """Return the fighter that the inputs describe."""
        fighter = Fighter(**{name: inputs[field] for field, name in self._attributes.items()})
        return fighter.under(readings_of(inputs)) if fighter.wounds else fighter

    def values(self, fighter: Fighter) -> dict[AnyField, object]:
        """Return the value of each field that describes this fighter."""
        return {field: getattr(fighter, name) for field, name in self._attributes.items()}

    def _declare(self, attribute: str, name: str, label: str, kind: Kind[T], rule: str) -> Field[T]:
        """Return the field for an attribute of `Fighter`, and record that it fills it."""
        field = self.field(name, label, kind, getattr(_ORDINARY, attribute), rule)
        self._attributes[field] = attribute
        return field


def is_stat_line(fighter: Fighter) -> bool:
    """Tell whether he has finished values and no weapon, which hardly means that he is unarmed."""
    return fighter.weapon == BARE_HANDS and any(each is not None for each in fighter.finished)


def weapon_name(fighter: Fighter) -> str:
    """Name what a fighter attacks with."""
    return "fertige Werte" if is_stat_line(fighter) else fighter.weapon.name


def gear(fighter: Fighter) -> str:
    """Name what a fighter holds, such as "Kurzschwert und Turmschild"."""
    if fighter.shield and fighter.weapon == BARE_HANDS:
        return f"{weapon_name(fighter)} mit {fighter.shield.name}"
    return german.listed([weapon_name(fighter), *([fighter.shield.name] if fighter.shield else [])])


def stat_line(fighter: Fighter, *keys: str) -> str:
    """List these of a fighter's values, such as "OF 13, DF 17" for "of" and "df"."""
    values = {"of": fighter.of, "df": fighter.df, "sp": fighter.sp}
    values |= {"au": fighter.au, "in": fighter.in_, "ws": fighter.ws}
    line = ", ".join(f"{k.upper()}{german.NBSP}{german.number(values[k].total)}" for k in keys)
    return line + " (mit Hausregel)" * any(values[key].has_house_rule for key in keys)
