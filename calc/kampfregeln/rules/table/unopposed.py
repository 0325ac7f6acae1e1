"""An attack on somebody who runs and therefore has no defence (R5)."""

from functools import cached_property

from ..reka import Exchange, Odds, Result, Roll
from ..reka.die import value_weights
from ..working import Standing, Working, starting_at


class Unopposed(Exchange):
    """Our reading: the runner does not roll, and his result is 0 unless the SL grants him more.

    The source only denies him a defence. Any fixed value above 0 would make running safer than
    dodging for a clumsy or wounded fighter.
    """

    @cached_property
    def dodging(self) -> bool:
        """He deals no damage back and cuts no shaft, just like one who dodges."""
        return True

    @cached_property
    def guard(self) -> Working:
        nothing = starting_at(0, "Rennt: keine Verteidigung", "R5", Standing.AUSLEGUNG)
        return nothing.plus(self.defender_modifier, "Modifikator der SL", "R6")

    def resolve_alone(self, attacker_roll: Roll) -> Result:
        attacker_roll.check(self.readings.wuerfel)
        return self.result(self.lead + attacker_roll.value)

    def resolve(self, attacker_roll: Roll, defender_roll: Roll) -> Result:
        return self.resolve_alone(attacker_roll)

    @cached_property
    def odds(self) -> Odds:
        die = value_weights(self.readings.wuerfel)
        return Odds(tuple((self.result(self.lead + luck), weight) for luck, weight in die))
