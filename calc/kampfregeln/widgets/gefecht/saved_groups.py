"""Saved fighters, the party and encounters as groups of `gefecht`, and the way back."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ...calculators.gefecht.fields import SYSTEM, A, B, Slot
from ...calculators.inputs.fields import Inputs
from ...rules.readings import Readings
from ...rules.table import Participant
from ...saved.document import Document
from ...saved.encounters import SavedEncounter
from ...saved.errors import DocumentError
from ...saved.spieltisch.combatants import combatant_schema
from ...saved.spieltisch.party import after_a_rest, entering, party
from ...saved.spieltisch.record import fight_of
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
    """With the fight on the table, if it has heroes. Some may be out."""
    record = document.fight
    if record and record.is_open and record.state.get("system") == system:
        with suppress(DocumentError):
            if heroes := [each for each in fight_of(record).fighters if each.hero]:
                return [replace(each.anew(), out=each.out) for each in heroes]
    return party(document, system)


def rested_party(document: Document, system: str) -> list[Participant]:
    return [after_a_rest(document, system, hero) for hero in party_as_it_is(document, system)]


def foes_of(document: Document, encounter: SavedEncounter) -> list[tuple[Participant, int]]:
    return [(entering(saved), size) for saved, size in document.members(encounter)]


def lined_up(
    document: Document, inputs: Inputs, readings: Readings
) -> Iterator[tuple[Participant, int]]:
    """A link's groups for the Spieltisch.

    One that is a known fighter in all its values comes as him, with what a link cannot hold: his
    other weapons, and his place in the party.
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
    new: Participant = schema.of_group(name, params)
    ((_, wanted),) = schema.as_group(new, readings)
    for each in known:
        if each.name == name and schema.as_group(each, readings)[0][1] == wanted:
            return each if each.limit else replace(each, limit=new.limit)
    return new
