"""Keeps a fight and the saved fighters in step with each other.

A fight's record spells every combatant out, so that its log can be read on its own. But what counts
is his origin: the saved fighter with what was changed for this fight. A hero of the party (a
"member") gets no such changes from play. What happens to him is written to the saved fighter, step
by step.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..aufstellung.lineup import FighterGroup, LineUp
from ..inputs.reader import read
from ..kaempfer.party import is_condition, is_out, rest_changes
from ..kaempfer.reference import FighterRef
from ..rules.table import MAX_FIGHTERS, Fight, Origin, Participant
from ..storage.document import MOST_FIGHTERS, Document
from ..storage.entries import SavedFighter
from ..storage.schemas.base import HERO, NAME, NOTE, WEAPON_IN_HAND
from ..storage.values import Values, row_ids, to_params, to_values
from .combatants import combatant_of, params_of, saved_params_of, with_params
from .fields import FLED
from .systems import SCHEMAS


def ref_of(combatant: Participant) -> FighterRef:
    """Return a combatant's origin as a reference to a saved fighter."""
    return FighterRef(combatant.origin.id, dict(combatant.origin.changes))


def newcomers(
    line_up: LineUp, document: Document, fight: Fight[Any], *, guests: bool = False
) -> Iterator[list[Participant]]:
    """Yield the new combatants for each group of a line-up.

    With `guests`, heroes who are not saved take part in this fight alone and do not join the party.
    """
    present = {hero.id for hero in party_heroes_in(fight, document).values()}
    for group, fighter in line_up.groups_with_fighters(document):
        saved, copies = document.fighter(group.ref.id), []
        for _ in range(group.size):
            is_member = bool(saved and saved.hero and saved.id not in present)
            present |= {saved.id} if saved else set()
            changes = _changes_for(group, saved, fighter, is_member=is_member)
            origin = Origin(group.ref.id, _sorted(changes), is_member, guests and not saved)
            copies.append(_new_combatant(origin, document, line_up.system, hero=group.hero))
        yield copies


def dropped_changes(group: FighterGroup, hero: SavedFighter) -> list[str]:
    """List the keys of the group's changes that do not apply to a hero of the party.

    He always comes with his own condition and limit.
    """
    schema = hero.schema
    kept = (key for key in group.ref.changes if key != WEAPON_IN_HAND.name)
    return [key for key in kept if is_condition(schema, key) or key == schema.limit.name]


def party_heroes_in(fight: Fight[Any], document: Document) -> dict[int, SavedFighter]:
    """Return the heroes of the party who take part, by their ids in the fight."""
    saved = ((f.id, document.fighter(f.origin.id)) for f in fight.fighters if f.origin.member)
    return {id_: hero for id_, hero in saved if hero}


def with_saved_values(fight: Fight[Any], document: Document, system: str) -> Fight[Any]:
    """Return the fight with everybody's values as they are saved now.

    Before round 1, a combatant also follows his saved fighter into the party or out of it.
    """
    for id_ in [each.id for each in fight.fighters]:
        old = new = fight[id_]
        if not (old.origin.id or old.origin.changes):
            continue
        saved = document.fighter(old.origin.id)
        if saved and not fight.round and not old.number and saved.hero != old.origin.member:
            is_there = saved in party_heroes_in(fight, document).values()
            if not (saved.hero and is_there):
                new = replace(old, hero=saved.hero, origin=Origin(saved.id, (), saved.hero))
        if now := ref_of(new).fighter(document, system):
            new = _with_values(system, new, _sorted(now.spelled))
        if new != old:
            fight = fight.revised(new)
    return fight


