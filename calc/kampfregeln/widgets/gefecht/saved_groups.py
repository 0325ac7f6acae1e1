"""Saved fighters, the party and encounters as groups of `gefecht`, and the way back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...calculators.gefecht.fields import SYSTEM, A, B, Slot
from ...calculators.inputs.fields import Inputs
from ...rules.readings import Readings
from ...rules.table import Participant
from ...saved.document import Document
from ...saved.encounters import SavedEncounter
from ...saved.spieltisch.combatants import combatant_schema
from ...saved.spieltisch.party import after_a_rest, entering, party
from .lineup import GroupParams


def groups_of(
    fighter: Participant, system: str, readings: Readings
) -> list[tuple[str, GroupParams]]:
    """With each of his weapons, by its name. The first is the one that he would fight with."""
    arms = combatant_schema(system).as_group(fighter, readings)
    return [(weapon, {"name": fighter.name, **params}) for weapon, params in arms]


def side_of(
    fighters: Iterable[tuple[Participant, int]], system: str, readings: Readings
) -> list[GroupParams]:
    return [{**groups_of(f, system, readings)[0][1], "anzahl": str(n)} for f, n in fighters]


def party_as_it_is(document: Document, system: str) -> list[Participant]:
    """With what has happened to it in the fight on the table. Some may be out."""
    now = party(document.with_fights(document.fights.showing(None)), system)
    if document.fight and document.fight.is_running:
        return now
    # Being lined up alone makes nobody one of the party.
    by_name = {hero.name: hero for hero in now}
    return [by_name.get(hero.name, hero) for hero in party(document, system)]


def rested_party(document: Document, system: str) -> list[Participant]:
    return [after_a_rest(document, system, hero) for hero in party_as_it_is(document, system)]


def foes_of(document: Document, encounter: SavedEncounter) -> list[tuple[Participant, int]]:
    """One who has since become a hero is with the party."""
    return [(entering(f), size) for f, size in document.members(encounter) if not f.hero]


def lined_up(
    document: Document, inputs: Inputs, readings: Readings
) -> Iterator[tuple[Participant, int]]:
    """A link's groups for the Spieltisch.

    One that has a known fighter's name comes as him, with what a link cannot hold: his other
    weapons, the damage he has taken, and his place in the party.
    """
    system = inputs[SYSTEM]
    known = [
        *(hero for hero in party_as_it_is(document, system) if not hero.out),
        *rested_party(document, system),
        *(entering(saved) for saved in document.fighters if saved.system == system),
    ]
    for side in (A, B):
        for slot in side.taken(inputs):
            fighter = _fighter(slot, inputs, known, readings)
            yield replace(fighter, hero=side is A), inputs[slot.size]


def _fighter(
    slot: Slot, inputs: Inputs, known: Sequence[Participant], readings: Readings
) -> Participant:
    system, name = inputs[SYSTEM], slot.called(inputs)
    schema, fields = combatant_schema(system), slot.members[system].all
    params = {f.name.removeprefix(slot.prefix): f.kind.write(inputs[f]) for f in fields}

    def likeness(fighter: Participant) -> int:
        return max(
            len(own.items() & params.items()) for _, own in schema.as_group(fighter, readings)
        )

    namesake = max((each for each in known if each.name == name), key=likeness, default=None)
    fighter: Participant = schema.of_group(name, params, namesake, readings)
    return fighter
