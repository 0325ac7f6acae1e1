"""What the conditions of a ReKa exchange are called."""

from collections.abc import Iterator

from ...rules.reka.proposals import DODGE_BONUS
from ..conditions import Condition, worded
from ..german import counted, signed
from ..inputs.fields import Inputs
from ..readings import GLEICHSTAND, MEHRFACH, SCHWER, WUERFEL
from . import schlagabtausch_fields as fields
from .fighter import FighterFields
from .schlagabtausch_fields import WEAPON_RULE, A, B, exchange_of


def _of_either(fighter: FighterFields) -> Iterator[Condition]:
    side = fighter.side
    yield worded(fighter.mounted, f"{side} zu Pferd")
    yield worded(fighter.wounds, lambda n: f"{side}: {counted(n, 'Wunde', 'Wunden')}")
    yield worded(fighter.space, lambda space: f"{side}: {space.label}")
    yield worded(fighter.retraining, lambda months: f"{side}: Umschulung {signed(-months)}")
    yield worded(fighter.armour, lambda item: f"{side}: {item.name}", gear=True)
    yield worded(fighter.ws, lambda ws: f"{side}: WS {ws}", gear=True)


CONDITIONS = (
    worded(fields.THROWN, "geworfen", always=True),
    worded(fields.CHARGE, "Anlauf {}".format),
    *_of_either(A),
    worded(A.shield, lambda item: f"{A.side}: {item.name}", gear=True),
    worded(fields.IRON_SHAFT, "Eisenschaft"),
    worded(fields.DRIVEN_BACK, "zurückgedrängt: {} × ausgewichen".format),
    worded(fields.ABWEHR_BEFORE, "davor {} × abgewehrt".format),
    worded(fields.A_MODIFIER, lambda amount: f"Angriff {signed(amount)}"),
    *_of_either(B),
    worded(B.cover, lambda cover: f"Deckung {signed(cover.modifier)}"),
    worded(fields.ABWEHR_MADE, "schon {} × abgewehrt".format),
    worded(fields.AUSWEICHEN_MADE, "schon {} × ausgewichen".format),
    worded(fields.B_MODIFIER, lambda amount: f"Verteidigung {signed(amount)}"),
    worded(fields.DODGE_BONUS, f"Ausweichbonus {signed(DODGE_BONUS)}"),
    worded(WEAPON_RULE.relative, "relative Waffen", always=True),
    worded(WEAPON_RULE.advantage, lambda v: f"Vorteil: {WEAPON_RULE.advantage.kind.show(v)}"),
    worded(WUERFEL, "kritisch", always=True),
    worded(GLEICHSTAND, "Gleichstand trifft nicht", always=True),
    worded(MEHRFACH, "getrennt gezählt"),
    worded(SCHWER, lambda step: f"schwere Wunde {SCHWER.kind.show(step)}", always=True),
)


def facts(inputs: Inputs) -> tuple[int, ...]:
    """With the readings and the kind of defence, they settle every chance."""
    exchange = exchange_of(inputs)
    attacker, defender = exchange.sides
    return (
        *(exchange.attack.total, exchange.guard.total),
        *(exchange.hit_bonus.total, defender.ws.total),
        *(attacker.ws.total * exchange.can_counter, exchange.can_cut_shaft),
    )
