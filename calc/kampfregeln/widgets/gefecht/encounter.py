"""A saved encounter's odds against the rested party."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from ...calculators.gefecht.estimates import Share
from ...calculators.gefecht.fields import SLOTS, SYSTEM, TOO_MANY_GROUPS, A, B, gefecht_of
from ...calculators.gefecht.gefecht import CALCULATOR
from ...calculators.gefecht.playing import FIGHTS, advance, simulation_of
from ...calculators.german import dotted
from ...calculators.inputs.reader import Parsed, read
from ...calculators.links import page_of, write_query
from ...rules.gefecht import Gefecht
from ...saved.encounters import SavedEncounter
from ..panel import Desk
from . import saved_groups
from .lineup import prefixed

_NO_PARTY = "Für die Chancen speichere eure Helden."


class Prospects(NamedTuple):
    """`line` has the odds, or says what stands in their way. `link` is from the site's root."""

    line: str
    link: str = ""


def prospects(desk: Desk[Any], encounters: Sequence[SavedEncounter]) -> list[Prospects]:
    """Plays for one slice of time, and tells the desk if there is more to do."""
    parties: dict[str, dict[str, str] | str] = {}
    scenes = [_scene(desk, each, parties) for each in encounters]
    ready = [gefecht_of(s.inputs) for s in scenes if isinstance(s, Parsed) and not s.problems]
    desk.unfinished = advance(ready, desk.slice_seconds) < 1
    return [*map(_prospects, scenes)]


def _scene(
    desk: Desk[Any], encounter: SavedEncounter, parties: dict[str, dict[str, str] | str]
) -> Parsed | str:
    document, readings = desk.store.document, desk.readings
    members = document.members(encounter)
    if not members:
        return ""
    system = members[0][0].system
    if system not in parties:
        party = [(hero, 1) for hero in saved_groups.rested_party(document, system)]
        parties[system] = prefixed(A.slots, saved_groups.side_of(party, system, readings))
        if not 0 < len(party) <= len(A.slots):
            parties[system] = f"Keine Chancen: {TOO_MANY_GROUPS}" if party else _NO_PARTY
    heroes = parties[system]
    if isinstance(heroes, str):
        return heroes
    foes = saved_groups.side_of(saved_groups.foes_of(document, encounter), system, readings)
    texts = {SYSTEM.name: system, **heroes, **prefixed(B.slots, foes), **asdict(readings)}
    return read(CALCULATOR, texts)


def _prospects(scene: Parsed | str) -> Prospects:
    if isinstance(scene, str):
        return Prospects(scene)
    link = page_of(CALCULATOR.name) + write_query(scene.params)
    for field, error in scene.errors.items():
        name = SLOTS[field.name.partition("-")[0]].called(scene.inputs)
        if scene.inputs[field] is None:
            return Prospects(f"Für die Chancen fehlen bei {name} die {field.label}.", link)
        return Prospects(str(error).replace(field.full_label, "Keine Chancen", 1), link)
    return Prospects(_odds(gefecht_of(scene.inputs)), link)


def _odds(gefecht: Gefecht[Any]) -> str:
    tally = simulation_of(gefecht).tally
    if tally.fights < FIGHTS:
        return "Die Chancen werden geschätzt …"
    wins, unscathed = (Share.of(n, FIGHTS) for n in (tally.a_wins, tally.a_left[gefecht.a.size]))
    return dotted(f"Sieg: {wins.roughly}", f"kein Held fällt: {unscathed.roughly}")
