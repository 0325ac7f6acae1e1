"""Saved Taladas fighters in lists, in their editor and in the calculators."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..german import NBSP
from ..inputs.fields import AnyField, Inputs, written
from ..inputs.reader import ParsedInputs
from ..inputs.taladas.attack import DAMAGE, FIGHTER_VALUES, KW, KW_SOURCE, PARRY_SKILL, attack_of
from ..inputs.taladas.fighter import FOUR_VALUES, MU, SHIELD_VALUE, SKILL
from ..rules.health import Health
from ..rules.readings import Readings
from ..rules.taladas.character import Weapon
from ..storage.entries import SavedFighter
from ..storage.errors import DocumentError
from ..storage.schemas import taladas as saved
from ..ui.controls import FormPart
from ..ui.roles import ATTACKER, DEFENDER, Role
from .editor import taladas as controls
from .editor.controls import EditedFields
from .picker import ArmedFighter

_UNARMED = Weapon("ohne Waffe")


def harm_text(health: Health) -> str:
    """Describe his harm. The text is empty for somebody who is unhurt and has no limit."""
    if health.limit:
        return f"{short_harm_text(health)}{NBSP}LP"
    return f"{health.harm}{NBSP}Schaden" if health.harm else ""


def short_harm_text(health: Health) -> str:
    """Describe his harm where there is room for only a few letters."""
    if health.limit:
        return f"{max(0, health.limit - health.harm)}/{health.limit}"
    return f"{health.harm}{NBSP}Sch." if health.harm else ""


class FighterView:
    def editor(self, fields: EditedFields) -> Sequence[FormPart]:
        """Return the controls for his values and his condition, as far as `fields` has them."""
        return controls.parts(fields)

    def harm(self, health: Health) -> str:
        return harm_text(health)

    def lost(self, fighter: SavedFighter) -> Sequence[str]:
        """Name the gear that he has lost, which in Taladas lasts only as long as a fight."""
        return ()

    def gist(self, fighter: SavedFighter, readings: Readings) -> Iterator[str]:
        """Yield the few values that tell him from others in a list."""
        character = saved.character_of(fighter.inputs)
        yield from (f"{w.name} KW{NBSP}{character.kw(w, readings)}" for w in character.weapons)
        yield from (f"Mu{NBSP}{character.mu}", f"RP{NBSP}{character.rp}")
        if (points := fighter.inputs[saved.LP]) and not fighter.hero:
            yield f"{points}{NBSP}LP"

    def order_value(self, fighter: SavedFighter) -> int:
        return fighter.inputs[MU]

    def line(self, role: Role, inputs: Inputs, *, chosen: bool) -> Iterator[str]:
        """Sum up one side of an attack. A saved fighter who is `chosen` needs fewer words."""
        attack = attack_of(inputs)
        yield f"KW{NBSP}{attack.kw}" if role == ATTACKER else f"RP{NBSP}{attack.rp}"

    def armed_fighters(self, role: Role, fighter: SavedFighter) -> Iterator[ArmedFighter]:
        character = saved.character_of(fighter.inputs)
        weapons = character.weapons or (_UNARMED,)
        if role == DEFENDER:
            values = _values_in(role, fighter) | {PARRY_SKILL: weapons[0].skill}
            yield ArmedFighter(fighter, 0, f"RP{NBSP}{character.rp}", written(values))
            return
        for number, weapon in enumerate(weapons):
            attack = _values_in(role, fighter) | {SKILL: weapon.skill}
            if role == ATTACKER:
                known = weapon.kw is not None
                attack |= {KW_SOURCE: not known, DAMAGE: weapon.damage}
                attack |= {KW: weapon.kw} if known else {}
            elif weapon.kw is not None:
                continue
            yield ArmedFighter(fighter, number, weapon.name, written(attack))

    def changes(
        self, role: Role, parsed: ParsedInputs, fighter: SavedFighter, held: int | None
    ) -> Mapping[AnyField, object]:
        """Return what the role's values say about the saved fighter, in his own fields.

        `held` is the number of the weapon with which he was chosen for this role, if he was.
        """
        inputs, weapons = parsed.inputs, saved.character_of(fighter.inputs).weapons
        if role == DEFENDER:
            return _as_defender(inputs, weapons)
        dice_known = role == ATTACKER
        known = dice_known and not inputs[KW_SOURCE]
        new = Weapon(
            "",
            inputs[SKILL],
            inputs[DAMAGE],
            inputs[KW] if known else None,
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
        # A fixed KW says nothing about the values that it would be worked out from.
        pairs = _fields_in(role).items()
        values = {own: inputs[here] for own, here in pairs if not (known and own in FOUR_VALUES)}
        return saved.weapon_values(weapons) | values


def _fields_in(role: Role) -> dict[AnyField, AnyField]:
    """Pair each of a saved fighter's fields that the role has with the form's field for it."""
    pairs = ((own, here) for own, here in FIGHTER_VALUES.items() if own.role == role.key)
    is_in_an_attack = role in (ATTACKER, DEFENDER)
    return {own: here for own, here in pairs if is_in_an_attack or own in FOUR_VALUES}


def _values_in(role: Role, fighter: SavedFighter) -> dict[AnyField, object]:
    """Return a saved fighter's values for the form's fields of this role."""
    return {here: fighter.inputs[own] for own, here in _fields_in(role).items()}


def _as_defender(inputs: Inputs, weapons: tuple[Weapon, ...]) -> dict[AnyField, object]:
    pairs = _fields_in(DEFENDER).items()
    values: dict[AnyField, object] = {own: inputs[here] for own, here in pairs}
    # The form hides these two until there is a parry, so their defaults say nothing.
    if SHIELD_VALUE not in inputs:
        del values[SHIELD_VALUE]
    if PARRY_SKILL in inputs:
        first = weapons[0] if weapons else Weapon("Waffe")
        values |= saved.WEAPON_ROWS[0].values(replace(first, skill=inputs[PARRY_SKILL]))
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
