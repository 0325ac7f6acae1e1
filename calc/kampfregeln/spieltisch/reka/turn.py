"""Draws and carries out a ReKa turn: an attack, or else running, reloading or taking Anlauf.

An attack is entered as target, defence and dice, and changes the fight only when it is applied.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...calculators.results import outcome_box, working
from ...calculators.schlagabtausch.controls import Defences
from ...calculators.schlagabtausch.dice import SignedDie, rolled_for
from ...calculators.schlagabtausch.text import break_label
from ...german import counted, number, percent, quoted
from ...inputs.errors import InputError, OtherDieError
from ...inputs.fields import AnyField, Inputs
from ...inputs.readings import WUERFEL
from ...inputs.reka.attack import (
    A_MODIFIER,
    A_ROLL,
    B_MODIFIER,
    B_ROLL,
    DEFENCE,
    FIGHT,
    THROWN,
    attack_locks,
    circumstances_of,
    objections_to_rolls,
)
from ...inputs.reka.fighter import gear, stat_line, weapon_name
from ...inputs.schema import Lock, Schema
from ...rules.reka import Exchange, Outcome, Result, Severity
from ...rules.reka.exchange import safer_defence
from ...rules.table import reka
from ...ui.buttons import MAIN, QUIET
from ...ui.controls import FormPart, Select, Stepper, Toggle, plain_control
from ...ui.dice import ROLL_ACTION
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.layout import Fold, fold, grid
from ...ui.places import badge, rule_link
from .. import turn
from ..frame import buttons, tray
from ..table import Action, Table, once
from . import text

_BREAK = "zerbrechen"
_RUN_ACTION, _RELOAD_ACTION, _RUN_UP_ACTION = "rennen", "nachladen", "anlauf"
_DRAW_ACTION = "waffe-wechseln"


class _TurnSchema(Schema):
    """The fields of the current combatant's attack. A running target rolls no die."""

    name = system = "reka"
    fields = (
        *(turn.TARGET, DEFENCE, THROWN, A_MODIFIER, B_MODIFIER, FIGHT.advantage),
        *FIGHT.further,
        *(A_ROLL, B_ROLL, WUERFEL),
    )

    def __init__(self, table: Table) -> None:
        self.weapon, self.target = table.fight.actor.fighter.weapon, turn.chosen_target(table)

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        return attack_locks(self.weapon, inputs)

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        return objections_to_rolls(inputs)

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        if self.target and self.target.running:
            yield B_ROLL


@dataclass(frozen=True)
class _TableDefences(Defences):
    """The choice of defence for an attack in the fight, with the attack's value as its caption."""

    strike: reka.Strike | None = None

    def exchange(self, form: Form) -> Exchange:
        assert self.strike
        return self.strike.exchange

    def caption(self, form: Form) -> Child:
        assert self.strike
        attack = number(self.strike.exchange.attack.total)
        return "Verteidigung gegen ", tag("b", attack, class_="kr-result kr-spieltisch__value")

    def radio_group(self, form: Form, chips: list[Html], beside: Child = None) -> Child:
        return super().radio_group(form, chips, _throw_switch(form))


def _throw_switch(form: Form) -> Child:
    """Draw the switch for throwing, if the weapon allows it."""
    return None if THROWN in form.parsed.locked else Toggle(THROWN, label="Werfen").render(form)


class _Die(SignedDie):
    """A die with a text input in place of its roll button, since the tray's button rolls it.

    Its label is the name of who rolls it.
    """

    def draw(self, form: Form) -> Child:
        return tag("div", super().draw(form), class_="kr-spieltisch__die")

    def caption(self, form: Form) -> Child:
        return tag("span", "Wurf von ", class_="kr-spoken"), self.label

    def radio_group(self, form: Form, chips: list[Html], beside: Child = None) -> Child:
        label = f"Wurf von {self.label} eintragen"
        typed = self.text_input(form, "numeric", aria_label=label, data_typed=True)
        advice = None
        if isinstance(form.parsed.errors.get(self.field), OtherDieError):
            hint = f"{quoted(form.text(self.field))} zählt nicht. Trag nur eine Augenzahl ein."
            advice = tag("p", hint, class_="kr-message", role="status")
        return super().radio_group(form, chips, typed), advice


def _form_and_strike(table: Table) -> tuple[Form, reka.Strike | None]:
    """Return the turn's form and the attack entered so far, which is None without a target.

    Until a defence is chosen, the safer one counts.
    """
    schema = _TurnSchema(table)
    form = turn.form_of(table, schema)
    inputs = form.inputs
    if not inputs[turn.TARGET]:
        return form, None
    # The fight decides whether weapons are relative, and the device has the readings.
    circumstances = circumstances_of(inputs)._replace(
        advantage=inputs[FIGHT.advantage], readings=table.context.readings
    )
    strike = reka.Strike(table.fight, inputs[turn.TARGET], inputs[DEFENCE], circumstances)
    if DEFENCE.name in table.texts or strike.defender.running:
        return form, strike
    safer = safer_defence(strike.exchange)
    return turn.form_of(table, schema, {DEFENCE.name: safer.value}), replace(strike, defence=safer)