def with_step_recorded(
    before: Fight[Any], after: Fight[Any], document: Document, system: str
) -> tuple[Fight[Any], Document]:
    """Return the fight and the document with what a step has changed written down.

    For a hero of the party that goes into the document, and for anybody else into his origin.
    """
    changed = {
        new.id: changes for new, changes in _changes_between(before, after, document, system)
    }
    combatants = []
    for new in after.fighters:
        ref, changes = ref_of(new), changed.get(new.id, {})
        if new.origin.member and (hero := document.fighter(new.origin.id)):
            lasting = _lasting_changes(hero, ref, changes)
            document = document.put(hero.with_changes(lasting)) if lasting else document
            own = {k: t for k, t in {**ref.changes, **changes}.items() if k not in lasting}
        else:
            own = dict((ref.with_changes(changes, document, system) if changes else ref).changes)
        origin = new.origin._replace(changes=_sorted(own))
        combatants.append(new if origin == new.origin else replace(new, origin=origin))
    return replace(after, fighters=tuple(combatants)), document


def _lasting_changes(hero: SavedFighter, ref: FighterRef, changes: Values) -> dict[str, str]:
    """Return what is to be written to a hero after a step that made these changes.

    That includes the harm that his origin took for him while he was deleted. It leaves out the loss
    of an item that he had for this fight alone, in place of his own.
    """
    schema = hero.schema
    pending = {
        k: t for k, t in ref.changes.items() if is_condition(schema, k) and k != WEAPON_IN_HAND.name
    }
    item_columns = {flag.name: item.name for item, flag in schema.lost_flags.items()}

    def is_about_a_loan(key: str) -> bool:
        column, dot, row = key.partition(".")
        item = item_columns.get(column, "") + dot + row
        return item in ref.changes and item not in changes

    return {key: text for key, text in {**pending, **changes}.items() if not is_about_a_loan(key)}


def with_step_taken_back(
    stored: Fight[Any], undone: Fight[Any], document: Document, system: str
) -> Document:
    """Return the document without what the step from `undone` to `stored` did to the heroes.

    A value that was changed elsewhere since then stays as it is.
    """
    schema = SCHEMAS[system]
    together = {field.name for field in schema.saved.decided_together}
    for new, changes in _changes_between(stored, undone, document, system):
        if new.origin.member and (hero := document.fighter(new.origin.id)):
            old = stored[new.id]
            own = {name: text for name, text in hero.params.items() if name != HERO.name}
            kept = {*hero.changes_between(saved_params_of(old), own)}
            kept |= together if kept & together else set()
            kept |= {key for each in (old, new) for key, _ in each.origin.changes}
            document = document.put(
                hero.with_changes({k: t for k, t in changes.items() if k not in kept})
            )
    return document


def healed(combatant: Participant, system: str) -> Participant:
    """Return the combatant unhurt and with all his gear."""
    schema = SCHEMAS[system]
    ended = {field.name for field in (*schema.saved.ended_by_rest, FLED)}
    params = {name: text for name, text in params_of(combatant).items() if name not in ended}
    result: Participant = with_params(combatant, params)
    return result


def copy_of(combatant: Participant, document: Document, system: str) -> Participant:
    """Return another combatant like this one, who is fresh and no part of the party."""
    schema, copy = SCHEMAS[system], replace(healed(combatant, system).for_next_fight(), note="")
    values = SavedFighter.of(schema.saved, saved_params_of(copy))
    saved = ref_of(combatant).fighter(document, system) if combatant.origin.id else None
    if saved:
        ref = ref_of(combatant).with_changes(
            {**rest_changes(saved), NOTE.name: ""}, document, system
        )
    else:
        ref = FighterRef().with_changes(values.values, document, system)
    origin = Origin(ref.id, _sorted(ref.changes), guest=True)
    return replace(copy.numbered(0), origin=origin)


def joins_party_unasked(combatant: Participant, document: Document) -> bool:
    """Tell whether this is a hero who was typed in at the table and is still to be saved.

    That needs room for one more fighter in the document.
    """
    is_typed = not (combatant.origin.id or combatant.origin.guest)
    return combatant.hero and is_typed and len(document.fighters) < MOST_FIGHTERS


