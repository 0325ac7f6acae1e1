"""A `gefecht` in German sentences."""

from collections.abc import Sequence

from ..german import NBSP, counted_names, listed
from .estimates import Share
from .staffel import Rung, Staffel, tipping_point


def thousands(number: int) -> str:
    return f"{number:,}".replace(",", ".")


def scene(heroes: Sequence[tuple[str, int]], foes: Sequence[tuple[str, int]]) -> str:
    return f"{counted_names(heroes)} gegen {counted_names(foes)}"


def around_the_chance(wins: Share) -> tuple[str, str]:
    """The headline before and after the heroes' chance."""
    if wins.is_extreme:
        return "Die Helden siegen in ", " der Kämpfe"
    return "Die Helden siegen in etwa ", f" der Kämpfe (±{NBSP}{wins.margin})"


def headline(wins: Share) -> str:
    return str(wins).join(around_the_chance(wins))


def basis(fights: int) -> str:
    return f"Geschätzt aus {thousands(fights)} ausgewürfelten Kämpfen."


def tipping(staffel: Staffel, rungs: list[Rung]) -> str:
    if even := [str(rung.size) for rung in rungs if rung.is_even]:
        return f"Bei {listed(even)} steht der Kampf auf der Kippe."
    if pair := tipping_point(rungs):
        return f"Der Kampf kippt zwischen {pair[0].size} und {pair[1].size}."
    ahead = rungs[0].heroes_ahead
    fewest, way = ahead == staffel.is_of_heroes, "mit" if staffel.is_of_heroes else "gegen"
    size = rungs[0 if fewest else -1].size
    even_then = (
        f"{'Schon' if fewest else 'Auch'} {way} {size}" if size else "Auch ohne diese Gruppe"
    )
    return f"{even_then} siegen die Helden {'meistens' if ahead else 'meistens nicht'}."
