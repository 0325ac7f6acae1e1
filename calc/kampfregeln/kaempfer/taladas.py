"""Shows saved Taladas fighters in lists and in the editor, and puts them into calculators."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..german import MINUS, NBSP
from ..inputs.fields import AnyField, Inputs, as_params
from ..inputs.reader import ParsedInputs
from ..inputs.taladas.attack import (
    DAMAGE,
    FIGHTER_VALUES,
    KW,
    KW_SOURCE,
    PARRY,
    PARRY_SKILL,
    attack_of,
)
from ..inputs.taladas.fighter import FOUR_VALUES, MU, SHIELD_VALUE, SKILL
from ..rules.health import Health
from ..rules.readings import Readings
from ..rules.taladas.character import Weapon
from ..storage.entries import SavedFighter
from ..storage.errors import DocumentError
from ..storage.schemas.taladas import LP, MOST_WEAPONS, WEAPON_ROWS, character_of, weapon_values
from ..ui.controls import FormPart
from ..ui.roles import ATTACKER, DEFENDER, Role
from .editor.controls import EditedFields
from .editor.taladas import fighter_parts
from .picker import ArmedFighter

_UNARMED = Weapon("ohne Waffe")
_SHOOTING = re.compile("bogen|armbrust|schleuder|blasrohr", re.IGNORECASE)


def harm_text(health: Health) -> str:
    """Describe a fighter's harm. The text is empty if he is unhurt and has no limit."""
    if health.limit:
        return f"{short_harm_text(health)}{NBSP}LP"
    return f"{health.harm}{NBSP}Schaden" if health.harm else ""


def short_harm_text(health: Health) -> str:
    """Describe a fighter's harm where there is room for only a few letters."""
    if health.limit:
        return f"{max(0, health.limit - health.harm)}/{health.limit}"
    return f"{MINUS}{health.harm}" if health.harm else ""


def shoots(weapon: Weapon) -> bool:
    """Tell whether this is a bow or the like. Taladas lists no weapons, so its name decides."""
    return bool(_SHOOTING.search(weapon.name))


def parrying_order(weapons: Sequence[Weapon]) -> list[int]:
    """List the weapons' indices, starting with the one that a defender is likeliest to parry with.

    Those that shoot come last, after those with a fixed KW, whose skill is seldom filled in.
    """

    def rank(index: int) -> tuple[bool, bool, int]:
        weapon = weapons[index]
        return shoots(weapon), weapon.kw is not None, -weapon.skill

    return sorted(range(len(weapons)), key=rank)


