"""Provides intermediate numbers that an example's prose quotes and its results do not include."""

from collections.abc import Iterator

from ...calculators.answer import Answer
from ...calculators.reihenfolge.calculator import OrderAnswer
from ...calculators.schlagabtausch.calculator import ExchangeAnswer
from ...calculators.treffer.calculator import HitAnswer
from ...german import number, signed
from ...rules.taladas import Attack, range_band


def steps(answer: Answer) -> dict[str, str]:
    """Return the answer's intermediate numbers as text, by their placeholder keys."""
    if isinstance(answer, HitAnswer):
        return dict(_of_attack(answer.attack))
    if isinstance(answer, ExchangeAnswer):
        return dict(_of_exchange(answer))
    if isinstance(answer, OrderAnswer):
        return {f"dran-{n}": place.entry.name for n, place in enumerate(answer.order.places, 1)}
    return {}


def _of_attack(attack: Attack) -> Iterator[tuple[str, str]]:
    """Yield a Taladas attack's range band and parry value, where it has them."""
    if attack.distance is not None:
        band = range_band(attack.distance)
        yield "bereich", band.name
        yield "bereich-mod", signed(attack.readings.number(band.house_number))
    if attack.parry_value is not None:
        yield "paradewert", number(attack.parry_value)


def _of_exchange(answer: ExchangeAnswer) -> Iterator[tuple[str, str]]:
    """Yield both WS of a ReKa exchange, and once both have rolled, the rolls and the difference."""
    exchange = answer.exchange
    yield "a-wundschwelle", number(exchange.attacker.ws.total)
    yield "b-wundschwelle", number(exchange.defender.ws.total)
    a, b = answer.values.get("a-ergebnis"), answer.values.get("b-ergebnis")
    if isinstance(a, int) and isinstance(b, int):
        yield "a-wurfwert", signed(a - exchange.attack.total)
        yield "b-wurfwert", signed(b - exchange.guard.total)
        yield "differenz", number(abs(a - b))
