"""Saved Taladas fighters in lists, in their editor and in the calculators."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..calculators.german import NBSP
from ..calculators.inputs.fields import AnyField, Inputs, written
from ..calculators.inputs.reader import Parsed
from ..calculators.taladas import kw
from ..calculators.taladas import treffer_fields as treffer
from ..rules.health import Health
from ..rules.readings import Readings
from ..rules.taladas.character import Weapon
from ..storage.entries import SavedFighter
from ..storage.errors import DocumentError
from ..storage.schemas import taladas as saved
from ..ui.controls import Part
from ..ui.roles import ATTACKER, DEFENDER, Role
from .adapter import Adapter, Stance
from .editor import taladas as controls
from .editor.fields import EditedFields

_UNARMED = Weapon("ohne Waffe")
_TRAITS = (kw.ST, kw.MU, kw.GE)


class TaladasAdapter(Adapter):
    def editor(self, fields: EditedFields) -> Sequence[Part]:
        return controls.parts(fields)

    def harm(self, health: Health) -> str:
        if health.limit:
            return f"{self.harm_in_short(health)}{NBSP}LP"
        return f"{health.harm}{NBSP}Schaden" if health.harm else ""

    def harm_in_short(self, health: Health) -> str:
        if health.limit:
            return f"{max(0, health.limit - health.harm)}/{health.limit}"
        return f"{health.harm}{NBSP}Sch." if health.harm else ""

    def gist(self, fighter: SavedFighter, readings: Readings) -> Iterator[str]:
        character = saved.character_of(fighter.inputs)
        yield from (f"{w.name} KW{NBSP}{character.kw(w, readings)}" for w in character.weapons)
        yield from (f"Mu{NBSP}{character.mu}", f"RP{NBSP}{character.rp}")
        if (points := fighter.inputs[saved.LP]) and not fighter.hero:
            yield f"{points}{NBSP}LP"

    def order_value(self, fighter: SavedFighter) -> int:
        return fighter.inputs[kw.MU]

    def line(self, role: Role, inputs: Inputs, *, chosen: bool) -> Iterator[str]:
        attack = treffer.attack_of(inputs)
        yield f"KW{NBSP}{attack.kw}" if role == ATTACKER else f"RP{NBSP}{attack.rp}"

    def stances(self, role: Role, fighter: SavedFighter) -> Iterator[Stance]:
        character = saved.character_of(fighter.inputs)
        weapons = character.weapons or (_UNARMED,)
        if role == DEFENDER:
            values = {
                treffer.RP: character.rp,
                treffer.PARRY_SKILL: weapons[0].skill,
                treffer.SHIELD_VALUE: character.shield,
            }
            yield Stance(fighter, 0, f"RP{NBSP}{character.rp}", written(values))
            return
        for number, weapon in enumerate(weapons):
            attack: dict[AnyField, object] = {field: fighter.inputs[field] for field in _TRAITS}
            attack[kw.SKILL] = weapon.skill
            if role == ATTACKER:
                known = weapon.kw is not None
                attack |= {treffer.KW_SOURCE: not known, treffer.DAMAGE: weapon.damage}
                attack |= {treffer.KW: weapon.kw} if known else {}
            elif weapon.kw is not None:
                continue
            yield Stance(fighter, number, weapon.name, written(attack))

    def changes(
        self, role: Role, parsed: Parsed, fighter: SavedFighter, held: int | None
    ) -> Mapping[AnyField, object]:
        inputs, weapons = parsed.inputs, saved.character_of(fighter.inputs).weapons
        if role == DEFENDER:
            return _as_defender(inputs, weapons)
        dice_known = role == ATTACKER
        known = dice_known and not inputs[treffer.KW_SOURCE]
        new = Weapon(
            "", inputs[kw.SKILL], inputs[treffer.DAMAGE], inputs[treffer.KW] if known else None
        )
        if held is None or held >= len(weapons):
            weapons = _with_added(weapons, new, dice_known)
        else:
            old = weapons[held]
            skill, damage = (
                old.skill if known else new.skill,
                new.damage if dice_known else old.damage,
            )
            weapons = (
                *weapons[:held],
                Weapon(old.name, skill, damage, new.kw),
                *weapons[held + 1 :],
            )
        return saved.weapon_values(weapons) | {f: inputs[f] for f in _TRAITS if not known}


def _as_defender(inputs: Inputs, weapons: tuple[Weapon, ...]) -> dict[AnyField, object]:
    values: dict[AnyField, object] = {saved.RP: inputs[treffer.RP]}
    # The form hides these two until there is a parry, so their defaults say nothing.
    if treffer.SHIELD_VALUE in inputs:
        values[saved.SHIELD_VALUE] = inputs[treffer.SHIELD_VALUE]
    if treffer.PARRY_SKILL in inputs:
        first = weapons[0] if weapons else Weapon("Waffe")
        values |= saved.WEAPON_ROWS[0].values(replace(first, skill=inputs[treffer.PARRY_SKILL]))
    return values


def _with_added(weapons: tuple[Weapon, ...], new: Weapon, dice_known: bool) -> tuple[Weapon, ...]:
    """A calculator does not name the weapon, so one is added unless he has the very same."""
    for weapon in weapons:
        same_value = weapon.kw == new.kw and (new.kw is not None or weapon.skill == new.skill)
        if same_value and (weapon.damage == new.damage or not dice_known):
            return weapons
    if len(weapons) == saved.MOST_WEAPONS:
        raise DocumentError(f"Ein Kämpfer hat höchstens {saved.MOST_WEAPONS} Waffen.")
    named = replace(new, name=f"Waffe {len(weapons) + 1}" if weapons else "Waffe")
    return (*weapons, named)


ADAPTER = TaladasAdapter()
