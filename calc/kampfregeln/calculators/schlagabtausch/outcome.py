"""Draws what the dice of an exchange decided, and carries out what may follow from it.

Dice belong to the attack that they were rolled for. They end as soon as anything about the fighters
changes, or they would be judged a second time. One tap brings them back, for a mere correction.
"""

from collections.abc import Callable

from ...german import listed
from ...inputs.fields import as_params
from ...inputs.reka.attack import A_ROLL, B_ROLL, A, B, exchange_of
from ...rules.reka import Outcome
from ...rules.reka.equipment import BARE_HANDS
from ...ui.buttons import MAIN, QUIET, action_button
from ...ui.dice import ROLL_ACTION
from ...ui.form import Form, Placement
from ...ui.html import Child, tag
from ...ui.icons import icon
from ...ui.memory import FLASH, Memory, remembered_json, remembered_text
from ...ui.roles import ENDED_ROLLS
from ...ui.state import FormState
from ...ui.undo import UndoHistory, undo_button
from ..results import Results, outcome_box
from .calculator import ExchangeAnswer
from .text import break_label

ROLLS = (A_ROLL, B_ROLL)
_CLEAR_ACTION, _RESTORE_ACTION = "wuerfe-loeschen", "wuerfe-zurueck"
_BREAK_ACTION, _MEND_ACTION = "zerbrechen", "nicht-zerbrechen"
_TONES = {Outcome.HIT: "good", Outcome.COUNTER: "bad"}


class _OutcomeMemory(Memory):
    """What the form remembers of the last attack."""

    # The texts of its dice, by their fields' names.
    ended = remembered_json(ENDED_ROLLS, dict[str, str])
    # The sentence about what has just been broken.
    broken = remembered_text(FLASH + "zerbrochen")


def render(form: Form, results: Results[ExchangeAnswer]) -> Child:
    """Draw the outcome with its buttons, or the buttons that lead to one."""
    answer, figure = results.answer, results.figure
    roll = action_button(form, ROLL_ACTION, icon("die"), "Beide würfeln")
    if not answer.result:
        if not form.placement.standalone:
            return None
        return _broken_notice(form), tag("div", roll, _restore_button(form), class_="kr-pair")
    label = break_label(answer.result) if form.placement.standalone else ""
    return outcome_box(
        _TONES.get(answer.result.outcome, "plain"),
        tag(
            "strong",
            (figure("ausgang", "span"), ": ", figure("a-ergebnis", "span")),
            (" gegen ", figure("b-ergebnis", "span")),
        ),
        answer.outcome,
        action_button(form, _BREAK_ACTION, label, class_=MAIN) if label else None,
        results.labelled("schaden", "folge"),
        tag("div", roll, action_button(form, _CLEAR_ACTION, "Würfe löschen"), class_="kr-pair"),
    )


def _broken_notice(form: Form) -> Child:
    if not (sentence := _OutcomeMemory(form.state.texts).broken):
        return None
    line = tag("div", tag("p", sentence), undo_button(form, _MEND_ACTION), class_="kr-heading")
    return tag("div", line, class_="kr-outcome", role="status")


def _restorable(state: FormState) -> dict[str, str]:
    """Return those of the last attack's dice that have not been entered anew."""
    ended = _OutcomeMemory(state.texts).ended or {}
    return {name: text for name, text in ended.items() if not state.texts.get(name)}


def _restore_button(form: Form) -> Child:
    faces = [*_restorable(form.state).values()]
    label = f"{'Würfe' if faces[1:] else 'Anderen Wurf'} behalten: {listed(faces)}"
    return action_button(form, _RESTORE_ACTION, label, class_=QUIET) if faces else None


def _restore_rolls(state: FormState) -> None:
    """Enter the last attack's dice again, where no new one has been entered."""
    state.texts |= _restorable(state)


def end_decided_rolls(state: FormState, placement: Placement) -> None:
    """Clear both dice if both have fallen.

    An embedded example keeps them, as it is there to vary one thing at a time.
    """
    inputs = state.read().inputs
    if placement.standalone and all(inputs[roll] for roll in ROLLS):
        _OutcomeMemory(state.texts).ended = {roll.name: state.text(roll) for roll in ROLLS}
        state.forget(*ROLLS)


def _break_gear(state: FormState) -> None:
    """Ruin the defender's shield or cut the attacker's shaft, if the dice allow it (R11, R12)."""
    state.suggest()
    inputs = state.read().inputs
    # The next event may make another defence the safer one.
    state.suggested = {}
    exchange, a_roll, b_roll = exchange_of(inputs), inputs[A_ROLL], inputs[B_ROLL]
    result = exchange.resolve(a_roll, b_roll) if a_roll and b_roll else None
    if result and result.may_break_shield:
        who, before = B, exchange.defender
        after, news = before.holding(before.weapon, None), "Der Schild ist zerstört."
    elif result and result.may_cut_shaft:
        who, before = A, exchange.attacker
        after, news = before.holding(BARE_HANDS, before.shield), "Der Schaft ist durchgeschlagen."
    else:
        return
    was = who.values(before)
    changed = {field: value for field, value in who.values(after).items() if value != was[field]}
    kept = {field.name: state.text(field) for field in (*changed, *ROLLS)}
    UndoHistory(state.texts).record_entries(_MEND_ACTION, kept)
    state.forget(*ROLLS)
    state.texts |= as_params(changed)
    memory = _OutcomeMemory(state.texts)
    memory.ended, memory.broken = None, f"{news} Niemand nimmt Schaden."


def _mend_gear(state: FormState) -> None:
    """Take the last break back, with its dice."""
    UndoHistory(state.texts).restore_entries(_MEND_ACTION, ())


ACTIONS: dict[str, Callable[[FormState], None]] = {
    _CLEAR_ACTION: lambda state: state.forget(*ROLLS),
    _RESTORE_ACTION: _restore_rolls,
    _BREAK_ACTION: _break_gear,
    _MEND_ACTION: _mend_gear,
}
