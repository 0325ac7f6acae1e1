"""Why a Vorschlag that is switched on changes nothing. Its rule is then in no working."""

from collections.abc import Iterator
from dataclasses import replace

from ...rules import Standing, Working
from ...rules.reka import Exchange
from ..answer import Note

_ONLY_WIDE_WEAPONS = (
    "Die Enge stört den Angreifer nur im Nahkampf mit einer Waffe, die Platz braucht."
)
_ONLY_A_HARDER_DODGE = (
    "Eine Abwehr aus der vorigen Runde zählt nur, wenn sie das letzte Ausweichen erschwert hat."
)


def idle_proposals(exchange: Exchange) -> Iterator[Note]:
    a, b = exchange.attacker, exchange.defender
    attack, guard = exchange.attack, exchange.guard
    yield from without_effect(
        (a.space.modifier, attack, "V1", _ONLY_WIDE_WEAPONS),
        (b.space.modifier, guard, "V1", "Die Enge stört den Verteidiger nur beim Ausweichen."),
        (a.cover.modifier, attack, "V2", "Dem Angreifer nützt seine Deckung hier nichts."),
        (b.cover.modifier, guard, "V2", "Die Deckung zählt nur beim Ausweichen."),
        (exchange.dodge_bonus, guard, "V3", "Der Ausweichbonus zählt nur beim Ausweichen."),
        (b.retraining, guard, "V5", "Beim Ausweichen stört die Umschulung nicht."),
    )
    if exchange.attacker_abwehr_last_round:
        without = replace(exchange, attacker_abwehr_last_round=0)
        if without.attack == attack:
            yield Note(_ONLY_A_HARDER_DODGE, "V3", Standing.VORSCHLAG)


def without_effect(*proposals: tuple[int, Working, str, str]) -> Iterator[Note]:
    """Each is its switch, the working that it would stand in, its rule and the reason."""
    for is_on, working, rule, reason in proposals:
        if is_on and all(term.rule != rule for term in working):
            yield Note(reason, rule, Standing.VORSCHLAG)
