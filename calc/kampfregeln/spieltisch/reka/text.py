"""Puts a ReKa attack at the table into German, adding names to the calculator's sentences.

A `Strike` is an attack between two combatants of a fight.
"""

from collections.abc import Iterator

from ...calculators.answer import Note, Sum, house_terms
from ...calculators.schlagabtausch import text
from ...calculators.schlagabtausch.calculator import sums, totals
from ...german import number
from ...inputs.reka.fighter import weapon_name
from ...rules import Standing
from ...rules.reka import Outcome, Result, Roll, Severity
from ...rules.table.reka import Combatant, Strike
from ...rules.table.unopposed import ROUTINE

RUNNER_NOTE = Note(
    f"Wer rennt, würfelt nicht. Gegen ihn gilt der Mindestwurf {ROUTINE} oder sein AU, wenn das "
    "niedriger ist.",
    "R5",
    Standing.AUSLEGUNG,
)
_MISSED = "Daneben"


def explanation(strike: Strike, result: Result | None) -> tuple[Iterator[Sum], Iterator[Note]]:
    """Return the sums and the notes that explain an attack."""
    defence = "Mindestwurf" if strike.defender.running else ""
    return sums(strike.exchange, result, defence), text.notes(strike.exchange)


def victim(strike: Strike, result: Result) -> Combatant:
    """Return who takes the damage: the attacker after a counter, and else the defender."""
    return strike.attacker if result.outcome is Outcome.COUNTER else strike.defender


def title(strike: Strike, result: Result, a_roll: Roll | None) -> str:
    """Name the outcome with both totals, such as "Treffer: 15 gegen 12"."""
    name = _MISSED if _misses_runner(strike, result) else text.OUTCOME_NAMES[result.outcome]
    a_total, b_total = _totals(strike, result, a_roll)
    return f"{name}: {a_total} gegen {b_total}"


def outcome(strike: Strike, result: Result, a_roll: Roll | None, b_roll: Roll | None) -> str:
    """Tell what the dice decided, so briefly that the tray leaves both dice in view."""
    a, b, hurt = strike.attacker, strike.defender, victim(strike, result)
    sentence = "Niemand nimmt Schaden."
    if result.outcome in (Outcome.HIT, Outcome.COUNTER):
        falls = result.severity is not Severity.NONE and hurt.wounded(result.severity).out
        consequence = text.SEVERITY_NAMES[result.severity] + ", scheidet aus" * falls
        sentence = f"{hurt.name} nimmt {result.damage} Schaden: {consequence}."
    return " ".join((sentence, *text.criticals((a.name, a_roll), (b.name, b_roll))))


def log_line(strike: Strike, result: Result, a_roll: Roll | None, *, breaks: bool) -> str:
    """Tell an attack for the log. With `breaks`, the shield or the shaft was broken."""
    a, b, exchange = strike.attacker, strike.defender, strike.exchange
    weapon = weapon_name(a.fighter)
    means = (
        weapon
        + ", geworfen" * exchange.circumstances.thrown
        + ", mit Anlauf" * bool(exchange.circumstances.charge_rounds)
    )
    a_total, b_total = _totals(strike, result, a_roll)
    guard = f"{b_total} (rennt)" if b.running else f"{text.defence_name(exchange)} {b_total}"
    what = _MISSED if _misses_runner(strike, result) else text.short_outcome(result)
    if breaks and result.may_break_shield:
        what = f"Schildbruch. {b.name} verliert den Schild"
    elif breaks:
        what = f"Schaftbruch. {a.name} verliert die Waffe"
    elif result.severity is Severity.WOUND:
        what += f" für {victim(strike, result).name}"
    line = f"{a.name} greift {b.name} an ({means}): {a_total} gegen {guard} – {what}."
    own = house_terms(sums(exchange, result))
    if breaks and exchange.readings.standing("haus_bruch") is Standing.HAUSREGEL:
        own.append(f"Bruch ab einer Differenz von {exchange.readings.haus_bruch}")
    return f"{line} Nach Hausregel: {', '.join(own)}." if own else line


def _misses_runner(strike: Strike, result: Result) -> bool:
    """Tell whether the attack failed against a running defender, who does not really dodge."""
    return strike.defender.running and result.outcome is Outcome.DODGED


def _totals(strike: Strike, result: Result, a_roll: Roll | None) -> tuple[str, str]:
    assert a_roll
    attack, guard = totals(strike.exchange, result, a_roll)
    return number(attack), number(guard)
