"""A ReKa attack at the table in German: the calculator's sentences, and names for the log."""

from ....calculators import schlagabtausch_text as text
from ....calculators.answer import Answer, Note, Sum
from ....calculators.german import number
from ....rules import Standing
from ....rules.reka import Outcome, Result, Roll, Severity
from ....rules.table.reka import Strike

RUNNER = Note(
    "Wer rennt, würfelt nicht: Sein Ergebnis ist 0, wenn die SL ihm keinen Modifikator gibt.",
    "R5",
    Standing.AUSLEGUNG,
)
_MISSED = "Daneben"


def explanation(strike: Strike, result: Result | None) -> Answer:
    exchange = strike.exchange
    defence = "Verteidigung" if strike.defender.running else text.defence_name(exchange)
    sums = [Sum("Angriff", exchange.attack), Sum(defence, exchange.guard)]
    if result and result.outcome in (Outcome.HIT, Outcome.COUNTER):
        sums.append(Sum("Schaden", exchange.damage_working(result)))
    notes = tuple(text.notes(exchange))
    return Answer(headline="", summary="", figures=(), sums=tuple(sums), notes=notes)


def title(strike: Strike, result: Result, a_roll: Roll | None) -> str:
    name = _MISSED if _misses_runner(strike, result) else text.OUTCOME_NAMES[result.outcome]
    a_total, b_total = _totals(strike, result, a_roll)
    return f"{name}: {a_total} gegen {b_total}"


def outcome(strike: Strike, result: Result, a_roll: Roll | None, b_roll: Roll | None) -> str:
    assert a_roll
    if _misses_runner(strike, result):
        return "Der Angriff geht daneben."
    return text.outcome(
        strike.exchange, result, a_roll, None if strike.defender.running else b_roll
    )


def log_line(strike: Strike, result: Result, a_roll: Roll | None, *, breaks: bool) -> str:
    a, b, exchange = strike.attacker, strike.defender, strike.exchange
    weapon = a.fighter.weapon.name
    means = weapon + ", geworfen" * strike.thrown + ", mit Anlauf" * bool(exchange.charge_rounds)
    a_total, b_total = _totals(strike, result, a_roll)
    guard = f"{b_total} (rennt)" if b.running else f"{text.defence_name(exchange)} {b_total}"
    what = _MISSED if _misses_runner(strike, result) else text.short_outcome(result)
    victim = a if result.outcome is Outcome.COUNTER else b
    if breaks and result.may_break_shield:
        what = f"Schildbruch. {b.name} verliert den Schild"
    elif breaks:
        what = f"Schaftbruch. {a.name} verliert die Waffe"
    elif result.severity is Severity.SEVERE:
        what += f". {victim.name} scheidet aus"
    elif result.severity is Severity.WOUND:
        what += f" für {victim.name}"
    return f"{a.name} greift {b.name} an ({means}): {a_total} gegen {guard} – {what}."


def _misses_runner(strike: Strike, result: Result) -> bool:
    return strike.defender.running and result.outcome is Outcome.DODGED


def _totals(strike: Strike, result: Result, a_roll: Roll | None) -> tuple[str, str]:
    assert a_roll
    attack = strike.exchange.attack.total + a_roll.value
    return number(attack), number(attack - result.difference)
