"""Why a Vorschlag that is switched on leaves an exchange as it is."""

from collections.abc import Iterator

from ...rules import Standing
from ...rules.reka import Exchange
from ..answer import Note


def idle_proposals(exchange: Exchange) -> Iterator[Note]:
    """A proposal is idle if its rule is missing from that side's working."""
    a, b = exchange.attacker, exchange.defender
    attack, guard = ({term.rule for term in side} for side in (exchange.attack, exchange.guard))
    for is_on, counted, rule, reason in (
        (a.space.modifier, attack, "V1", _ONLY_WIDE_WEAPONS),
        (b.space.modifier, guard, "V1", "Die Enge stört den Verteidiger nur beim Ausweichen."),
        (a.cover.modifier, attack, "V2", "Dem Angreifer nützt seine Deckung hier nichts."),
        (b.cover.modifier, guard, "V2", "Die Deckung zählt nur beim Ausweichen."),
        (exchange.dodge_bonus, guard, "V3", "Der Ausweichbonus zählt nur beim Ausweichen."),
        (b.retraining, guard, "V5", "Beim Ausweichen stört die Umschulung nicht."),
    ):
        if is_on and rule not in counted:
            yield Note(reason, rule, Standing.VORSCHLAG)


_ONLY_WIDE_WEAPONS = (
    "Die Enge stört den Angreifer nur im Nahkampf mit einer Waffe, die Platz braucht."
)
