"""Estimates a line-up's odds and words them in a line or two, as a saved encounter shows them."""

from typing import NamedTuple

from ....aufstellung.lineup import LineUp
from ....german import counted_names, dotted, listed
from ....inputs.fields import as_params
from ....inputs.query import calculator_page, write_query
from ....inputs.reader import ParsedInputs, read
from ....inputs.readings import values_of
from ....kaempfer.party import is_out, name_and_condition
from ....rules.readings import Readings
from ....storage.document import Document
from ..calculator import CALCULATOR
from ..estimates import FIGHTS, EstimatedChance, advance, simulation_of
from ..fields import SLOTS, SYSTEM, A, B, gefecht_of
from ..slots import prefixed
from .groups import group_params, standing_groups


class LineUpOdds(NamedTuple):
    """What an encounter says about its odds.

    `line` has the odds or what stands in their way, and `whose` names the heroes that they are for.
    `link` leads to `gefecht` from the site's root. While the odds are `unfinished`, asking again
    plays more fights.
    """

    line: str
    whose: str = ""
    link: str = ""
    unfinished: bool = False


def line_up_odds(
    line_up: LineUp, document: Document, readings: Readings, seconds: float
) -> LineUpOdds:
    """Play the line-up's fights for about this long, and return what is known of its odds."""
    sides = [standing_groups(line_up, document, hero=hero) for hero in (True, False)]
    fallen = [
        each.name
        for group, each in line_up.groups_with_fighters(document)
        if group.hero and is_out(each)
    ]
    if not sides[0]:
        return LineUpOdds(
            "Kein Held steht mehr."
            if fallen
            else "Speichere eure Helden, dann siehst du hier die Chancen."
        )
    if len(sides[0]) > len(A.slots):
        return LineUpOdds(f"Die Chancen lassen sich für höchstens {len(A.slots)} Helden schätzen.")
    texts = {SYSTEM.name: line_up.system, **as_params(values_of(readings))}
    for side, members in zip((A, B), sides, strict=True):
        groups = ({**group_params(each, readings), "anzahl": str(g.size)} for g, each in members)
        texts |= prefixed(side.slots, groups)
    parsed = read(CALCULATOR, texts)
    link = calculator_page(CALCULATOR.name) + write_query(parsed.params)
    if parsed.errors:
        return LineUpOdds(_obstacle(parsed), link=link)
    whose = f"Für {counted_names([(name_and_condition(each), g.size) for g, each in sides[0]])}"
    whose += f", ohne {listed(fallen)}" if fallen else ""
    whose += ", nach euren Hausregeln" if CALCULATOR.house_rules(parsed.inputs) else ""
    gefecht = gefecht_of(parsed.inputs)
    if seconds > 0:
        advance([gefecht], seconds)
    tally = simulation_of(gefecht).tally
    if tally.fights < FIGHTS:
        return LineUpOdds("Die Chancen werden geschätzt …", whose, link, unfinished=True)
    wins, unscathed = (
        EstimatedChance.of(n, FIGHTS) for n in (tally.a_wins, tally.a_left[gefecht.a.size])
    )
    line = dotted(f"Sieg: {wins.roughly}", f"kein Held fällt: {unscathed.roughly}")
    return LineUpOdds(line, whose, link)


def _obstacle(parsed: ParsedInputs) -> str:
    """Say which missing or wrong values keep the odds from being estimated."""
    if missing := [field for field in parsed.errors if parsed.inputs[field] is None]:
        names = dict.fromkeys(SLOTS[field.name[:2]].called(parsed.inputs) for field in missing)
        labels = dict.fromkeys(field.label for field in missing)
        return f"Für eine Schätzung fehlen bei {listed([*names])} noch {listed([*labels], 'oder')}."
    field, error = next(iter(parsed.errors.items()))
    return str(error).replace(field.full_label, "Keine Schätzung möglich", 1)
