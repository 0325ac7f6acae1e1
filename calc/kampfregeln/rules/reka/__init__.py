"""The rules of ReKa for 1w6 (R1 to R13, V1 to V5): opposed rolls of OF against DF or AU.

`duel` is not re-exported here, which keeps it out of the hit calculators' download.
"""

from .die import Roll
from .equipment import ARMOUR, SHIELDS, WEAPONS, Item, Trait
from .exchange import Circumstances, Defence, Exchange, Odds, Outcome, Result
from .fighter import Fighter, Severity, order_of_action
from .proposals import Advantage, Cover, Space

__all__ = [
    "ARMOUR",
    "SHIELDS",
    "WEAPONS",
    "Advantage",
    "Circumstances",
    "Cover",
    "Defence",
    "Exchange",
    "Fighter",
    "Item",
    "Odds",
    "Outcome",
    "Result",
    "Roll",
    "Severity",
    "Space",
    "Trait",
    "order_of_action",
]
