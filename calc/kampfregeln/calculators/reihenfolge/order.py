"""An order of action, and the German sentences that tell it."""

from itertools import groupby
from typing import NamedTuple

from ... import german
from ...rules.order import Place
from ...rules.reka import Roll
from ...systems import System


class RankedFighter(NamedTuple):
    """`number` is his row, and `value` his Mut or IN."""

    number: int
    name: str
    value: int
    roll: Roll | None

    @property
    def result(self) -> int:
        return self.value + (self.roll.value if self.roll else 0)


class Waiting(NamedTuple):
    """A fighter who has no place until his value, or else his roll, is known."""

    name: str
    has_value: bool


class Order(NamedTuple):
    places: tuple[Place[RankedFighter], ...]
    waiting: tuple[Waiting, ...]
    system: System
    rolled: bool

    @property
    def has_tie(self) -> bool:
        return any(place.tied for place in self.places)

    @property
    def won_by_initiative(self) -> set[int]:
        """The rows of those who are ahead of somebody with the same result."""
        last = {place.entry.result: place.rank for place in self.places}
        return {p.entry.number for p in self.places if p.rank < last[p.entry.result]}


TIE = "Gleichstand"
HIGHER_INITIATIVE = f"höhere{german.NBSP}IN"


def headline(order: Order) -> str:
    if order.waiting:
        count = len(order.waiting)
        rolls = all(each.has_value for each in order.waiting)
        what = ("Wurf", "Würfe") if rolls else ("Angabe", "Angaben")
        return f"Es {'fehlt' if count == 1 else 'fehlen'} noch {german.counted(count, *what)}"
    if not order.places:
        return "Trag die Kämpfer ein"
    first = order.places[0]
    return f"{TIE} um Platz 1" if first.tied else f"{first.entry.name} beginnt"


def summary(order: Order) -> str:
    if not order.places:
        return f"Reihenfolge in {order.system.title}: {headline(order)}."
    steps = []
    for rank, places in groupby(order.places, lambda place: place.rank):
        equals = [place.entry for place in places]
        result = german.number(equals[0].result) + (f", {TIE}" if len(equals) > 1 else "")
        steps.append(f"{rank}. {german.listed([each.name for each in equals])} ({result})")
    basis = "gewürfelter IN" if order.rolled else order.system.order_by
    rest = f" {headline(order)}." if order.waiting else ""
    return f"Reihenfolge nach {basis}: {', '.join(steps)}.{rest}"


def basis(order: Order, fighter: RankedFighter) -> str:
    """What leads up to his result, such as "Mut" or "IN 13 + 4 ="."""
    if not fighter.roll:
        return order.system.order_by
    luck = fighter.roll.value
    return f"IN {german.number(fighter.value)} {'+' if luck > 0 else german.MINUS} {abs(luck)} ="


def remarks(order: Order) -> dict[int, str]:
    """By row, what there is to say beside a place."""
    ahead, found = order.won_by_initiative, {}
    for place in order.places:
        fighter, words = place.entry, [TIE] if place.tied else []
        if fighter.number in ahead:
            words.append(HIGHER_INITIATIVE)
        if fighter.roll and fighter.roll.critical:
            words.append(f"kritischer {'Erfolg' if fighter.roll.value > 0 else 'Fehlschlag'}")
        if words:
            found[fighter.number] = ", ".join(words)
    return found


def missing(order: Order, waiting: Waiting) -> str:
    return f"{'Wurf' if waiting.has_value else order.system.order_by} fehlt"


def listing(order: Order) -> list[str]:
    said = remarks(order)
    lines = [
        f"{place.rank:>2}. {fighter.name}: {basis(order, fighter)} {german.number(fighter.result)}"
        + (f" ({said[fighter.number]})" if fighter.number in said else "")
        for place in order.places
        for fighter in [place.entry]
    ]
    return lines + [f" –  {each.name}: {missing(order, each)}" for each in order.waiting]
