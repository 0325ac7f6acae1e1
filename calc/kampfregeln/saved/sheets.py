"""The fields of all that can be saved, which are also the parameters of a link to it."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Any

from ..calculators import kw
from ..calculators.base import Lock, Sheet
from ..calculators.equipment import BODY_ARMOUR, SHIELD, WEAPON, Equipment
from ..calculators.fields import AnyField, Field, Inputs
from ..calculators.fighter import FighterFields
from ..calculators.kinds import PERCENT, YES_NO, Choice, DamageDice, Kind, Option, Whole
from ..calculators.names import NAME as NAME_KIND
from ..calculators.own_items import NUMBERS, TRAITS, own_item
from ..rules.reka import Item, Trait
from ..rules.taladas.character import Character, Weapon

MOST_WEAPONS = 8

NAME = Field("name", "Name", NAME_KIND, "")
RP = Field("rp", "RP", kw.VALUE, 0, "T3")
ATTACKS = Field("angriffe", "Angriffe pro Runde", Whole(1, 20), 1, "T8")
SHIELD_VALUE = Field("schild-vw", "Verteidigungswert des Schilds", Whole(0, 60, PERCENT), 0, "T8")


class _KnownKw(Kind[int | None]):
    allowed = kw.VALUE.allowed

    def read(self, text: str) -> int:
        return kw.VALUE.read(text)


class WeaponFields:
    """One of a Taladas fighter's weapons."""

    def __init__(self, number: int) -> None:
        side = self.side = f"Waffe {number}"
        self.name = Field(
            f"waffe{number}", "Name", NAME_KIND, "", "", side, "z.\u00a0B. Kurzschwert"
        )
        self.skill = Field(f"fertigkeit{number}", "Waffenfertigkeit", kw.VALUE, 50, "T2", side)
        self.damage = Field(
            f"schaden{number}", "Schadenswürfel", DamageDice(), None, "T3", side, "z.\u00a0B. 1W6+2"
        )
        self.kw = Field(f"kw{number}", "Fester KW", _KnownKw(), None, "T2", side, "berechnet")
        self.all: tuple[AnyField, ...] = (self.name, self.skill, self.damage, self.kw)

    def weapon(self, inputs: Inputs) -> Weapon:
        name = inputs[self.name] or self.side
        return Weapon(name, inputs[self.skill], inputs[self.damage], inputs[self.kw])

    def texts(self, weapon: Weapon) -> dict[str, str]:
        values = weapon.name, weapon.skill, weapon.damage, weapon.kw
        return {f.name: f.kind.write(value) for f, value in zip(self.all, values, strict=True)}


WEAPON_ROWS = tuple(WeaponFields(number) for number in range(1, MOST_WEAPONS + 1))
WEAPON_PARAMS = tuple(field.name for row in WEAPON_ROWS for field in row.all)


class TaladasSheet(Sheet):
    name = system = "taladas"
    title = "Taladas"
    fields = (
        *(NAME, kw.ST, kw.MU, kw.GE, RP, ATTACKS, SHIELD_VALUE),
        *(field for row in WEAPON_ROWS for field in row.all),
    )

    def character(self, inputs: Inputs) -> Character:
        rows = [row for row in WEAPON_ROWS if any(map(inputs.changed, row.all))]
        return Character(
            st=inputs[kw.ST],
            mu=inputs[kw.MU],
            ge=inputs[kw.GE],
            rp=inputs[RP],
            attacks=inputs[ATTACKS],
            shield=inputs[SHIELD_VALUE],
            weapons=tuple(row.weapon(inputs) for row in rows),
        )


FIGHTER = FighterFields()


class RekaSheet(Sheet):
    name = system = "reka"
    title = "ReKa"
    # Enge and Deckung belong to a place, not to a fighter.
    fields = (NAME, *(f for f in FIGHTER.all if f not in (FIGHTER.space, FIGHTER.cover)))

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield FIGHTER.shield_lock(inputs)


_SLOTS: tuple[Option[Equipment[Any]], ...] = (
    Option("waffe", WEAPON, "Waffe"),
    Option("schild", SHIELD, "Schild"),
    Option("ruestung", BODY_ARMOUR, "Rüstung"),
)
SLOT = Field("art", "Art", Choice(_SLOTS), WEAPON, "R10")
ITEM_NUMBERS = {key: Field(key, key.upper(), kind, 0, "R10") for key, kind in NUMBERS.items()}
ITEM_TRAITS = {
    trait: Field(id_, label, YES_NO, False, "R10") for id_, (trait, label) in TRAITS.items()
}


class ItemSheet(Sheet):
    name = "ausruestung"
    title = "Ausrüstung"
    system = "reka"
    fields = (NAME, SLOT, *ITEM_NUMBERS.values(), *ITEM_TRAITS.values())

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        if not inputs[SLOT].with_traits:
            yield from ITEM_TRAITS.values()

    def item(self, inputs: Inputs) -> Item:
        unused = set(self.unused(inputs))
        traits = (trait for trait, f in ITEM_TRAITS.items() if inputs[f] and f not in unused)
        numbers = {key: inputs[field] for key, field in ITEM_NUMBERS.items()}
        return own_item(inputs[NAME], numbers, reduce(or_, traits, Trait.NONE))


TALADAS, REKA, ITEM = TaladasSheet(), RekaSheet(), ItemSheet()
FIGHTER_SHEETS: dict[str, Sheet] = {sheet.name: sheet for sheet in (TALADAS, REKA)}
SHEETS: dict[str, Sheet] = {**FIGHTER_SHEETS, ITEM.name: ITEM}
