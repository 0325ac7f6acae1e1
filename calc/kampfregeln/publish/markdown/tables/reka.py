"""Draws ReKa's tables of dice and wounds."""

from fractions import Fraction
from typing import get_args

from ....german import NBSP, percent, signed
from ....inputs.readings import SCHWER
from ....rules.readings import SevereStep
from ....rules.reka import ARMOUR, Circumstances, Exchange, Fighter, Outcome, die
from ....rules.reka.fighter import ORDINARY_WS, severe_from
from ....ui.html import Html, tag
from ....ui.variants import variant
from .layout import table, tight

_LEADS = range(-9, 10, 3)


def faces(root: str) -> Html:
    """Draw what each face of the ±W6 counts (R1)."""
    values = [signed(die.signed(face)) for face in die.FACES]
    return table("Der ±W6", ["Augen", *die.FACES], [["zählt", *values]])


def chains(root: str) -> Html:
    """Draw the value and the chance of each roll that starts with a 5 or 6 on the critical die."""
    weights = dict(die.value_weights("krit"))
    total, lengths, rows = sum(weights.values()), range(1, die.LONGEST_CHAIN + 1), []
    for face in reversed(die.CHAINING_FACES):
        values = (die.Roll((face,) * length).value for length in lengths)
        rows.append([f"Die {face} zählt", *map(signed, values)])
    values = (die.Roll((die.CHAINING_FACES[0],) * length).value for length in lengths)
    rows.append(["Chance je Zahl", *(percent(Fraction(weights[each], total)) for each in values)])
    return table("Kritische Würfe", ("Gefallen", *(f"{n}-mal" for n in lengths)), rows)


def leads(root: str) -> Html:
    """Draw the attacker's chance to hit in whole percent, by his lead."""

    def chance(lead: int) -> str:
        exchange = Exchange(
            Fighter(), Fighter(), circumstances=Circumstances(attacker_modifier=lead)
        )
        return percent(exchange.odds.chance(Outcome.HIT), 0).removesuffix(f"{NBSP}%")

    headings = "Vorsprung", *map(signed, _LEADS)
    return tight(table("Chancen nach Vorsprung", headings, [["Prozent", *map(chance, _LEADS)]]))


def wounds(root: str) -> Html:
    """Draw the damage that makes a wound and a severe wound, under the visitor's reading of R9."""
    return tag("div", (variant(SCHWER, step, _wound_table(step)) for step in get_args(SevereStep)))


def _wound_table(step: SevereStep) -> Html:
    armoured = sorted({Fighter(armour=item).ws.total for item in ARMOUR.values()})
    thresholds = [("ohne Rüstung", ORDINARY_WS), *(("mit Rüstung", ws) for ws in armoured)]
    rows = [(name, ws, severe_from(ws, step)) for name, ws in thresholds]
    return table("Schaden und Wunden", ("Schaden", "Wunde ab", "schwere Wunde ab"), rows)
