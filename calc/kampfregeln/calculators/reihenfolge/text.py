"""An order of action in German sentences."""

from itertools import groupby

from .. import german
from .order import Entrant, Order, Waiting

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


def basis(order: Order, entrant: Entrant) -> str:
    """What leads up to his result, such as "Mut" or "IN 13 + 4 ="."""
    if not entrant.roll:
        return order.system.order_by
    luck = entrant.roll.value
    return f"IN {german.number(entrant.value)} {'+' if luck > 0 else german.MINUS} {abs(luck)} ="


def remarks(order: Order) -> dict[int, str]:
    """By row, what there is to say beside a place."""
    ahead, found = order.won_by_initiative, {}
    for place in order.places:
        entrant, words = place.entry, [TIE] if place.tied else []
        if entrant.number in ahead:
            words.append(HIGHER_INITIATIVE)
        if entrant.roll and entrant.roll.critical:
            words.append(f"kritischer {'Erfolg' if entrant.roll.value > 0 else 'Fehlschlag'}")
        if words:
            found[entrant.number] = ", ".join(words)
    return found


def missing(order: Order, waiting: Waiting) -> str:
    return f"{'Wurf' if waiting.has_value else order.system.order_by} fehlt"


def listing(order: Order) -> list[str]:
    said = remarks(order)
    lines = [
        f"{place.rank:>2}. {entrant.name}: {basis(order, entrant)} {german.number(entrant.result)}"
        + (f" ({said[entrant.number]})" if entrant.number in said else "")
        for place in order.places
        for entrant in [place.entry]
    ]
    return lines + [f" –  {each.name}: {missing(order, each)}" for each in order.waiting]
