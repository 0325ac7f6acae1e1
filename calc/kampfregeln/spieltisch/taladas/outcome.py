"""Draws the tray of a Taladas turn, in which the attack's outcome is entered, and applies it.

„Daneben“ and „Pariert“ end the attack at once. „Treffer“ leads to the keypad for the damage. Rolls
can be entered or made instead, and then decide the outcome.
"""

from dataclasses import replace

from ...calculators.results import outcome_box, verdict
from ...calculators.treffer import text
from ...calculators.treffer.controls import PercentileDie, roll_limits
from ...german import percent
from ...inputs.taladas.attack import PARRY_ROLL, ROLL
from ...inputs.taladas.kinds import DamageDice
from ...rules.table.taladas import Parry, Strike
from ...rules.taladas import Outcome
from ...rules.taladas.attack import W100
from ...storage.errors import DocumentError
from ...ui.buttons import MAIN, QUIET
from ...ui.controls import OptionalNumber, Toggle
from ...ui.dice import DIE, ROLL_ACTION
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.icons import icon
from ...ui.layout import grid
from .. import turn
from ..frame import buttons
from ..keypad import Keypad
from ..table import Action, Table, once
from . import text as taladas_text
from .plan import (
    CALLED,
    CATASTROPHE,
    DAMAGE_ROLL,
    DOUBLED,
    ENDING,
    LOSES_WEAPON,
    OWN_DAMAGE,
    Plan,
    form_of,
    plan_of,
)

_CALL_ACTION, _BACK_ACTION = "ausgang", "ausgang-zurueck"


class _RollInput(PercentileDie):
    """A die without its own button, since the tray has one for whichever roll is next."""

    def draw(self, form: Form) -> Child:
        return self.label_tag(form), self.text_input(form, "numeric", data_typed=True)


def render(table: Table, plan: Plan) -> Child:
    """Draw the tray's content: what to roll or what has happened, and the next thing to tap."""
    form, outcome = plan.form, plan.outcome
    answer = _answer(table, plan) if plan.valid else turn.mistakes(form)
    labels = {PARRY_ROLL: "1. Wurf", ROLL: "2. Wurf" if plan.strike.attack.parry else "Wurf"}
    rolls = [_RollInput(field, label=labels[field]).render(form) for field in plan.dice]
    links: list[Child] = [rolls]
    main: Child
    if not outcome:
        roll = turn.roll_button(table, "Würfeln", plan.dice[-1].name, class_=QUIET)
        links += roll, _call_button(table, Outcome.PATZER, class_=QUIET)
        main = _call_buttons(table, plan)
    else:
        back = table.context.button(_BACK_ACTION, "Zurück", class_=QUIET)
        links += _outcome_controls(table, plan), back
        main = _consequences(table, plan, outcome)
    return (
        tag("div", answer, class_="kr-result"),
        tag("div", links, class_="kr-spieltisch__dice"),
        main,
    )


def _answer(table: Table, plan: Plan) -> Child:
    """Draw what to roll, or what has been called or rolled so far."""
    strike, outcome = plan.strike, plan.outcome
    attack = strike.attack
    if not outcome and not (attack.parry and plan.rolls[1]):
        scene = taladas_text.attack_details(strike) + ", Nahkampf" * (attack.distance is None)
        chance = tag("b", percent(attack.odds.hit)), f" Treffer · {scene}"
        return verdict(roll_limits(*(tag("b", n) for n in text.limits(attack))), chance)
    sentence = text.outcome(attack, strike.wielded.damage, *plan.rolls)
    if outcome and outcome.succeeds and plan.damage is not None:
        sentence = taladas_text.damage_preview(strike, outcome, plan.damage)
    elif outcome and not sentence:
        sentence = taladas_text.called(strike, outcome)
    table.context.spoken = table.context.spoken or sentence
    if not outcome:
        return outcome_box("plain", None, sentence)
    tone = turn.tone(table, strike.defender, attacker_gains=outcome.succeeds)
    return outcome_box(tone, tag("strong", text.OUTCOME_NAMES[outcome]), sentence)


def _call_button(table: Table, outcome: Outcome, **extra: str | bool) -> Html:
    label = text.OUTCOME_NAMES[outcome]
    return table.once_button(_CALL_ACTION, label, detail=outcome.value, **extra)


def _call_buttons(table: Table, plan: Plan) -> Html:
    """Draw the three outcomes that players call. Each keeps its place, to be hit without a look."""
    return tag(
        "div",
        _call_button(table, Outcome.MISS),
        _call_button(table, Outcome.PARRIED, disabled=not _parried(plan.strike)),
        _call_button(table, Outcome.HIT, class_=MAIN),
        class_="kr-spieltisch__rulings",
    )


