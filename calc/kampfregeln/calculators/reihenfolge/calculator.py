"""`reihenfolge` works out who acts when, in Taladas (T1) or ReKa (R4)."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ... import german
from ...inputs.errors import InputError
from ...inputs.fields import AnyField, Inputs
from ...inputs.readings import WUERFEL
from ...systems import SYSTEMS
from ..answer import Answer, Figure, changed_readings, whole
from ..base import Calculator
from .fields import LIST_IS_FULL, MOST_FIGHTERS, ROLLED, ROWS, SYSTEM
from .order import Order, RankedFighter, Waiting, headline, listing, summary
from .systems import ORDERINGS


@dataclass(frozen=True, kw_only=True)
class OrderAnswer(Answer):
    """An answer together with the order of action that it tells."""

    order: Order

    def listing(self) -> list[str]:
        return listing(self.order)

    def as_text(self) -> str:
        """Return the text without the figures, since the listing already holds them all."""
        return Answer.as_text(replace(self, figures=()))


def order_of(inputs: Inputs) -> Order:
    """Rank the fighters whose rows are complete, and list the others as waiting."""
    rolled = inputs[ROLLED]
    ready: list[RankedFighter] = []
    waiting: list[Waiting] = []
    for row in ROWS:
        value, roll = inputs[row.value], inputs[row.roll] if rolled else None
        name = inputs[row.name] or row.name.side
        if value is not None and (roll or not rolled):
            ready.append(RankedFighter(row.number, name, value, roll))
        elif value is not None or roll or inputs[row.name]:
            waiting.append(Waiting(name, has_value=value is not None))
    places = ORDERINGS[inputs[SYSTEM]].places(ready)
    return Order(tuple(places), tuple(waiting), SYSTEMS[inputs[SYSTEM]], rolled)


class OrderCalculator(Calculator[OrderAnswer]):
    """Ranks a list of fighters by their Mut or IN."""

    name = "reihenfolge"
    title = "Reihenfolge"
    system = ""
    fields = (SYSTEM, ROLLED, *(field for row in ROWS for field in row.fields), WUERFEL)
    example = {
        **{"name1": "Gavin", "wert1": "83", "name2": "Meltrett", "wert2": "46"},
        **{"name3": "Räuber", "wert3": "71"},
    }

    def implied(self, given: Mapping[str, str]) -> Mapping[str, str]:
        """Take a given roll to mean rolled initiative, in a system that has it."""
        if ROLLED.name not in given and any(row.roll.name in given for row in ROWS):
            system = SYSTEMS[SYSTEM.read(given.get(SYSTEM.name, SYSTEM.default))]
            return {ROLLED.name: ROLLED.kind.write(system.rolls_order)}
        return {}

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        return ORDERINGS[inputs[SYSTEM]].objections(inputs)

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        if not SYSTEMS[inputs[SYSTEM]].rolls_order:
            yield ROLLED
        if not inputs[ROLLED]:
            yield WUERFEL
            yield from (row.roll for row in ROWS)

    def beyond_limit(self, name: str) -> str:
        numbered = re.fullmatch(r"(?:name|wert|wurf)([0-9]+)", name)
        return LIST_IS_FULL if numbered and int(numbered[1]) > MOST_FIGHTERS else ""

    def overview(self) -> tuple[AnyField, ...]:
        series = (
            replace(a, name=f"{a.name} … {z.name}", side="")
            for a, z in zip(ROWS[0].fields, ROWS[-1].fields, strict=True)
        )
        return SYSTEM, ROLLED, *series, WUERFEL

    def answer(self, inputs: Inputs) -> OrderAnswer:
        order = order_of(inputs)
        die = changed_readings(inputs, WUERFEL) if order.rolled else ()
        return OrderAnswer(
            order=order,
            headline=headline(order),
            summary=summary(order),
            figures=tuple(_figures(order)),
            notes=(*ORDERINGS[inputs[SYSTEM]].notes(order), *die),
        )


def _figures(order: Order) -> Iterator[Figure]:
    yield whole("anzahl", "Kämpfer", len(order.places) + len(order.waiting))
    if order.waiting:
        yield whole("offen", "Noch ohne Platz", len(order.waiting))
    for place in order.places:
        fighter = place.entry
        rank = f"{german.number(place.rank)}."
        yield Figure(f"platz{fighter.number}", f"Platz: {fighter.name}", place.rank, rank)
        yield whole(f"ergebnis{fighter.number}", f"Ergebnis: {fighter.name}", fighter.result)


CALCULATOR = OrderCalculator()
