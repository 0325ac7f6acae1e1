"""Putting a saved fighter into one role of a calculator, and keeping that role up with him."""

from ..inputs.reader import ParsedInputs
from ..storage.document import Document
from ..storage.schemas.base import HELD
from ..storage.values import row_ids
from ..ui.memory import FILLED_FROM
from ..ui.roles import Role, entries_ending_with
from ..ui.state import FormState
from .following import FilledFrom, follow
from .picker import ArmedFighter
from .reference import FighterRef
from .systems import FIGHTER_VIEWS


def is_taken(armed: ArmedFighter, parsed: ParsedInputs, *, in_any_state: bool = False) -> bool:
    fields = parsed.calculator.by_name
    return all(
        fields[name] not in parsed.errors
        and fields[name].kind.write(parsed.inputs[fields[name]]) == text
        for name, text in armed.params.items()
        if not (in_any_state and name in armed.state)
    )


def take(state: FormState, role: Role, armed: ArmedFighter) -> None:
    for name in entries_ending_with(state.calculator, role.key):
        state.texts.pop(name, None)
    fields = state.calculator.by_name
    # A default stays out, so that it never conflicts with a lock.
    state.texts |= {n: text for n, text in armed.params.items() if text != fields[n].default_text}
    state.refusal = None
    remember(state, role, armed)


def remember(state: FormState, role: Role, armed: ArmedFighter) -> None:
    """Note that the role's values are those of this fighter with this weapon."""
    weapon = row_ids(armed.fighter.values)[armed.number : armed.number + 1]
    ref = FighterRef(armed.fighter.id, {HELD.name: weapon[0]} if weapon else {})
    state.texts[FILLED_FROM + role.key] = FilledFrom(ref, _without_prefix(role, armed)).write()


def chosen_fighter(state: FormState, role: Role, document: Document) -> ArmedFighter | None:
    """Return the role's fighter as he is saved now, with another weapon if his own is gone."""
    chosen = FilledFrom.read(state.texts.get(FILLED_FROM + role.key))
    fighter = chosen and document.fighter(chosen.ref.id)
    if not (chosen and fighter):
        return None
    ids, armed_fighters = (
        row_ids(fighter.values),
        [*FIGHTER_VIEWS[fighter.system].armed_fighters(role, fighter)],
    )
    same = (s for s in armed_fighters if chosen.ref.changes.get(HELD.name) in ids[s.number :][:1])
    return next(same, armed_fighters[0] if armed_fighters else None)


def follow_chosen(state: FormState, role: Role, document: Document) -> None:
    chosen = FilledFrom.read(state.texts.get(FILLED_FROM + role.key))
    armed = chosen_fighter(state, role, document)
    if chosen and armed:
        now, known = _without_prefix(role, armed), state.calculator.by_name
        fields = {n: known.get(role.key + n) or known[n] for n in {**chosen.given, **now}}
        follow(state.texts, fields, chosen.given, now)
        state.texts[FILLED_FROM + role.key] = chosen._replace(given=now).write()


def _without_prefix(role: Role, armed: ArmedFighter) -> dict[str, str]:
    """So that what is remembered still fits after the roles have been swapped."""
    return {name.removeprefix(role.key): text for name, text in armed.params.items()}
