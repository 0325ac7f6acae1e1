"""Converts between saved encounters and line-ups.

An encounter is a saved line-up without the party, which joins as it is when the encounter is used.
"""

from ..inputs.fields import Inputs, as_params
from ..kaempfer.reference import FighterRef
from ..storage.document import Document
from ..storage.entries import SavedEncounter
from ..storage.errors import DocumentError
from ..storage.schemas.base import NAME
from ..storage.schemas.encounter import ENCOUNTER, GROUPS, MOST_FOES, SYSTEM
from .lineup import FighterGroup, LineUp

# As many as a side of `gefecht` holds, so that every encounter has odds.
MOST_FOE_GROUPS = 8
TOO_MANY_GROUPS = f"Eine Begegnung hat höchstens {MOST_FOE_GROUPS} verschiedene Gegner."


def line_up_in(inputs: Inputs, document: Document) -> LineUp | None:
    """Return the line-up in an encounter's fields, or None if nobody is left of it.

    A fighter who has been deleted is passed over, and so is one who has since joined the party.
    """
    rows = (row for row in GROUPS if inputs[row.fighter] or inputs[row.changes])
    groups = [
        FighterGroup(
            FighterRef(inputs[r.fighter], inputs[r.changes]), inputs[r.size], inputs[r.hero]
        )
        for r in rows
    ]
    saved = filter(None, (document.fighter(group.ref.id) for group in groups))
    system = inputs[SYSTEM] or next((fighter.system for fighter in saved), "")
    if not system:
        return None
    members = LineUp(system, tuple(groups)).without_party(document).groups_with_fighters(document)
    return LineUp(system, tuple(group for group, _ in members)) if members else None


def encounter_line_up(document: Document, id_: str) -> LineUp | None:
    """Return the line-up of the saved encounter with this id, or None if it is gone or empty."""
    encounter = document.find(id_)
    is_one = isinstance(encounter, SavedEncounter)
    return line_up_in(encounter.inputs, document) if encounter and is_one else None


def playable(document: Document) -> list[tuple[SavedEncounter, LineUp]]:
    """List the encounters that have somebody in them, sorted by name, each with its line-up."""
    by_name = sorted(document.encounters, key=lambda each: each.name.casefold())
    found = ((each, line_up_in(each.inputs, document)) for each in by_name)
    return [(encounter, line_up) for encounter, line_up in found if line_up]


def check(line_up: LineUp | None) -> LineUp:
    """Return the line-up if it makes an encounter, and raise `DocumentError` if not."""
    groups = line_up.groups if line_up else ()
    foes, total = [each for each in groups if not each.hero], sum(each.size for each in groups)
    if not (line_up and foes):
        raise DocumentError("Wähle mindestens einen Gegner.")
    if len(foes) > MOST_FOE_GROUPS:
        raise DocumentError(TOO_MANY_GROUPS)
    if total > MOST_FOES:
        raise DocumentError(f"Das sind {total} Gegner. Es passen nur {MOST_FOES}.")
    return line_up


def encounter_with(line_up: LineUp, encounter: SavedEncounter | None = None) -> SavedEncounter:
    """Return the encounter with these groups in place of its own, or a new one."""
    encounter = encounter or SavedEncounter.of(ENCOUNTER, {})
    params = {field.name: "" for field in ENCOUNTER.fields if field is not NAME}
    for row, (ref, size, hero) in zip(GROUPS, check(line_up).groups, strict=False):
        params |= as_params(dict(zip(row, (ref.id, size, hero, ref.changes), strict=True)))
    is_typed = not all(group.ref.id for group in line_up.groups)
    return encounter.with_params(params | {SYSTEM.name: line_up.system if is_typed else ""})