def _parried(strike: Strike) -> Strike | None:
    """Return the attack with the chosen parry, or else with the defender's best, if he has any."""
    if strike.parry is not Parry.NONE:
        return strike
    possible = (
        each for each in (Parry.WEAPON, Parry.SHIELD) if not strike.defender.objection_to(each)
    )
    strikes = [replace(strike, parry=parry) for parry in possible]
    return max(strikes, key=lambda each: each.attack.parry_value or 0, default=None)


def _outcome_controls(table: Table, plan: Plan) -> Child:
    """Draw the switch for a called 1 or 100, and the button that rolls a hit's damage."""
    called, dice, outcome = plan.form.inputs[CALLED], plan.strike.wielded.damage, plan.outcome
    switch = called and {Outcome.HIT: DOUBLED, Outcome.PATZER: CATASTROPHE}.get(called)
    roll = None
    if outcome and outcome.succeeds and dice and dice.groups:
        label = DamageDice().show(dice)
        roll = table.context.button(
            ROLL_ACTION,
            icon("die"),
            label,
            argument=DAMAGE_ROLL.name,
            aria_label=f"{label} würfeln",
            class_=QUIET,
            disabled=plan.damage is not None,
        )
    return Toggle(switch).render(plan.form) if switch else None, roll


def _consequences(table: Table, plan: Plan, outcome: Outcome) -> Child:
    """Draw the inputs for what the outcome does, and the buttons that apply it.

    No button is ever disabled, so that a tap right after typing need not wait for a redraw.
    """
    apply = turn.apply_button(table, data_submit=True)
    if outcome.succeeds:
        out = turn.apply_and_out_button(table, plan.strike.defender)
        return grid(plan.form, Keypad(DAMAGE_ROLL)), buttons(out, apply)
    if outcome is Outcome.CATASTROPHE:
        return grid(plan.form, OptionalNumber(OWN_DAMAGE), Toggle(LOSES_WEAPON)), buttons(apply)
    return buttons(apply)


def _plan(table: Table) -> Plan | None:
    return plan_of(table, form_of(table)) if table.fight.current else None


@once
def _call(table: Table, outcome: str) -> None:
    """Take the outcome that the players have called. One that needs nothing more is applied."""
    plan = _plan(table)
    if not plan:
        return
    if outcome not in (Outcome.MISS, Outcome.PARRIED):
        table.texts[CALLED.name] = outcome
    elif plan.valid:
        strike = _parried(plan.strike) if outcome == Outcome.PARRIED else plan.strike
        if strike:
            _conclude(table, Plan(plan.form, strike), Outcome(outcome), rolled=False)


def _back(table: Table, _: str) -> None:
    """Drop the outcome with its dice, and leave the attack as it was planned."""
    for field in ENDING:
        table.texts.pop(field.name, None)


def _roll(table: Table, name: str) -> None:
    """Roll the die with this name if it is the next one missing.

    A second tap that was on its way thus leaves the first roll standing.
    """
    if not (plan := _plan(table)):
        return
    dice, outcome = plan.strike.wielded.damage, plan.outcome
    if not outcome and name == plan.dice[-1].name:
        table.texts[name] = str(DIE.choice(W100))
    elif outcome and outcome.succeeds and dice and name == DAMAGE_ROLL.name and plan.damage is None:
        table.texts[name] = str(dice.rolled(lambda sides: DIE.randint(1, sides)))


@once
def _apply(table: Table, choice: str) -> None:
    """Carry out the attack as entered. `choice` may also put the defender out."""
    plan = _plan(table)
    if not (plan and plan.valid and plan.outcome):
        return
    if plan.outcome.succeeds and plan.damage is None and choice != turn.AND_OUT:
        raise DocumentError("Trag erst den Schaden ein.")
    _conclude(table, plan, plan.outcome, rolled=any(plan.rolls), falls=choice == turn.AND_OUT)


def _conclude(
    table: Table, plan: Plan, outcome: Outcome, *, rolled: bool, falls: bool = False
) -> None:
    """End the attack in this outcome. The log has the dice if it was `rolled`."""
    strike, inputs = plan.strike, plan.form.inputs
    fight = strike.ended_in(
        outcome,
        plan.damage or 0,
        loses_weapon=inputs[LOSES_WEAPON],
        own_damage=inputs[OWN_DAMAGE] or 0,
    )
    line = taladas_text.log_line(strike, fight, outcome, *(plan.rolls if rolled else (None, None)))
    turn.conclude(table, fight, line, strike.defender if falls else None)


ACTIONS: dict[str, Action] = {
    _CALL_ACTION: _call,
    _BACK_ACTION: _back,
    ROLL_ACTION: _roll,
    turn.APPLY_ACTION: _apply,
}
