"""A ReKa turn: target, defence, dice, done. Or running, reloading and Anlauf."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....calculators.german import counted, number, percent
from ....calculators.inputs.errors import InputError
from ....calculators.inputs.fields import AnyField, Inputs
from ....calculators.inputs.schema import Lock, Schema
from ....calculators.readings import WUERFEL
from ....calculators.reka.schlagabtausch_fields import (
    A_MODIFIER,
    A_ROLL,
    B_MODIFIER,
    B_ROLL,
    DEFENCE,
    THROWN,
    WEAPON_RULE,
    attack_locks,
    objections_to_rolls,
)
from ....rules.reka import Exchange, Outcome, Result, Roll, Severity
from ....rules.reka.die import roll_die
from ....rules.table import reka
from ...kit.controls import MAIN, QUIET, Part, Select, Stepper, Toggle
from ...kit.dice import ROLL_ACTION
from ...kit.form import Form
from ...kit.html import Child, Html, tag
from ...kit.layout import Fold, fold, grid
from ...kit.results import outcome_box, working
from ...places import badge, rule_link
from ...spieltisch import turn
from ...spieltisch.frame import buttons, tray
from ...spieltisch.table import Action, Table, once
from ..defences import Defences
from ..die import SignedDie, throw_face
from . import text as reka_text

_BREAK = "zerbrechen"
_RUN_ACTION, _RELOAD_ACTION, _RUN_UP_ACTION = "rennen", "nachladen", "anlauf"
_TONES = {Outcome.HIT: "good", Outcome.COUNTER: "bad"}


class _TurnSchema(Schema):
    name = system = "reka"
    fields = (
        *(turn.TARGET, DEFENCE, THROWN, A_MODIFIER, B_MODIFIER, WEAPON_RULE.advantage),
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
    strike: reka.Strike | None = None

    def exchange(self, form: Form) -> Exchange:
        assert self.strike
        return self.strike.exchange

    def caption(self, form: Form) -> Child:
        assert self.strike
        attack = number(self.strike.exchange.attack.total)
        return "Verteidigung gegen Angriff ", tag(
            "b", attack, class_="kr-result kr-spieltisch__value"
        )


class _Die(SignedDie):
    """The tray's button rolls whatever is missing, which saves each die the room for its own."""

    def radio_group(self, form: Form, chips: list[Html], beside: Child = None) -> Child:
        return super().radio_group(form, chips)


def _plan(table: Table) -> tuple[Form, reka.Strike | None]:
    form = turn.form_of(table, _TurnSchema(table))
    inputs = form.inputs
    if not inputs[turn.TARGET]:
        return form, None
    return form, reka.Strike(
        table.fight,
        inputs[turn.TARGET],
        inputs[DEFENCE],
        inputs[THROWN],
        inputs[A_MODIFIER],
        inputs[B_MODIFIER],
        inputs[WEAPON_RULE.advantage],
        table.desk.readings,
    )


def render(table: Table) -> Child:
    actor: reka.Combatant = table.fight.actor
    others = turn.instead_of_attacking(table, actor.fighter.weapon.name, _movements(table, actor))
    if objection := actor.objection_to_attack:
        reload = table.once_button(_RELOAD_ACTION, "Nachladen", class_=MAIN)
        return others, tag("p", str(objection), " Das dauert eine Runde."), buttons(reload)
    form, strike = _plan(table)
    aiming: list[Part] = [turn.target_control(table)]
    if THROWN not in form.parsed.locked:
        aiming.append(Toggle(THROWN, label=f"{actor.fighter.weapon.name} werfen", wide=True))
    if not strike:
        return others, grid(form, *aiming)
    dice = (
        _Die(A_ROLL, label=f"Wurf von {actor.name}"),
        _Die(B_ROLL, label=f"Wurf von {strike.defender.name}"),
    )
    rulings: list[Part] = [
        Stepper(A_MODIFIER, label=f"Für {actor.name}", wide=True),
        Stepper(B_MODIFIER, label=f"Für {strike.defender.name}", wide=True),
    ]
    if table.fight.options.relative_weapons:
        rulings.append(Select(WEAPON_RULE.advantage, wide=True))
    result = strike.result(form.inputs[A_ROLL], form.inputs[B_ROLL]) if form.answerable else None
    running = strike.defender.running
    return (
        others,
        grid(form, *aiming, *([] if running else [_TableDefences(DEFENCE, strike)])),
        _runner(form, strike) if running else None,
        grid(form, *(die for die in dice if die.field not in form.parsed.unused)),
        tray(
            table,
            _decided(table, form, strike, result) if result else _undecided(table, form, strike),
        ),
        tag(
            "div",
            grid(form, Fold("Modifikatoren der SL", *rulings)),
            fold("So wird gerechnet", _working(form, strike, result)),
        ),
    )


