"""The fields of a ReKa fighter, shared by all ReKa calculators."""

from collections.abc import Iterator
from typing import TypeVar

from ..rules import Standing
from ..rules.reka import Advantage, Cover, Fighter, Space
from ..rules.reka.equipment import BARE_HANDS
from ..rules.reka.fighter import ORDINARY_VALUE, ORDINARY_WS, objection_to_shield
from ..rules.reka.proposals import RETRAINING_MONTHS
from . import german
from .answer import Note
from .base import Lock
from .equipment import BODY_ARMOUR, SHIELD, WEAPON
from .fields import AnyField, Field, Inputs
from .kinds import NO, YES_NO, Choice, Kind, Option, Whole

T = TypeVar("T")

VALUE = Whole(0, 60)
_SPACE = Choice(
    Option(s.value, s, s.label, german.signed(s.modifier), () if s.modifier else NO) for s in Space
)
_COVER_ALIASES = {Cover.NONE: NO, Cover.HIP: ("Hüfte",)}
_COVER = Choice(
    Option(c.value, c, c.label, german.signed(c.modifier), _COVER_ALIASES.get(c, ())) for c in Cover
)


class FighterFields:
    """`prefix` starts each parameter's name; `side` tells players whose field it is."""

    def __init__(self, prefix: str = "", side: str = "") -> None:
        self.prefix, self.side = prefix, side
        field = self.field
        self.skill = field("fertigkeit", "Waffenfertigkeit", VALUE, ORDINARY_VALUE, "R3")
        self.in_ = field("in", "Initiative (IN)", VALUE, ORDINARY_VALUE, "R2")
        self.au = field("au", "Ausweichen (AU)", VALUE, ORDINARY_VALUE, "R2")
        self.ws = field("ws", "WS ohne Rüstung", Whole(1, 60), ORDINARY_WS, "R9")
        self.weapon = field("waffe", "Waffe", WEAPON, BARE_HANDS, "R10")
        self.shield = field("schild", "Schild", SHIELD, None, "R10")
        self.armour = field("ruestung", "Rüstung", BODY_ARMOUR, None, "R10")
        self.helmet = field("helm", "Helm", YES_NO, False, "R10")
        self.mounted = field("pferd", "Zu Pferd", YES_NO, False, "R13")
        self.wounds = field("wunden", "Wunden", Whole(0, 10), 0, "R9")
        self.space = field("enge", "Enge", _SPACE, Space.FREE, "V1")
        self.cover = field("deckung", "Deckung", _COVER, Cover.NONE, "V2")
        months = Whole(0, RETRAINING_MONTHS, "monate?")
        self.retraining = field("umschulung", "Restmonate der Umschulung", months, 0, "V5")
        self.all: tuple[AnyField, ...] = (
            *(self.skill, self.in_, self.au, self.ws, self.weapon, self.shield, self.armour),
            *(self.helmet, self.mounted, self.wounds, self.space, self.cover, self.retraining),
        )

    def field(self, name: str, label: str, kind: Kind[T], default: T, rule: str) -> Field[T]:
        return Field(self.prefix + name, label, kind, default, rule, self.side)

    def shield_lock(self, inputs: Inputs) -> Lock:
        return Lock(self.shield, None, objection_to_shield(inputs[self.weapon]))

    def fighter(self, inputs: Inputs) -> Fighter:
        return Fighter(
            skill=inputs[self.skill],
            base_in=inputs[self.in_],
            base_au=inputs[self.au],
            base_ws=inputs[self.ws],
            weapon=inputs[self.weapon],
            shield=inputs[self.shield],
            armour=inputs[self.armour],
            helmet=inputs[self.helmet],
            mounted=inputs[self.mounted],
            wounds=inputs[self.wounds],
            space=inputs[self.space],
            cover=inputs[self.cover],
            retraining=inputs[self.retraining],
        )


class WeaponRuleFields:
    """V4's two parameters, worded for the sides of one calculator."""

    def __init__(self, a: str, b: str) -> None:
        rules = (
            Option("absolut", False, "absolut", "Werte der Tabelle"),
            Option("relativ", True, "relativ", "nur der Vorteil zählt"),
        )
        self.relative = Field("waffenregel", "Waffenregel", Choice(rules), False, "V4")
        names = {Advantage.CIRCLE: "Kreis: Schwert, Axt, Speer", Advantage.NONE: "keiner"}
        advantages = Choice(
            Option(v.value, v, names.get(v) or f"{a if v[0] == 'a' else b} +{v[1]}")
            for v in Advantage
        )
        self.advantage = Field("vorteil", "Vorteil", advantages, Advantage.CIRCLE, "V4")
        self.all: tuple[AnyField, ...] = (self.relative, self.advantage)

    def chosen(self, inputs: Inputs) -> Advantage | None:
        return inputs[self.advantage] if inputs[self.relative] else None

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        if not inputs[self.relative]:
            yield self.advantage

    def notes(self, inputs: Inputs) -> Iterator[Note]:
        if inputs[self.relative]:
            advantage = self.advantage.kind.show(inputs[self.advantage])
            text = f"Relative Waffen: Waffe und Schild haben keine eigenen Werte ({advantage})."
            yield Note(text, "V4", Standing.VORSCHLAG)


def gear(fighter: Fighter) -> str:
    """What a fighter holds, such as "Kurzschwert und Turmschild"."""
    if fighter.shield and fighter.weapon == BARE_HANDS:
        return f"{fighter.weapon.name} mit {fighter.shield.name}"
    return german.listed([item.name for item in (fighter.weapon, fighter.shield) if item])
