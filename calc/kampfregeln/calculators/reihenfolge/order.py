"""An order of action, and the German sentences that tell it."""

from itertools import groupby
from typing import NamedTuple

from ... import german
from ...rules.order import Place
from ...rules.reka import Roll
from ...systems import System

TIE = "Gleichstand"
HIGHER_INITIATIVE = f"höhere{german.NBSP}IN"


class RankedFighter(NamedTuple):
    """A fighter whose row is complete. `number` is that of his row, and `value` his Mut or IN."""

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
    """The fighters in their order of action, and those who have no place yet."""

    places: tuple[Place[RankedFighter], ...]
    waiting: tuple[Waiting, ...]
    system: System
    rolled: bool

    @property
    def has_tie(self) -> bool:
        return any(place.tied for place in self.places)

    @property
    def won_by_initiative(self) -> set[int]:
        """The row numbers of those whom a higher IN puts ahead of somebody with the same result."""
        last = {place.entry.result: place.rank for place in self.places}
        return {p.entry.number for p in self.places if p.rank < last[p.entry.result]}


def headline(order: Order) -> str:
    """Say who begins, or what is still missing."""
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
    """Tell the whole order in one line."""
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


def words_before_result(order: Order, fighter: RankedFighter) -> str:
    """Return the words before a fighter's result, such as "Mut" or "IN 13 + 4 ="."""
    if not fighter.roll:
        return order.system.order_by
    roll_value = fighter.roll.value
    sign = "+" if roll_value > 0 else german.MINUS
    return f"IN {german.number(fighter.value)} {sign} {abs(roll_value)} ="


def remarks(order: Order) -> dict[int, str]:
    """Return what there is to say beside each place, such as a tie, by row number."""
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


def missing_text(order: Order, waiting: Waiting) -> str:
    """Say what a waiting fighter lacks."""
    return f"{'Wurf' if waiting.has_value else order.system.order_by} fehlt"


def listing(order: Order) -> list[str]:
    """Return one line of plain text for each fighter."""
    remark_by_row = remarks(order)
    lines = [
        f"{place.rank:>2}. {fighter.name}: "
        f"{words_before_result(order, fighter)} {german.number(fighter.result)}"
        + (f" ({remark_by_row[fighter.number]})" if fighter.number in remark_by_row else "")
        for place in order.places
        for fighter in [place.entry]
    ]
    return lines + [f" –  {each.name}: {missing_text(order, each)}" for each in order.waiting]
