"""Turns saved fighters into the parameters of `gefecht`, and its groups into a line-up."""

from collections.abc import Callable, Iterator, Mapping

from ....aufstellung.lineup import FighterGroup, LineUp
from ....inputs.fields import Inputs
from ....kaempfer.party import heroes, is_out
from ....kaempfer.reference import FighterRef
from ....rules.readings import Readings
from ....storage.document import Document
from ....storage.entries import SavedFighter
from ....storage.schemas.base import NAME, WEAPON_IN_HAND
from ....storage.values import Params
from ..fields import SIDES, SYSTEM, A, Slot
from .systems import CONVERTERS


def group_params(fighter: SavedFighter, readings: Readings) -> dict[str, str]:
    """Return all parameters of a group of this fighter but its size, without a slot's prefix."""
    return {NAME.name: fighter.name, **CONVERTERS[fighter.system].params(fighter, readings)}


def params_in(slot: Slot, inputs: Inputs) -> dict[str, str]:
    """Return the parameters of the group in this slot, in the form that `group_params` has."""
    fields = slot.values[inputs[SYSTEM]].all
    params = {f.name.removeprefix(slot.prefix): f.kind.write(inputs[f]) for f in fields}
    return {NAME.name: slot.called(inputs), **params}


def standing_groups(
    line_up: LineUp, document: Document, *, hero: bool
) -> list[tuple[FighterGroup, SavedFighter]]:
    """List one side's groups without those who are out."""
    members = line_up.groups_with_fighters(document)
    return [(group, each) for group, each in members if group.hero == hero and not is_out(each)]


def _ref_with_params(
    ref: FighterRef, params: Params, document: Document, system: str, readings: Readings
) -> FighterRef:
    """Return `ref` with whatever changes it takes to give its group these parameters."""
    fighter = ref.fighter(document, system)
    if not (fighter and (ref.id or ref.changes)):
        # Somebody who was typed in has every value, also those that are only `gefecht`'s default.
        fighter = FighterRef().fighter(document, system)
        assert fighter
        ref, own = FighterRef("", fighter.values), dict[str, str]()
    else:
        own = group_params(fighter, readings)
    differing = {name: text for name, text in params.items() if own.get(name) != text}
    name = {NAME.name: differing.pop(NAME.name)} if NAME.name in differing else {}
    changes = CONVERTERS[system].changes(fighter, differing, readings)
    return ref.with_changes({**changes, **name}, document, system)


def line_up_of_link(
    inputs: Inputs, ids: Mapping[str, str], document: Document, readings: Readings
) -> LineUp:
    """Return a link's groups. `ids` has the saved fighters that it names, by the keys of slots.

    If any of the party comes, so do its fallen, whom `gefecht` leaves out.
    """
    system = inputs[SYSTEM]
    groups = [
        *groups_in(inputs, lambda slot: document.fighter(ids.get(slot.key, "")), document, readings)
    ]
    party, present = heroes(document, system), {group.ref.id for group in groups}
    if any(hero.id in present for hero in party):
        fallen = (hero for hero in party if is_out(hero) and hero.id not in present)
        groups += [FighterGroup(FighterRef(hero.id), hero=True) for hero in fallen]
    return LineUp(system, tuple(groups))


def groups_in(
    inputs: Inputs,
    known: Callable[[Slot], FighterRef | SavedFighter | None],
    document: Document,
    readings: Readings,
) -> Iterator[FighterGroup]:
    """Yield the groups that have been entered. `known` tells whom a slot stands for, if it can.

    A group that only has the name of a saved fighter comes as him too.
    """
    system = inputs[SYSTEM]
    own = [each for each in document.fighters if each.system == system]
    for side in SIDES:
        for slot in side.taken(inputs):
            params, size = params_in(slot, inputs), inputs[slot.size]
            may_be_hero = side is A and size == 1
            namesakes = (
                f for f in own if f.name == params[NAME.name] and (may_be_hero or not f.hero)
            )
            ref = known(slot) or next(namesakes, FighterRef())
            if isinstance(ref, SavedFighter):
                ref = _with_likeliest_weapon(ref, params, readings) if ref in own else FighterRef()
            yield FighterGroup(
                _ref_with_params(ref, params, document, system, readings), size, side is A
            )


def _with_likeliest_weapon(fighter: SavedFighter, params: Params, readings: Readings) -> FighterRef:
    """Return a reference to the fighter, holding the weapon that best matches the parameters."""

    def likeness(changes: Params) -> int:
        return len(group_params(fighter.with_changes(changes), readings).items() & params.items())

    weapons = ({WEAPON_IN_HAND.name: id_} for id_ in CONVERTERS[fighter.system].weapons(fighter))
    return FighterRef(fighter.id, max(({}, *weapons), key=likeness))
