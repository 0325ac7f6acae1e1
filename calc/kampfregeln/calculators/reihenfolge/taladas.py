"""Taladas' order of action goes by Mut (T1)."""

from collections.abc import Iterable, Iterator

from ...inputs.errors import InputError
from ...inputs.fields import AnyField, Inputs
from ...rules import RuleError, Standing
from ...rules.order import Place
from ...rules.taladas import order_of_action
from ..answer import Note
from .fields import ROLLED, ROWS
from .order import Order, RankedFighter

_NO_DICE = RuleError("In Taladas wird die Reihenfolge nicht gewürfelt", "T1")


class Ordering:
    """How Taladas ranks fighters, which inputs it refuses, and how it explains the order."""

    may_be_negative = False

    def places(self, fighters: Iterable[RankedFighter]) -> list[Place[RankedFighter]]:
        return order_of_action(fighters, lambda each: each.value)

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        dice: list[AnyField] = [ROLLED, *(row.roll for row in ROWS)]
        yield from (field.error(_NO_DICE) for field in dice if inputs[field])
        for row in ROWS:
            if (inputs[row.value] or 0) < 0:
                yield row.value.error("Der Mut kann nicht unter 0 liegen.")

    def notes(self, order: Order) -> Iterator[Note]:
        yield Note("Wer den höchsten Mut hat, handelt zuerst.", "T1")
        if order.has_tie:
            yield Note("Bei gleichem Mut entscheidet der Meister.", "T1", Standing.AUSLEGUNG)