def render(table: Table) -> Child:
    """Draw the current combatant's turn."""
    actor: reka.Combatant = table.fight.actor
    other_actions = turn.instead_of_attacking(
        table, _weapon_control(table, actor), _movement_buttons(table, actor)
    )
    if objection := actor.objection_to_attack:
        reload = table.once_button(_RELOAD_ACTION, "Nachladen", class_=MAIN)
        return other_actions, tag("p", str(objection), " Das dauert eine Runde."), buttons(reload)
    form, strike = _form_and_strike(table)
    target = turn.target_control(table)
    if not strike:
        return other_actions, grid(form, target)
    dice = (
        _Die(A_ROLL, label=actor.name),
        _Die(B_ROLL, label=strike.defender.name),
    )
    modifiers: list[FormPart] = [
        Stepper(A_MODIFIER, label=f"Für {actor.name}", wide=True),
        Stepper(B_MODIFIER, label=f"Für {strike.defender.name}", wide=True),
        *map(plain_control, FIGHT.further),
    ]
    if table.fight.options.relative_weapons:
        modifiers.append(Select(FIGHT.advantage, wide=True))
    result = strike.result(form.inputs[A_ROLL], form.inputs[B_ROLL]) if form.answerable else None
    running = strike.defender.running
    return (
        other_actions,
        grid(form, target, *([] if running else [_TableDefences(DEFENCE, strike)])),
        (_throw_switch(form), _runner_notice(form, strike)) if running else None,
        grid(form, *(die for die in dice if die.field not in form.parsed.unused)),
        tray(
            table,
            _tray_with_outcome(table, form, strike, result)
            if result
            else _tray_before_outcome(table, form, strike),
        ),
        tag(
            "div",
            grid(form, Fold("Modifikatoren der SL", *modifiers)),
            fold("So wird gerechnet", _working(form, strike, result)),
        ),
    )


def _weapon_control(table: Table, actor: reka.Combatant) -> Html:
    """Draw the weapon in hand, as a list to change it if the combatant has others.

    The list takes no more room than the one weapon would.
    """
    held = weapon_name(actor.fighter)
    if not actor.gear.spare:
        return turn.weapon_button(table, held)
    options = [
        tag("option", _spare_weapon(table, actor, index), value=table.once_argument(str(index)))
        for index in actor.gear.spare
    ]
    own = tag("option", held, value="", selected=True)
    return tag("select", own, options, data_action=_DRAW_ACTION, aria_label="Waffe wechseln")


def _spare_weapon(table: Table, actor: reka.Combatant, index: int) -> str:
    """Name a spare weapon with the values that the combatant would have with it."""
    fighter = actor.drawing(index).effective_fighter(table.fight.options)
    values = stat_line(fighter.under(table.context.readings), "of", "df")
    return f"{weapon_name(fighter)} ({values})"


def _movement_buttons(table: Table, actor: reka.Combatant) -> Iterator[Child]:
    """Yield the buttons for taking Anlauf, if the combatant can, and for running."""
    if not actor.objection_to_charging:
        yield table.once_button(
            _RUN_UP_ACTION, f"Anlauf ({actor.charge})" if actor.charge else "Anlauf", class_=QUIET
        )
    label = tag("span", "Rennen"), tag("small", " ", _running_steps(table))
    yield table.once_button(_RUN_ACTION, label, class_=f"{QUIET} kr-button--two-lines")


def _running_steps(table: Table) -> str:
    """Say how far the current combatant can run."""
    steps = table.fight.actor.effective_fighter(table.fight.options).running_steps
    return counted(steps, "Schritt", "Schritte")


def _runner_notice(form: Form, strike: reka.Strike) -> Child:
    """Draw the odds against a running target, in place of the choice of defence."""
    exchange, odds = strike.exchange, strike.exchange.odds
    figures = (
        f"Angriff {number(exchange.attack.total)} gegen {number(exchange.guard.total)}: "
        f"{percent(odds.chance(Outcome.HIT))} Treffer, {percent(odds.wound())} Wunde"
    )
    note = text.RUNNER_NOTE
    reading = badge(note.standing), " ", note.text, " ", rule_link(note.rule, form.placement.root)
    shown = tag("p", tag("b", figures), class_="kr-result") if form.answerable else None
    return tag("div", shown, tag("p", reading), class_="kr-notice")


