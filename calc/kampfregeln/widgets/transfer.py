"""Moving a fighter between the storage and one side of a calculator."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..calculators import kw, treffer
from ..calculators.fields import AnyField
from ..calculators.german import NBSP
from ..calculators.reader import Reading
from ..rules.taladas.character import Weapon
from ..saved import sheets
from ..saved.errors import DocumentError
from ..saved.fighters import SavedFighter
from .sides import ATTACKER, DEFENDER, Side
from .state import PRIVATE, State

_UNARMED = Weapon("ohne Waffe")
_TRAITS = (kw.ST, kw.MU, kw.GE)
_ROLLS = (treffer.ROLL, treffer.PARRY_ROLL)
_ATTACKER = (treffer.KW_SOURCE, treffer.KW, *kw.FOUR_VALUES, treffer.DAMAGE)
_DEFENDER = (treffer.RP, treffer.PARRY, treffer.PARRY_SKILL, treffer.SHIELD_VALUE)
# What describes the last pairing, and would mislead in the next.
_ABOUT_THE_PAIR = ("a-wurf", "b-wurf", "vorteil", *(field.name for field in _ROLLS))


class Stance(NamedTuple):
    """A fighter on one side, with one of his weapons. `params` are all the side's values."""

    fighter: SavedFighter
    number: int
    detail: str
    params: dict[str, str]


def stances(side: Side, fighter: SavedFighter) -> Iterator[Stance]:
    if side.system == "reka":
        fields = (field for field in sheets.REKA.fields if field is not sheets.NAME)
        params = {side.key + f.name: fighter.params.get(f.name, f.default_text) for f in fields}
        yield Stance(fighter, 0, fighter.inputs[sheets.FIGHTER.weapon].name, params)
        return
    character = fighter.character()
    weapons = character.weapons or (_UNARMED,)
    if side.key == DEFENDER:
        values = {
            treffer.RP: character.rp,
            treffer.PARRY_SKILL: weapons[0].skill,
            treffer.SHIELD_VALUE: character.shield,
        }
        yield Stance(fighter, 0, f"RP{NBSP}{character.rp}", _written(values))
        return
    for number, weapon in enumerate(weapons):
        attack: dict[AnyField, object] = {field: fighter.inputs[field] for field in _TRAITS}
        attack[kw.SKILL] = weapon.skill
        if side.key == ATTACKER:
            known = weapon.kw is not None
            attack |= {treffer.KW_SOURCE: not known, treffer.DAMAGE: weapon.damage}
            attack |= {treffer.KW: weapon.kw} if known else {}
        elif weapon.kw is not None:
            continue
        yield Stance(fighter, number, weapon.name, _written(attack))


def is_taken(stance: Stance, reading: Reading) -> bool:
    fields = reading.calculator.by_name
    return all(
        fields[name] not in reading.errors
        and fields[name].kind.write(reading.inputs[fields[name]]) == text
        for name, text in stance.params.items()
    )


def take(state: State, side: Side, stance: Stance) -> None:
    """Nothing of the side's last fighter stays, not even what waits for the roles to swap."""
    own = {field.name for field in _fields_of(side, state)}
    waiting = {PRIVATE + f.name for f in state.calculator.fields if f.side and f.name not in own}
    for name in (*own, *waiting, *_ABOUT_THE_PAIR, *(PRIVATE + n for n in _ABOUT_THE_PAIR)):
        state.texts.pop(name, None)
    fields = state.calculator.by_name
    # A default stays out, so that it never conflicts with a lock.
    state.texts |= {n: text for n, text in stance.params.items() if text != fields[n].default_text}
    state.refusal = None


def mistakes_in(side: Side, state: State, wrong: Mapping[AnyField, object]) -> list[AnyField]:
    return [field for field in _fields_of(side, state) if field in wrong]


def filled_in(
    side: Side, reading: Reading, fighter: SavedFighter, held: int | None
) -> SavedFighter:
    """The fighter with the side's values. What the side does not know of him stays.

    `held` is the number of the weapon with which he was chosen for this side, if he was.
    """
    inputs = reading.inputs
    if side.system == "reka":
        fields = reading.calculator.by_name
        own = {f: fields[side.key + f.name] for f in sheets.REKA.fields if f is not sheets.NAME}
        return fighter.changed(_written({f: inputs[theirs] for f, theirs in own.items()}))
    weapons = fighter.character().weapons
    if side.key == DEFENDER:
        params = _written({sheets.RP: inputs[treffer.RP]})
        # The form hides these two until there is a parry, so their defaults say nothing.
        if treffer.SHIELD_VALUE in inputs:
            params |= _written({sheets.SHIELD_VALUE: inputs[treffer.SHIELD_VALUE]})
        if treffer.PARRY_SKILL in inputs:
            first = weapons[0] if weapons else Weapon("Waffe")
            params |= sheets.WEAPON_ROWS[0].texts(replace(first, skill=inputs[treffer.PARRY_SKILL]))
        return fighter.changed(params)
    known = side.key == ATTACKER and not inputs[treffer.KW_SOURCE]
    weapon = Weapon(
        "", inputs[kw.SKILL], inputs[treffer.DAMAGE], inputs[treffer.KW] if known else None
    )
    traits = {} if known else _written({field: inputs[field] for field in _TRAITS})
    dice_known = side.key == ATTACKER
    if held is None or held >= len(weapons):
        return fighter.changed(traits | _weapon_texts(_with_added(weapons, weapon, dice_known)))
    old = weapons[held]
    skill, damage = (
        old.skill if known else weapon.skill,
        weapon.damage if dice_known else old.damage,
    )
    new = Weapon(old.name, skill, damage, weapon.kw)
    return fighter.changed(traits | _weapon_texts((*weapons[:held], new, *weapons[held + 1 :])))


def _with_added(weapons: tuple[Weapon, ...], new: Weapon, dice_known: bool) -> tuple[Weapon, ...]:
    """A calculator does not name the weapon, so one is added unless he has the very same."""
    for weapon in weapons:
        same_value = weapon.kw == new.kw and (new.kw is not None or weapon.skill == new.skill)
        if same_value and (weapon.damage == new.damage or not dice_known):
            return weapons
    if len(weapons) == sheets.MOST_WEAPONS:
        raise DocumentError(f"Ein Kämpfer hat höchstens {sheets.MOST_WEAPONS} Waffen.")
    named = replace(new, name=f"Waffe {len(weapons) + 1}" if weapons else "Waffe")
    return (*weapons, named)


def _weapon_texts(weapons: tuple[Weapon, ...]) -> dict[str, str]:
    rows = zip(sheets.WEAPON_ROWS, weapons, strict=False)
    blank = dict.fromkeys(sheets.WEAPON_PARAMS, "")
    return blank | {name: text for row, each in rows for name, text in row.texts(each).items()}


def _fields_of(side: Side, state: State) -> tuple[AnyField, ...]:
    fields = state.calculator.fields
    if side.system == "taladas":
        return {ATTACKER: _ATTACKER, DEFENDER: _DEFENDER}.get(side.key, kw.FOUR_VALUES)
    title = state.calculator.by_name[side.key + "waffe"].side
    own = {side.key + field.name for field in sheets.FIGHTER.all}
    return tuple(field for field in fields if field.name in own or (title and field.side == title))


def _written(values: Mapping[AnyField, object]) -> dict[str, str]:
    return {field.name: field.kind.write(value) for field, value in values.items()}