def _movements(table: Table, actor: reka.Combatant) -> Iterator[Child]:
    if not actor.objection_to_charging:
        yield table.once_button(
            _RUN_UP_ACTION, f"Anlauf ({actor.charge})" if actor.charge else "Anlauf", class_=QUIET
        )
    yield table.once_button(_RUN_ACTION, "Rennen", class_=QUIET)


def _runner(form: Form, strike: reka.Strike) -> Child:
    exchange, odds = strike.exchange, strike.exchange.odds
    figures = (
        f"Angriff {number(exchange.attack.total)} gegen {number(exchange.guard.total)}: "
        f"{percent(odds.chance(Outcome.HIT))} Treffer, {percent(odds.wound())} Wunde"
    )
    note = reka_text.RUNNER
    reading = badge(note.standing), " ", note.text, " ", rule_link(note.rule, form.setting.root)
    shown = tag("p", tag("b", figures), class_="kr-result") if form.answerable else None
    return tag("div", shown, tag("p", reading), class_="kr-notice")


def _working(form: Form, strike: reka.Strike, result: Result | None) -> Child:
    if not form.answerable:
        return None
    sums, notes = reka_text.explanation(strike, result)
    return tag("div", working(sums, notes, form.setting.root), class_="kr-result")


def _missing(form: Form) -> list[AnyField]:
    return [f for f in (A_ROLL, B_ROLL) if not form.inputs[f] and f not in form.parsed.unused]


def _undecided(table: Table, form: Form, strike: reka.Strike) -> Child:
    if not form.answerable:
        return turn.mistakes(form)
    first, *second = _missing(form)
    who = strike.attacker if first is A_ROLL else strike.defender
    return buttons(
        turn.roll_button(table, "Beide würfeln" if second else f"Für {who.name} würfeln")
    )


def _decided(table: Table, form: Form, strike: reka.Strike, result: Result) -> Child:
    rolls = form.inputs[A_ROLL], form.inputs[B_ROLL]
    title, sentence = (
        reka_text.title(strike, result, rolls[0]),
        reka_text.outcome(strike, result, *rolls),
    )
    table.desk.spoken = table.desk.spoken or f"{title}. {sentence}"
    label, other = "Übernehmen", None
    if result.may_break_shield:
        label = "Schaden austeilen"
        other = table.once_button(turn.APPLY_ACTION, "Schild zerstören", detail=_BREAK, class_=MAIN)
    elif result.may_cut_shaft:
        label = "Nur abwehren"
        other = table.once_button(
            turn.APPLY_ACTION, "Schaft durchschlagen", detail=_BREAK, class_=MAIN
        )
    elif result.severity is Severity.WOUND:
        other = turn.falling_button(table, _victim(strike, result))
    box = outcome_box(_TONES.get(result.outcome, "plain"), tag("strong", title), sentence)
    return (
        tag("div", box, class_="kr-result"),
        buttons(other, turn.apply_button(table, label)),
    )


def _victim(strike: reka.Strike, result: Result) -> reka.Combatant:
    return strike.attacker if result.outcome is Outcome.COUNTER else strike.defender


def rolled(table: Table) -> Roll:
    return roll_die(table.desk.readings.wuerfel, throw_face)


def _roll(table: Table, name: str) -> None:
    """The editor's die by its name, else whichever of the attack's are missing."""
    if name:
        table.texts[name] = str(rolled(table))
    elif table.fight.current:
        for field in _missing(turn.form_of(table, _TurnSchema(table))):
            table.texts[field.name] = str(rolled(table))


@once
def _apply(table: Table, choice: str) -> None:
    form, strike = _plan(table)
    rolls = form.inputs[A_ROLL], form.inputs[B_ROLL]
    result = strike.result(*rolls) if strike and form.answerable else None
    if strike and result:
        fight = strike.carried_out(*rolls, breaks=choice == _BREAK)
        line = reka_text.log_line(strike, result, rolls[0], breaks=choice == _BREAK)
        turn.conclude(
            table, fight, line, _victim(strike, result) if choice == turn.AND_OUT else None
        )


@once
def _run(table: Table, _: str) -> None:
    actor: reka.Combatant = table.fight.actor
    steps = counted(actor.counted(table.fight.options).running_steps, "Schritt", "Schritte")
    line = f"{actor.name} rennt bis zu {steps} und kann sich in dieser Runde nicht verteidigen."
    turn.conclude(table, reka.run(table.fight), line)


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
    _RUN_ACTION: _run,
    _RELOAD_ACTION: _reload,
    _RUN_UP_ACTION: _take_run_up,
}
