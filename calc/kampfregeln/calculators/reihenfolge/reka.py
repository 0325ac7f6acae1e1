"""ReKa's order of action goes by IN, fixed or rolled (R4)."""

from collections.abc import Iterable, Iterator

from ...inputs.errors import InputError
from ...inputs.fields import Inputs
from ...inputs.reka.roll import objection_to_roll
from ...rules import Standing
from ...rules.order import Place
from ...rules.reka import order_of_action
from ..answer import Note
from .fields import ROLLED, ROWS
from .order import Order, RankedFighter


class Ordering:
    """How ReKa ranks fighters, which inputs it refuses, and how it explains the order."""

    # Heavy gear can push an IN below 0.
    may_be_negative = True

    def places(self, fighters: Iterable[RankedFighter]) -> list[Place[RankedFighter]]:
        return order_of_action(fighters, lambda each: each.value, lambda each: each.roll)

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        for row in ROWS if inputs[ROLLED] else ():
            yield from objection_to_roll(row.roll, inputs)

    def notes(self, order: Order) -> Iterator[Note]:
        if order.rolled:
            yield Note(
                "Jeder würfelt den ±W6 auf seine IN. Wer das höchste Ergebnis hat, beginnt.", "R4"
            )
        else:
            yield Note("Wer die höchste IN hat, handelt zuerst.", "R4")
        if order.won_by_initiative:
            yield Note("Bei gleichem Ergebnis geht die höhere IN vor.", "R4", Standing.GRUNDSYSTEM)
        if order.has_tie:
            yield Note(
                "Bei Gleichstand geht vor, wer die bessere Position hat; sonst entscheidet die SL.",
                "R4",
                Standing.GRUNDSYSTEM,
            )
