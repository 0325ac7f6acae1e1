"""Draws the Taktik page's table of how many foes it takes to beat eight legionaries."""

from bisect import bisect
from collections.abc import Mapping
from functools import cache

from ....calculators.gefecht.calculator import CALCULATOR
from ....calculators.gefecht.estimates import FIGHTS, simulation_of
from ....calculators.gefecht.fields import gefecht_of
from ....calculators.links import link_to
from ....inputs.reader import read_strictly
from ....rules.gefecht import MOST_FIGHTERS
from ....ui.html import Html, tag
from .layout import table, tight

LEGIONARIES = 8
_SHIELD, _ARMOUR = {"a1-schild": "scutum"}, {"a1-ruestung": "segmentata"}
GEAR: Mapping[str, Mapping[str, str]] = {
    "Schild und Rüstung": _SHIELD | _ARMOUR,
    "nur Schild": _SHIELD,
    "nur Rüstung": _ARMOUR,
    "nichts von beidem": {},
}
# The foes' names, by the id of their weapon.
FOES = {"spatha": "Gallier", "hasta": "Speerkämpfer", "arcus": "Bogenschütze"}
_HEADINGS = ("Die Legion trägt", "Gallier", "Speer\u00adkämpfer", "Bogen\u00adschützen")
_BATCH = 50
# A side that leads by this many standard errors would not be overtaken in the remaining fights.
_CLEAR_LEAD = 4


def scene(gear: str, weapon: str, foes: int) -> dict[str, str]:
    """Return the parameters of `gefecht` for the legion in this gear against that many foes."""
    legion = {"a1-name": "Legionär", "a1-anzahl": str(LEGIONARIES), "a1-waffe": "gladius"}
    others = {"b1-name": FOES[weapon], "b1-anzahl": str(foes), "b1-waffe": weapon}
    return {**legion, **GEAR[gear], **others}


@cache
def needed(gear: str, weapon: str) -> int:
    """Return the fewest foes with this weapon who win more than half of the fights."""
    sizes = range(1, MOST_FIGHTERS - LEGIONARIES + 1)
    return sizes[bisect(sizes, False, key=lambda size: _foes_win(scene(gear, weapon, size)))]


def legion(root: str) -> Html:
    """Draw the table, with a row for each of the legion's outfits and a column for each foe."""
    rows = [(gear, *(_cell(root, gear, weapon) for weapon in FOES)) for gear in GEAR]
    return tight(table("So viele Gegner braucht es gegen acht Legionäre", _HEADINGS, rows))


def _cell(root: str, gear: str, weapon: str) -> Html:
    """Draw the number of foes needed, as a link to that Gefecht."""
    foes = needed(gear, weapon)
    link = link_to(CALCULATOR.name, {**scene(gear, weapon, foes), "staffel": "b1"})
    label = f"{foes} × {FOES[weapon]}, {gear}"
    return tag("a", foes, href=root + link, aria_label=label, class_="kr-table__open")


def _foes_win(params: Mapping[str, str]) -> bool:
    """Tell whether the foes win more than half of the fights, stopping once that is clear."""
    simulation = simulation_of(gefecht_of(read_strictly(CALCULATOR, params).inputs))
    while True:
        tally = simulation.play(min(_BATCH, FIGHTS - simulation.tally.fights))
        lead = 2 * tally.b_wins - tally.fights
        if tally.fights >= FIGHTS or lead * lead > _CLEAR_LEAD**2 * tally.fights:
            return lead > 0
