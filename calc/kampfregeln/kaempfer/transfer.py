"""Puts a saved fighter into one role of a calculator, and keeps that role up to date with him."""

from collections.abc import Iterable

from ..inputs.fields import AnyField, as_params
from ..inputs.reader import ParsedInputs
from ..storage.document import Document
from ..storage.entries import SavedFighter
from ..storage.schemas.base import WEAPON_IN_HAND
from ..storage.values import row_ids
from ..ui.memory import FILLED_FROM
from ..ui.roles import Role, entries_cleared_by_new_fighter
from ..ui.state import FormState
from .following import FilledFrom, follow
from .noted import NotedConditions
from .picker import ArmedFighter
from .reference import FighterRef
from .systems import FIGHTER_VIEWS


def is_in_form(armed: ArmedFighter, parsed: ParsedInputs) -> bool:
    """Tell whether the form holds this fighter's values."""
    fields = parsed.calculator.by_name
    return all(
        fields[name] not in parsed.errors
        and fields[name].kind.write(parsed.inputs[fields[name]]) == text
        for name, text in armed.params.items()
    )


def take(state: FormState, role: Role, armed: ArmedFighter, kept: Iterable[AnyField] = ()) -> None:
    """Fill the role with this fighter, and drop all that belonged to the one before but `kept`."""
    cleared = {*entries_cleared_by_new_fighter(state.calculator, role.key)}
    for name in cleared - {field.name for field in kept}:
        state.texts.pop(name, None)
    fields = state.calculator.by_name
    # Leave defaults out, so that they never conflict with a field that the rules have locked.
    state.texts |= {n: text for n, text in armed.params.items() if text != fields[n].default_text}
    state.refusal = None
    remember(state, role, armed)


def remember(state: FormState, role: Role, armed: ArmedFighter) -> None:
    """Note that the role's values are those of this fighter with this weapon."""
    weapon = row_ids(armed.fighter.values)[armed.number : armed.number + 1]
    ref = FighterRef(armed.fighter.id, {WEAPON_IN_HAND.name: weapon[0]} if weapon else {})
    state.texts[FILLED_FROM + role.key] = FilledFrom(ref, _without_prefix(role, armed)).write()


def chosen_fighter(state: FormState, role: Role, document: Document) -> ArmedFighter | None:
    """Return the role's fighter as he is saved and noted now.

    He has another weapon if the one he was chosen with is gone.
    """
    filled_from = FilledFrom.read(state.texts.get(FILLED_FROM + role.key))
    fighter = filled_from and document.fighter(filled_from.ref.id)
    if not (filled_from and fighter):
        return None
    fighter = NotedConditions(state.texts).applied_to(fighter)
    ids, weapon_id = row_ids(fighter.values), filled_from.ref.changes.get(WEAPON_IN_HAND.name)
    armed_fighters = [*FIGHTER_VIEWS[fighter.system].armed_fighters(role, fighter)]
    same = (armed for armed in armed_fighters if weapon_id in ids[armed.number :][:1])
    return next(same, armed_fighters[0] if armed_fighters else None)


def follow_chosen(state: FormState, role: Role, document: Document) -> None:
    """Put the present values of the role's fighter into the fields that were not typed over."""
    filled_from = FilledFrom.read(state.texts.get(FILLED_FROM + role.key))
    armed = chosen_fighter(state, role, document)
    if filled_from and armed:
        now, known = _without_prefix(role, armed), state.calculator.by_name
        fields = {n: known.get(role.key + n) or known[n] for n in {**filled_from.given, **now}}
        follow(state.texts, fields, filled_from.given, now)
        state.texts[FILLED_FROM + role.key] = filled_from._replace(given=now).write()


def note_condition(state: FormState, role: Role, armed: ArmedFighter, saved: SavedFighter) -> None:
    """Note the condition that the form gives the role's fighter, who is `saved` in another one."""
    parsed = state.read()
    condition = FIGHTER_VIEWS[saved.system].condition_in(role, parsed, armed)
    if condition:
        NotedConditions(state.texts).note(saved, armed.fighter.with_params(as_params(condition)))


def _without_prefix(role: Role, armed: ArmedFighter) -> dict[str, str]:
    """Return the fighter's parameters without the role's prefix, so they still fit after a swap."""
    return {name.removeprefix(role.key): text for name, text in armed.params.items()}