def _working(form: Form, strike: reka.Strike, result: Result | None) -> Child:
    if not form.answerable:
        return None
    sums, notes = text.explanation(strike, result)
    return tag("div", working(sums, notes, form.placement.root), class_="kr-result")


def _missing_dice(form: Form) -> list[AnyField]:
    """List the dice that still have to be rolled."""
    return [f for f in (A_ROLL, B_ROLL) if not form.inputs[f] and f not in form.parsed.unused]


def _tray_before_outcome(table: Table, form: Form, strike: reka.Strike) -> Child:
    """Draw the tray before the outcome is known: the roll button, or what is wrong."""
    if not form.answerable:
        return turn.mistakes(form)
    first, *second = _missing_dice(form)
    who = strike.attacker if first is A_ROLL else strike.defender
    return buttons(
        turn.roll_button(table, "Beide würfeln" if second else f"Für {who.name} würfeln")
    )


def _tray_with_outcome(table: Table, form: Form, strike: reka.Strike, result: Result) -> Child:
    """Draw the tray with the outcome, and the buttons that apply it."""
    rolls = form.inputs[A_ROLL], form.inputs[B_ROLL]
    title, sentence = (
        text.title(strike, result, rolls[0]),
        text.outcome(strike, result, *rolls),
    )
    table.context.spoken = table.context.spoken or f"{title}. {sentence}"
    label = "Übernehmen"
    other: Child = None
    if breaking := break_label(result):
        label = "Schaden austeilen" if result.may_break_shield else "Nur abwehren"
        other = table.once_button(turn.APPLY_ACTION, breaking, detail=_BREAK, class_=MAIN)
    elif result.severity is Severity.WOUND:
        other = turn.apply_and_out_button(table, text.victim(strike, result))
    tone = turn.tone(table, strike.defender, attacker_gains=result.outcome is Outcome.HIT)
    deals_damage = result.outcome in (Outcome.HIT, Outcome.COUNTER)
    box = outcome_box(tone if deals_damage else "plain", tag("strong", title), sentence)
    return (
        tag("div", box, class_="kr-result"),
        buttons(other, turn.apply_button(table, label, data_submit=True)),
    )


def _roll(table: Table, name: str) -> None:
    """Roll the editor's die with this name, or without a name the attack's missing dice."""
    if name:
        form = table.context.form(table.editor_schema)
        fields = [field for field in form.state.calculator.fields if field.name == name]
    elif table.fight.current:
        form = turn.form_of(table, _TurnSchema(table))
        fields = _missing_dice(form)
    else:
        return
    for field in fields:
        table.texts[field.name] = rolled_for(form.parsed, field, form.text(field))


@once
def _apply(table: Table, choice: str) -> None:
    """Carry out the attack as entered. `choice` may break a shield or shaft, or fell the victim."""
    form, strike = _form_and_strike(table)
    rolls = form.inputs[A_ROLL], form.inputs[B_ROLL]
    result = strike.result(*rolls) if strike and form.answerable else None
    if strike and result:
        fight = strike.carried_out(*rolls, breaks=choice == _BREAK)
        line = text.log_line(strike, result, rolls[0], breaks=choice == _BREAK)
        turn.conclude(
            table, fight, line, text.victim(strike, result) if choice == turn.AND_OUT else None
        )


@once
def _run(table: Table, _: str) -> None:
    """Have the current combatant spend his turn running (R5)."""
    name, steps = table.fight.actor.name, _running_steps(table)
    line = f"{name} rennt bis zu {steps} und kann sich in dieser Runde nicht verteidigen."
    turn.conclude(table, reka.run(table.fight), line)


@once
def _draw_weapon(table: Table, index: str) -> None:
    """Change to the weapon with this index, which does not end the turn."""
    fight, name = reka.draw(table.fight, int(index)), table.fight.actor.name
    table.step(fight, f"{name} wechselt die Waffe: {gear(fight.actor.fighter)}.")


@once
def _reload(table: Table, _: str) -> None:
    turn.conclude(table, reka.reload(table.fight), f"{table.fight.actor.name} lädt nach.")


@once
def _take_run_up(table: Table, _: str) -> None:
    actor: reka.Combatant = table.fight.actor
    line = f"{actor.name} nimmt Anlauf ({counted(actor.charge + 1, 'Runde', 'Runden')})."
    turn.conclude(table, reka.take_run_up(table.fight), line)


ACTIONS: dict[str, Action] = {
    ROLL_ACTION: _roll,
    turn.APPLY_ACTION: _apply,
    _DRAW_ACTION: _draw_weapon,
    _RUN_ACTION: _run,
    _RELOAD_ACTION: _reload,
    _RUN_UP_ACTION: _take_run_up,
}
