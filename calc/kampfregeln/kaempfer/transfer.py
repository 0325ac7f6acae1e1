"""Putting a saved fighter into one role of a calculator, and keeping that role up with him."""

from ..calculators.inputs.reader import Parsed
from ..storage.document import Document
from ..storage.schemas.base import HELD
from ..storage.values import row_ids
from ..ui.memory import CHOSEN
from ..ui.roles import Role, vacated
from ..ui.state import State
from .adapter import Stance
from .adapters import ADAPTERS
from .following import Chosen, follow
from .pick import Pick


def is_taken(stance: Stance, parsed: Parsed, *, in_any_state: bool = False) -> bool:
    fields = parsed.calculator.by_name
    return all(
        fields[name] not in parsed.errors
        and fields[name].kind.write(parsed.inputs[fields[name]]) == text
        for name, text in stance.params.items()
        if not (in_any_state and name in stance.state)
    )


def take(state: State, role: Role, stance: Stance) -> None:
    for name in vacated(state.calculator, role.key):
        state.texts.pop(name, None)
    fields = state.calculator.by_name
    # A default stays out, so that it never conflicts with a lock.
    state.texts |= {n: text for n, text in stance.params.items() if text != fields[n].default_text}
    state.refusal = None
    remember(state, role, stance)


def remember(state: State, role: Role, stance: Stance) -> None:
    """Note that the role's values are those of this fighter with this weapon."""
    weapon = row_ids(stance.fighter.values)[stance.number : stance.number + 1]
    pick = Pick(stance.fighter.id, {HELD.name: weapon[0]} if weapon else {})
    state.texts[CHOSEN + role.key] = Chosen(pick, _without_prefix(role, stance)).write()


def chosen_stance(state: State, role: Role, document: Document) -> Stance | None:
    """Return the role's fighter as he is saved now, with another weapon if his own is gone."""
    chosen = Chosen.read(state.texts.get(CHOSEN + role.key))
    fighter = chosen and document.fighter(chosen.pick.id)
    if not (chosen and fighter):
        return None
    ids, stances = row_ids(fighter.values), [*ADAPTERS[fighter.system].stances(role, fighter)]
    same = (s for s in stances if chosen.pick.changes.get(HELD.name) in ids[s.number :][:1])
    return next(same, stances[0] if stances else None)


def follow_chosen(state: State, role: Role, document: Document) -> None:
    chosen = Chosen.read(state.texts.get(CHOSEN + role.key))
    stance = chosen_stance(state, role, document)
    if chosen and stance:
        now, known = _without_prefix(role, stance), state.calculator.by_name
        fields = {n: known.get(role.key + n) or known[n] for n in {**chosen.given, **now}}
        follow(state.texts, fields, chosen.given, now)
        state.texts[CHOSEN + role.key] = chosen._replace(given=now).write()


def _without_prefix(role: Role, stance: Stance) -> dict[str, str]:
    """So that what is remembered still fits after the roles have been swapped."""
    return {name.removeprefix(role.key): text for name, text in stance.params.items()}
