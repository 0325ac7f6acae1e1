"""A saved encounter's odds against the rested party."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cache
from typing import Any, NamedTuple

from ...calculators.gefecht.estimates import Share
from ...calculators.gefecht.fields import SLOTS, SYSTEM, A, B, gefecht_of
from ...calculators.gefecht.gefecht import CALCULATOR
from ...calculators.gefecht.playing import FIGHTS, advance, simulation_of
from ...calculators.german import dotted, listed
from ...calculators.inputs.reader import Parsed, read
from ...calculators.links import page_of, write_query
from ...rules.gefecht import Gefecht
from ...rules.readings import Readings
from ...rules.table import Participant
from ...saved.document import Document
from ...saved.encounters import SavedEncounter
from ..panel import Desk
from . import saved_groups
from .lineup import prefixed

_PARTY_TOO_LARGE = f"Die Chancen lassen sich für höchstens {len(A.slots)} Helden schätzen."
_NO_PARTY = "Für die Chancen speichere eure Helden."


class Prospects(NamedTuple):
    """`line` has the odds, or says what stands in their way. `link` is from the site's root."""

    line: str
    link: str = ""


def prospects(desk: Desk[Any], encounters: Sequence[SavedEncounter]) -> list[Prospects]:
    """Plays for one slice of time, and tells the desk if there is more to do."""
    document, readings = desk.store.document, desk.readings
    parties = cache(lambda system: saved_groups.rested_party(document, system))
    scenes = [_scene(document, each, parties, readings) for each in encounters]
    ready = [gefecht_of(s.inputs) for s in scenes if isinstance(s, Parsed) and not s.problems]
    desk.unfinished = advance(ready, desk.slice_seconds) < 1
    return [*map(_prospects, scenes)]


def _scene(
    document: Document,
    encounter: SavedEncounter,
    party_of: Callable[[str], list[Participant]],
    readings: Readings,
) -> Parsed | Prospects:
    members = document.members(encounter)
    if not members:
        return Prospects("")
    system = members[0][0].system
    party = [(hero, 1) for hero in party_of(system)]
    if not 0 < len(party) <= len(A.slots):
        return Prospects(_PARTY_TOO_LARGE if party else _NO_PARTY)
    texts = {SYSTEM.name: system, **asdict(readings)}
    for side, fighters in ((A, party), (B, saved_groups.foes_of(document, encounter))):
        texts |= prefixed(side.slots, saved_groups.side_of(fighters, system, readings))
    return read(CALCULATOR, texts)


def _prospects(scene: Parsed | Prospects) -> Prospects:
    if isinstance(scene, Prospects):
        return scene
    link = page_of(CALCULATOR.name) + write_query(scene.params)
    if not scene.errors:
        return Prospects(_odds(gefecht_of(scene.inputs)), link)
    if missing := [field for field in scene.errors if scene.inputs[field] is None]:
        names = dict.fromkeys(SLOTS[field.name[:2]].called(scene.inputs) for field in missing)
        labels = dict.fromkeys(field.label for field in missing)
        what = listed([*labels], "oder")
        return Prospects(f"Für die Chancen fehlen {what} bei {listed([*names])}.", link)
    field, error = next(iter(scene.errors.items()))
    return Prospects(str(error).replace(field.full_label, "Nicht zu schätzen", 1), link)


def _odds(gefecht: Gefecht[Any]) -> str:
    tally = simulation_of(gefecht).tally
    if tally.fights < FIGHTS:
        return "Die Chancen werden geschätzt …"
    wins, unscathed = (Share.of(n, FIGHTS) for n in (tally.a_wins, tally.a_left[gefecht.a.size]))
    return dotted(f"Sieg: {wins.roughly}", f"kein Held fällt: {unscathed.roughly}")
