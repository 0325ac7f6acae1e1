"""Choosing between Abwehr and Ausweichen, which the rules leave to the defender."""

from dataclasses import replace

from .exchange import Defence, Exchange


def safer_defence(exchange: Exchange) -> Defence:
    """The one less likely to wound the defender. If they are equal Abwehr, which may counter."""
    if exchange.ranged:
        return Defence.AUSWEICHEN
    return min(Defence, key=lambda defence: replace(exchange, defence=defence).odds.wound())
