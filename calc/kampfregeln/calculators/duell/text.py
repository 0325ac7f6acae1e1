"""Puts a ReKa duel into German sentences. Side A is the visitor, who is addressed as „du“."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from ... import german
from ...inputs.reka.fighter import gear
from ...rules import Standing
from ...rules.reka import Trait
from ...rules.reka.duel import Duel, Side
from ...rules.reka.duel.chain import Tally
from ..answer import Note, Sum
from ..schlagabtausch.text import (
    damage_formula,
    defence_name,
    thresholds,
    without_effect,
    wound_penalty,
)

STALEMATE = "Keiner kann den anderen verwunden"
_ORDER = {
    Side.A: "Du schlägst in jeder Runde zuerst zu.",
    Side.B: "Der Gegner schlägt in jeder Runde zuerst zu.",
    None: "Gleiche IN: Eine Münze entscheidet für den ganzen Kampf, wer zuerst zuschlägt.",
}
_WHEN_SPACE_COUNTS = "nur beim Ausweichen oder mit einer Waffe, die Platz braucht."
_SPACE_IS_IDLE = {
    Side.A: f"Die Enge stört dich {_WHEN_SPACE_COUNTS}",
    Side.B: f"Die Enge stört den Gegner {_WHEN_SPACE_COUNTS}",
}
_COVER_IS_IDLE = {
    Side.A: "Deine Deckung zählt nur, wenn du ausweichst.",
    Side.B: "Die Deckung des Gegners zählt nur, wenn er ausweicht.",
}


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def rounds_word(mean: Fraction) -> str:
    return "Runde" if german.mean(mean) == "1" else "Runden"


def goal(duel: Duel) -> str:
    """Say how long the duel is fought, such as "bis zur 2. Wunde"."""
    return "bis zur ersten Wunde" if duel.until == 1 else f"bis zur {duel.until}. Wunde"


def headline(duel: Duel) -> str:
    if duel.odds.endless == 1:
        return STALEMATE
    return f"Du siegst zu {german.percent(duel.odds.a_wins)}"


def summary(duel: Duel) -> str:
    odds, scene = duel.odds, f"{capitalized(gear(duel.a))} gegen {gear(duel.b)}, {goal(duel)}"
    if odds.endless == 1:
        return f"{scene}: {STALEMATE}."
    result = f"Siegchance {german.percent(odds.a_wins)} gegen {german.percent(odds.b_wins)}"
    if odds.mean_rounds is not None:
        result += f", im Mittel {german.mean(odds.mean_rounds)} {rounds_word(odds.mean_rounds)}"
    return f"{scene}: {result}."


def standing_after(tally: Tally) -> str:
    """Say in one line who has won by the end of a round."""
    a, b, rest = map(german.percent, (tally.a_won, tally.b_won, tally.undecided))
    return f"Nach Runde {tally.rounds}: du {a}, Gegner {b}, noch im Kampf {rest}"


def possessive(side: Side, noun: str) -> str:
    """Say whose something is, such as "Deine Abwehr" or "Abwehr des Gegners"."""
    if side is Side.B:
        return f"{noun} des Gegners"
    return f"{'Deine' if noun in ('Abwehr', 'Initiative') else 'Dein'} {noun}"


def sums(duel: Duel) -> Iterator[Sum]:
    """Yield the workings of both initiatives and of each side's first attack."""
    for side in Side:
        yield Sum(possessive(side, "Initiative"), duel.initiative(side))
    for side, exchange in zip(Side, duel.openings, strict=True):
        yield Sum(possessive(side, "Angriff"), exchange.attack)
        yield Sum(possessive(side.other, defence_name(exchange)), exchange.guard)


def _end_note(duel: Duel) -> Note:
    if duel.until == 1:
        return Note("Wer zuerst eine neue Wunde erleidet, verliert.", "R9", Standing.AUSLEGUNG)
    text = (
        f"Wer {duel.until} neue Wunden oder eine schwere Wunde erleidet, verliert. "
        f"Jede Wunde bringt sofort {wound_penalty(duel.circumstances.readings)}."
    )
    return Note(text, "R9", Standing.AUSLEGUNG)


def notes(duel: Duel) -> Iterator[Note]:
    """Yield notes on who strikes first, the end, damage, wounds and special weapons."""
    standing = Standing.AUSLEGUNG if duel.first is None else Standing.REGEL
    yield Note(_ORDER[duel.first], "R4", standing)
    yield _end_note(duel)
    for side, exchange in zip(Side, duel.openings, strict=True):
        yield Note(f"{possessive(side, 'Schaden')}: {damage_formula(exchange.hit_bonus)}.", "R6")
    for name, fighter in (("Du", duel.a), ("Gegner", duel.b)):
        steps = thresholds(fighter, duel.circumstances.readings.schwer)
        yield Note(f"{name}: {steps}.", "R9", Standing.AUSLEGUNG)
    for side, exchange in zip(Side, duel.openings, strict=True):
        if exchange.out_of_reach and not exchange.dodging:
            reach = (
                "Der Gegner kann nicht kontern: Deine sehr lange Waffe hält ihn auf Abstand.",
                "Du kannst nicht kontern: Seine sehr lange Waffe hält dich auf Abstand.",
            )
            yield Note(reach[side], "R11")
        if exchange.defender.mounted and exchange.attacker.weapon.has(Trait.VERY_LONG):
            yield Note("Gegen eine sehr lange Waffe schützt das Pferd nicht.", "R13")
    if any(exchange.can_cut_shaft for exchange in duel.openings):
        yield Note("Ein Schaftbruch wäre möglich, ist aber nicht eingerechnet.", "R11")
    if any(exchange.can_break_shield for exchange in duel.openings):
        yield Note("Ein Schildbruch wäre möglich, ist aber nicht eingerechnet.", "R12")


def idle_proposals(duel: Duel, armed: Iterable[Side] = Side) -> Iterator[Note]:
    """Yield a note for each Enge (V1) or cover (V2) that is set but changes nothing.

    Enge is judged only for the `armed` sides, whose weapon is settled.
    """
    for side, exchange, reply in zip(Side, duel.openings, duel.openings[::-1], strict=True):
        fighter, terms = exchange.attacker, exchange.attack + reply.guard
        yield from without_effect(
            (side in armed and fighter.space.modifier, terms, "V1", _SPACE_IS_IDLE[side]),
            (fighter.cover.modifier, terms, "V2", _COVER_IS_IDLE[side]),
        )
