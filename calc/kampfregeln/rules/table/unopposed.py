"""Resolves a ReKa attack on somebody who runs and therefore has no defence (R5)."""

from dataclasses import replace
from functools import cached_property

from ..reka import Exchange, Odds, Result, Roll
from ..reka.die import value_weights
from ..working import Standing, Working, starting_at

# The base game's Mindestwurf (target number) for a task that nobody resists, by difficulty.
ROUTINE, EASY, DEMANDING = 6, 9, 12


class Unopposed(Exchange):
    """An exchange in which the defender runs.

    Our reading of R5 is that the runner does not roll, and that hitting him is routine. A lower AU
    takes the Mindestwurf's place, or running would be safer than dodging for a clumsy or wounded
    fighter.
    """

    @cached_property
    def dodging(self) -> bool:
        """Always true: like one who dodges, a runner deals no damage back and cuts no shaft."""
        return True

    @cached_property
    def guard(self) -> Working:
        """The Mindestwurf that the attacker has to reach."""
        working = starting_at(
            ROUTINE, "Mindestwurf gegen einen Rennenden", "R5", Standing.AUSLEGUNG
        )
        shortfall = min(0, self.sides[1].au.total - ROUTINE)
        working = working.plus(shortfall, "Sein AU ist niedriger", "R5", Standing.AUSLEGUNG)
        return working.plus(self.circumstances.defender_modifier, "Modifikator der SL", "R6")

    def result(self, difference: int) -> Result:
        """Return the result. Reaching the Mindestwurf hits, whatever the reading for ties."""
        if self.readings.gleichstand == "angreifer":
            return super().result(difference)
        return self._hitting_on_a_tie.result(difference)

    @cached_property
    def _hitting_on_a_tie(self) -> "Unopposed":
        readings = replace(self.readings, gleichstand="angreifer")
        return replace(self, circumstances=self.circumstances._replace(readings=readings))

    def resolve_alone(self, attacker_roll: Roll) -> Result:
        """Return the result of the attacker's roll, which is the only one."""
        attacker_roll.check(self.readings.wuerfel)
        return self.result(self.lead + attacker_roll.value)

    def resolve(self, attacker_roll: Roll, defender_roll: Roll) -> Result:
        return self.resolve_alone(attacker_roll)

    @cached_property
    def odds(self) -> Odds:
        die = value_weights(self.readings.wuerfel)
        return Odds(tuple((self.result(self.lead + luck), weight) for luck, weight in die))
