"""An attack on somebody who runs and therefore has no defence (R5)."""

from dataclasses import replace
from functools import cached_property

from ..reka import Exchange, Odds, Result, Roll
from ..reka.die import value_weights
from ..working import Standing, Working, starting_at

# The base game's Mindestwurf for what nobody resists.
ROUTINE, EASY, DEMANDING = 6, 9, 12


class Unopposed(Exchange):
    """Our reading: the runner does not roll, and hitting him is routine.

    A lower AU takes the Mindestwurf's place, or running would be safer than dodging for a clumsy
    or wounded fighter.
    """

    @cached_property
    def dodging(self) -> bool:
        """He deals no damage back and cuts no shaft, just like one who dodges."""
        return True

    @cached_property
    def guard(self) -> Working:
        working = starting_at(
            ROUTINE, "Mindestwurf gegen einen Rennenden", "R5", Standing.AUSLEGUNG
        )
        shortfall = min(0, self.sides[1].au.total - ROUTINE)
        working = working.plus(shortfall, "Sein AU ist niedriger", "R5", Standing.AUSLEGUNG)
        return working.plus(self.circumstances.defender_modifier, "Modifikator der SL", "R6")

    def result(self, difference: int) -> Result:
        """To reach a Mindestwurf is enough, however a group decides a tie between two rolls."""
        if self.readings.gleichstand == "angreifer":
            return super().result(difference)
        return self._hitting_on_a_tie.result(difference)

    @cached_property
    def _hitting_on_a_tie(self) -> "Unopposed":
        readings = replace(self.readings, gleichstand="angreifer")
        return replace(self, circumstances=self.circumstances._replace(readings=readings))

    def resolve_alone(self, attacker_roll: Roll) -> Result:
        attacker_roll.check(self.readings.wuerfel)
        return self.result(self.lead + attacker_roll.value)

    def resolve(self, attacker_roll: Roll, defender_roll: Roll) -> Result:
        return self.resolve_alone(attacker_roll)

    @cached_property
    def odds(self) -> Odds:
        die = value_weights(self.readings.wuerfel)
        return Odds(tuple((self.result(self.lead + luck), weight) for luck, weight in die))