def enlisted(
    combatant: Participant, document: Document, system: str
) -> tuple[Participant, Document]:
    """Save a combatant as a hero of the party, as he is now, and return him and the document.

    One of several copies is saved as a fighter of his own.
    """
    schema, saved = SCHEMAS[system], document.fighter(combatant.origin.id)
    params = {
        **saved_params_of(combatant),
        NAME.name: combatant.name[: NAME.kind.longest],
        HERO.name: "ja",
    }
    if saved and not (saved.hero or combatant.number):
        hero = saved.with_changes(saved.changes_between(saved.params, params))
    else:
        hero = SavedFighter.of(schema.saved, params)
    document = document.put(hero)
    name = (document.fighter(hero.id) or hero).name
    return replace(combatant, name=name, number=0, origin=Origin(hero.id, member=True)), document


def _changes_for(
    group: FighterGroup, saved: SavedFighter | None, fighter: SavedFighter, *, is_member: bool
) -> Values:
    """Return the changes that go into the origin of one newcomer from this group."""
    changes = group.ref.changes
    if saved and is_member:
        return {
            key: text for key, text in changes.items() if key not in dropped_changes(group, saved)
        }
    if saved and saved.hero:
        # A second copy of a hero gets its own condition, so that it does not share the first's.
        return {
            **{k: fighter.values.get(k, "") for k in (*rest_changes(saved), NOTE.name)},
            **changes,
        }
    return changes


def _new_combatant(origin: Origin, document: Document, system: str, *, hero: bool) -> Participant:
    """Build the combatant with this origin, as he enters the fight. He has no id yet."""
    fighter = FighterRef(origin.id, dict(origin.changes)).fighter(document, system)
    assert fighter
    schema = SCHEMAS[system]
    combatant: Participant = combatant_of(system, read(schema, fighter.params).inputs, 0, origin)
    return replace(combatant, hero=hero, out=is_out(fighter))


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _with_values(system: str, old: Participant, saved: tuple[tuple[str, str], ...]) -> Participant:
    """Return the combatant with these saved values, keeping all that belongs to this fight."""
    schema, values = SCHEMAS[system], dict(saved)
    saved_schema, params = schema.saved, params_of(old)
    own = to_values(saved_schema, params, values)
    if WEAPON_IN_HAND.name not in saved_schema.by_name:
        values[WEAPON_IN_HAND.name] = own.get(WEAPON_IN_HAND.name, "")
    replaced_names = {*saved_schema.by_name, WEAPON_IN_HAND.name} - {HERO.name}
    if row_ids(own) != row_ids(values):
        # What the fight knows about a weapon, such as a distance, would land on another one.
        replaced_names |= {field.name for row in schema.rows for field in row}
    new = {name: text for name, text in params.items() if name not in replaced_names}
    new |= {
        name: text
        for name, text in to_params(saved_schema, values).items()
        if name in replaced_names
    }
    result: Participant = with_params(old, new)
    if old.origin.member:
        return replace(result, out=result.out or result.fled)
    return replace(result, out=old.out).settled(old)


def _changes_between(
    before: Fight[Any], after: Fight[Any], document: Document, system: str
) -> Iterator[tuple[Participant, dict[str, str]]]:
    """Yield each combatant with an origin whose values or condition have changed, and how."""
    schema, was = SCHEMAS[system], {each.id: each for each in before.fighters}
    for new in after.fighters:
        old = was.get(new.id, new)
        if (
            old is new
            or old.origin.id != new.origin.id
            or not (new.origin.id or new.origin.changes)
        ):
            continue
        params = saved_params_of(old), saved_params_of(new)
        if params[0] != params[1]:
            # His saved fighter may have been deleted. The changes still count if that is undone.
            fighter = ref_of(old).fighter(document, system) or SavedFighter.of(
                schema.saved, params[0]
            )
            yield new, fighter.changes_between(*params)


def _sorted(values: Values) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(values.items()))
