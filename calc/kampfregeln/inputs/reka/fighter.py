"""Declares the fields of a ReKa fighter, which all ReKa calculators share."""

from typing import TypeVar

from ... import german
from ...rules.reka import Cover, Fighter, Space
from ...rules.reka.equipment import BARE_HANDS
from ...rules.reka.fighter import objection_to_shield
from ...rules.reka.proposals import RETRAINING_MONTHS
from ..fields import AnyField, Field, Inputs, Lifetime
from ..kinds import NO, YES_NO, Choice, Kind, Option, Whole
from ..schema import Lock
from .equipment import BODY_ARMOUR, SHIELD, WEAPON

T = TypeVar("T")

VALUE = Whole(0, 60)
_ORDINARY = Fighter()
_MONTHS = Whole(0, RETRAINING_MONTHS, "monate?")
_SPACE = Choice(
    Option(s.value, s, s.label, german.signed(s.modifier), () if s.modifier else NO) for s in Space
)
_COVER_ALIASES = {Cover.NONE: NO, Cover.HIP: ("Hüfte",)}
_COVER = Choice(
    Option(c.value, c, c.label, german.signed(c.modifier), _COVER_ALIASES.get(c, ())) for c in Cover
)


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
        return Fighter(**{name: inputs[field] for field, name in self._attributes.items()})

    def values(self, fighter: Fighter) -> dict[AnyField, object]:
        """Return the value of each field that describes this fighter."""
        return {field: getattr(fighter, name) for field, name in self._attributes.items()}

    def _declare(self, attribute: str, name: str, label: str, kind: Kind[T], rule: str) -> Field[T]:
        """Return the field for an attribute of `Fighter`, and record that it fills it."""
        field = self.field(name, label, kind, getattr(_ORDINARY, attribute), rule)
        self._attributes[field] = attribute
        return field


def gear(fighter: Fighter) -> str:
    """Name what a fighter holds, such as "Kurzschwert und Turmschild"."""
    if fighter.shield and fighter.weapon == BARE_HANDS:
        return f"{fighter.weapon.name} mit {fighter.shield.name}"
    return german.listed([item.name for item in (fighter.weapon, fighter.shield) if item])
