"""Intermediate numbers that an example's story needs and its calculator has no result key for."""

from collections.abc import Iterator

from ...calculators.answer import Answer
from ...calculators.reihenfolge.calculator import OrderAnswer
from ...calculators.schlagabtausch.calculator import ExchangeAnswer
from ...calculators.treffer.calculator import HitAnswer
from ...german import number, signed
from ...rules.taladas import Attack, range_band


def steps(answer: Answer) -> dict[str, str]:
    if isinstance(answer, HitAnswer):
        return dict(_of_attack(answer.attack))
    if isinstance(answer, ExchangeAnswer):
        return dict(_of_exchange(answer))
    if isinstance(answer, OrderAnswer):
        return {f"dran-{n}": place.entry.name for n, place in enumerate(answer.order.places, 1)}
    return {}


def _of_attack(attack: Attack) -> Iterator[tuple[str, str]]:
    if attack.distance is not None:
        band = range_band(attack.distance)
        yield "bereich", band.name
        yield "bereich-mod", signed(band.modifier)
    if attack.parry_value is not None:
        yield "paradewert", number(attack.parry_value)


def _of_exchange(answer: ExchangeAnswer) -> Iterator[tuple[str, str]]:
    exchange = answer.exchange
    yield "a-wundschwelle", number(exchange.attacker.ws.total)
    yield "b-wundschwelle", number(exchange.defender.ws.total)
    a, b = answer.values.get("a-ergebnis"), answer.values.get("b-ergebnis")
    if isinstance(a, int) and isinstance(b, int):
        yield "a-wurfwert", signed(a - exchange.attack.total)
        yield "b-wurfwert", signed(b - exchange.guard.total)
        yield "differenz", number(abs(a - b))