class FighterView:
    """What shared code needs to know of a saved Taladas fighter. `reka.py` has its counterpart."""

    def editor(self, fields: EditedFields) -> Sequence[FormPart]:
        """Return the controls for a fighter's values and condition, as far as `fields` has them."""
        return fighter_parts(fields)

    def harm(self, health: Health) -> str:
        return harm_text(health)

    def lost(self, fighter: SavedFighter) -> Sequence[str]:
        """Name no lost gear, since in Taladas a loss lasts only as long as the fight."""
        return ()

    def gist(self, fighter: SavedFighter, readings: Readings) -> Iterator[str]:
        """Yield the few values that tell the fighter from others in a list."""
        character = character_of(fighter.inputs)
        yield from (f"{w.name} KW{NBSP}{character.kw(w, readings)}" for w in character.weapons)
        yield from (f"Mu{NBSP}{character.mu}", f"RP{NBSP}{character.rp}")
        if (points := fighter.inputs[LP]) and not fighter.hero:
            yield f"{points}{NBSP}LP"

    def order_value(self, fighter: SavedFighter) -> int:
        """Return the value that decides the order of action: Mu."""
        return fighter.inputs[MU]

    def line(self, role: Role, inputs: Inputs, chosen: ArmedFighter | None) -> Iterator[str]:
        """Yield what sums up one side of an attack: its KW, or its RP and what it parries with."""
        attack = attack_of(inputs)
        yield f"KW{NBSP}{attack.kw}" if role == ATTACKER else f"RP{NBSP}{attack.rp}"
        if role == DEFENDER and chosen and inputs[PARRY] == "waffe":
            yield chosen.weapon

    def armed_fighters(self, role: Role, fighter: SavedFighter) -> Iterator[ArmedFighter]:
        """Yield the fighter once for each weapon that he can use in this role.

        A defender's best weapon for a parry comes first. A weapon with a fixed KW has no use in
        `kw`.
        """
        character = character_of(fighter.inputs)
        weapons = character.weapons or (_UNARMED,)
        if role == DEFENDER:
            detail = f"RP{NBSP}{character.rp}"
            for number in parrying_order(weapons):
                values = _values_in(role, fighter) | {PARRY_SKILL: weapons[number].skill}
                name = weapons[number].name if character.weapons else ""
                yield ArmedFighter(fighter, number, detail, as_params(values), name)
            return
        for number, weapon in enumerate(weapons):
            attack = _values_in(role, fighter) | {SKILL: weapon.skill}
            if role == ATTACKER:
                has_fixed_kw = weapon.kw is not None
                attack |= {KW_SOURCE: not has_fixed_kw, DAMAGE: weapon.damage}
                attack |= {KW: weapon.kw} if has_fixed_kw else {}
            elif weapon.kw is not None:
                continue
            yield ArmedFighter(fighter, number, weapon.name, as_params(attack))

    def condition_in(
        self, role: Role, parsed: ParsedInputs, armed: ArmedFighter
    ) -> Mapping[AnyField, object]:
        """Return nothing, since no Taladas calculator asks for a fighter's condition."""
        return {}

    def changes(
        self, role: Role, parsed: ParsedInputs, fighter: SavedFighter, held: int | None
    ) -> Mapping[AnyField, object]:
        """Return what the role's values say about the saved fighter, in his own fields.

        `held` is the number of the weapon with which he was chosen for this role, if he was.
        """
        inputs, weapons = parsed.inputs, character_of(fighter.inputs).weapons
        if role == DEFENDER:
            return _defender_values(inputs, weapons, held or 0)
        dice_known = role == ATTACKER
        has_fixed_kw = dice_known and not inputs[KW_SOURCE]
        new = Weapon("", inputs[SKILL], inputs[DAMAGE], inputs[KW] if has_fixed_kw else None)
        if held is None or held >= len(weapons):
            weapons = _with_weapon(weapons, new, dice_known)
        else:
            old = weapons[held]
            skill = old.skill if has_fixed_kw else new.skill
            damage = new.damage if dice_known else old.damage
            updated = Weapon(old.name, skill, damage, new.kw)
            weapons = (*weapons[:held], updated, *weapons[held + 1 :])
        # A fixed KW says nothing about the values that it would be worked out from.
        pairs = _fields_in(role).items()
        values = {
            saved: inputs[in_form]
            for saved, in_form in pairs
            if not (has_fixed_kw and saved in FOUR_VALUES)
        }
        return weapon_values(weapons) | values


def _fields_in(role: Role) -> dict[AnyField, AnyField]:
    """Pair each of a saved fighter's fields that the role has with the form's field for it."""
    pairs = (
        (saved, in_form) for saved, in_form in FIGHTER_VALUES.items() if saved.role == role.key
    )
    is_in_an_attack = role in (ATTACKER, DEFENDER)
    return {saved: in_form for saved, in_form in pairs if is_in_an_attack or saved in FOUR_VALUES}


def _values_in(role: Role, fighter: SavedFighter) -> dict[AnyField, object]:
    """Return a saved fighter's values for the form's fields of this role."""
    return {in_form: fighter.inputs[saved] for saved, in_form in _fields_in(role).items()}


def _defender_values(
    inputs: Inputs, weapons: tuple[Weapon, ...], held: int
) -> dict[AnyField, object]:
    """Return the saved fighter's values that the defender's side tells. `held` has parried."""
    pairs = _fields_in(DEFENDER).items()
    values: dict[AnyField, object] = {saved: inputs[in_form] for saved, in_form in pairs}
    # The form hides the shield and the skill until there is a parry, so their defaults say nothing.
    if SHIELD_VALUE not in inputs:
        del values[SHIELD_VALUE]
    if PARRY_SKILL in inputs:
        weapon = weapons[held] if weapons else Weapon("Waffe")
        values |= WEAPON_ROWS[held].values(replace(weapon, skill=inputs[PARRY_SKILL]))
    return values


def _with_weapon(weapons: tuple[Weapon, ...], new: Weapon, dice_known: bool) -> tuple[Weapon, ...]:
    """Return the weapons with `new` added, unless one of them has the same values.

    A calculator does not name the weapon, so its values are all there is to compare.
    """
    for weapon in weapons:
        same_value = weapon.kw == new.kw and (new.kw is not None or weapon.skill == new.skill)
        if same_value and (weapon.damage == new.damage or not dice_known):
            return weapons
    if len(weapons) == MOST_WEAPONS:
        raise DocumentError(f"Ein Kämpfer hat höchstens {MOST_WEAPONS} Waffen.")
    named = replace(new, name=f"Waffe {len(weapons) + 1}" if weapons else "Waffe")
    return (*weapons, named)
