"""The rules of Taladas (T1 to T8): an attack hits if a W100 shows at most KW − RP."""

from .attack import Attack, Odds, Outcome, ShieldParry, WeaponParry, judge
from .fighter import Kampfwurf, order_of_action
from .modifiers import RANGE_BANDS, Aim, RangeBand, range_band

__all__ = [
    "RANGE_BANDS",
    "Aim",
    "Attack",
    "Kampfwurf",
    "Odds",
    "Outcome",
    "RangeBand",
    "ShieldParry",
    "WeaponParry",
    "judge",
    "order_of_action",
    "range_band",
]
