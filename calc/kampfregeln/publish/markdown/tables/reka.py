"""Draws ReKa's tables of dice, defences and wounds."""

from fractions import Fraction
from typing import get_args

from ....german import percent, signed
from ....inputs.readings import SCHWER
from ....rules.readings import DefenceCounter, SevereStep
from ....rules.reka import ARMOUR, Circumstances, Defence, Exchange, Fighter, Outcome, die
from ....rules.reka.exchange import defence_penalty
from ....rules.reka.fighter import ORDINARY_WS, severe_from
from ....ui.html import Html, tag
from ....ui.variants import variant
from .layout import table

_LEADS = range(-9, 10, 3)
_DEFENCES = (Defence.ABWEHR, Defence.AUSWEICHEN) * 2


def faces(root: str) -> Html:
    """Draw what each face of the ±W6 counts (R1)."""
    values = [signed(die.signed(face)) for face in die.FACES]
    return table("Der ±W6", ["Augen", *die.FACES], [["zählt", *values]])


def chains(root: str) -> Html:
    """Draw the value and the chance of each roll that starts with a 5 or 6 on the critical die."""
    weights = dict(die.value_weights("krit"))
    total, rows = sum(weights.values()), []
    for face in reversed(die.CHAINING_FACES):
        for length in range(1, die.LONGEST_CHAIN + 1):
            roll = die.Roll((face,) * length)
            fallen = ", ".join(map(str, roll.faces)) + ("" if roll.critical else ", andere")
            weight = weights[roll.value]
            rows.append((fallen, signed(roll.value), percent(Fraction(weight, total))))
    return table("Kritische Würfe", ("Würfe", "zählt", "Chance"), rows)


def leads(root: str) -> Html:
    """Draw each side's chance to win an exchange, by the attacker's lead."""
    rows = []
    for lead in _LEADS:
        odds = Exchange(
            Fighter(), Fighter(), circumstances=Circumstances(attacker_modifier=lead)
        ).odds
        hit, held = odds.chance(Outcome.HIT), odds.chance(Outcome.COUNTER)
        rows.append((signed(lead), percent(hit), percent(held)))
    return table("Chancen nach Vorsprung", ("Vorsprung", "Angreifer", "Verteidiger"), rows)


def several_defences(root: str) -> Html:
    """Draw the penalties on four alternating defences in one round, under each reading of R8."""
    counters = get_args(DefenceCounter)
    rows = []
    for made, defence in enumerate(_DEFENCES):
        same = _DEFENCES[:made].count(defence)
        penalties = [signed(defence_penalty(same, made - same, each)) for each in counters]
        rows.append([f"{made + 1}. {defence.capitalize()}", *penalties])
    return table("Mehrere Verteidigungen", ["Verteidigung", *counters], rows)


def wounds(root: str) -> Html:
    """Draw the damage that makes a wound and a severe wound, under the visitor's reading of R9."""
    return tag("div", (variant(SCHWER, step, _wound_table(step)) for step in get_args(SevereStep)))


def _wound_table(step: SevereStep) -> Html:
    armoured = sorted({Fighter(armour=item).ws.total for item in ARMOUR.values()})
    thresholds = [("ohne Rüstung", ORDINARY_WS), *(("mit Rüstung", ws) for ws in armoured)]
    rows = [(name, ws, severe_from(ws, step)) for name, ws in thresholds]
    return table("Schaden und Wunden", ("Schaden", "Wunde ab", "schwere Wunde ab"), rows)
