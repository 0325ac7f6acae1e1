"""A ReKa turn: target, defence, dice, done. Or running, reloading and Anlauf."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....calculators.base import Lock, Sheet
from ....calculators.errors import InputError
from ....calculators.fields import AnyField, Inputs
from ....calculators.german import counted, number, percent
from ....calculators.readings import WUERFEL
from ....calculators.schlagabtausch import (
    A_MODIFIER,
    A_ROLL,
    B_MODIFIER,
    B_ROLL,
    DEFENCE,
    THROWN,
    WEAPON_RULE,
    objection_to_roll,
)
from ....rules.reka import Defence, Exchange, Outcome, Result, Severity
from ....rules.reka.exchange import is_ranged, objection_to_abwehr, objection_to_throw
from ....rules.table import reka
from ...controls import MAIN, QUIET, Part, Select, Stepper, Toggle
from ...dice_controls import ROLL_ACTION, SignedDie
from ...form import Form
from ...html import Child, Html, tag
from ...layout import Fold, fold, grid
from ...places import badge, rule_link
from ...results import Results, outcome_box
from ...views.schlagabtausch import Defences
from . import reka_text, turn
from .frame import buttons, tray
from .table import Action, Table, once

_BREAK = "zerbrechen"
_RUN_ACTION, _RELOAD_ACTION, _RUN_UP_ACTION = "rennen", "nachladen", "anlauf"
_TONES = {Outcome.HIT: "good", Outcome.COUNTER: "bad"}


class _TurnSheet(Sheet):
    name = system = "reka"
    title = "Zug"
    fields = (
        *(turn.TARGET, DEFENCE, THROWN, A_MODIFIER, B_MODIFIER, WEAPON_RULE.advantage),
        *(A_ROLL, B_ROLL, WUERFEL),
    )

    def __init__(self, table: Table) -> None:
        self.weapon, self.target = table.fight.actor.fighter.weapon, turn.chosen_target(table)

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield Lock(THROWN, False, objection_to_throw(self.weapon))
        ranged = is_ranged(self.weapon, inputs[THROWN])
        yield Lock(DEFENCE, Defence.AUSWEICHEN, objection_to_abwehr(ranged))

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        yield from objection_to_roll(A_ROLL, inputs)
        yield from objection_to_roll(B_ROLL, inputs)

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
        return "Verteidigung gegen Angriff ", tag("b", attack, class_="kr-result kr-fight__value")


class _Die(SignedDie):
    """The tray's button rolls whatever is missing, which saves each die the room for its own."""

    def radio_group(self, form: Form, chips: list[Html], beside: Child = None) -> Child:
        return super().radio_group(form, chips)


def _plan(table: Table) -> tuple[Form, reka.Strike | None]:
    form = turn.form_of(table, _TurnSheet(table))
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
    if THROWN not in form.reading.locked:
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
        rulings.append(Select(WEAPON_RULE.advantage, label="Vorteil (V4)", wide=True))
    result = strike.result(form.inputs[A_ROLL], form.inputs[B_ROLL]) if form.answerable else None
    running = strike.defender.running
    return (
        others,
        grid(form, *aiming, *([] if running else [_TableDefences(DEFENCE, strike)])),
        _runner(form, strike) if running else None,
        grid(form, *(die for die in dice if die.field not in form.reading.unused)),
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
    reading = badge(note.standing), " ", note.text, rule_link(note.rule, form.setting.root)
    shown = tag("p", tag("b", figures), class_="kr-result") if form.answerable else None
    return tag("div", shown, tag("p", reading), class_="kr-notice")


def _working(form: Form, strike: reka.Strike, result: Result | None) -> Child:
    if not form.answerable:
        return None
    working = Results(reka_text.explanation(strike, result), form.setting.root).working()
    return tag("div", working, class_="kr-result")


def _missing(form: Form) -> list[AnyField]:
    return [f for f in (A_ROLL, B_ROLL) if not form.inputs[f] and f not in form.reading.unused]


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
        label = "Schaden machen"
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


def _roll(table: Table, name: str) -> None:
    """The editor's die by its name, else whichever of the attack's are missing."""
    if name:
        table.texts[name] = str(table.roll())
    elif table.fight.current:
        for field in _missing(turn.form_of(table, _TurnSheet(table))):
            table.texts[field.name] = str(table.roll())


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
