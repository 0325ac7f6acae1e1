"""Saved fighters on their way into a fight, and the heroes from one fight to the next."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ...rules.table import Participant
from ..document import Document
from ..entries import SavedFighter, derived_id
from ..errors import DocumentError
from .combatants import combatant_schema
from .record import fight_of


def entering(saved: SavedFighter) -> Participant:
    """From then on, nothing that happens to him changes the saved fighter."""
    fighter: Participant = combatant_schema(saved.system).combatant(saved.inputs)
    return replace(fighter, origin=_origin(saved), out=fighter.spent)


def party(document: Document, system: str) -> list[Participant]:
    """The heroes of the last fight, and the saved ones, each as his latest fight has left him."""
    missing = {f.id: f for f in document.fighters if f.hero and f.system == system}
    heroes: list[Participant] = []
    for age, veterans in enumerate(_earlier_heroes(document, system)):
        found = [each for each in veterans if not age or saved_id(each) in missing]
        heroes += [_carried_over(document, system, each) for each in found]
        for each in found:
            missing.pop(saved_id(each), None)
        if not missing:
            break
    return [*heroes, *map(entering, missing.values())]


def after_a_rest(document: Document, system: str, hero: Participant) -> Participant:
    """Unhurt, and with the gear of his sheet if he has lost any."""
    saved = _sheet(document, system, hero)
    rested = _renewed(hero, saved) if saved and combatant_schema(system).lost(hero) else hero
    return replace(rested.anew(unhurt=True).rested(), id=hero.id, name=hero.name)


def saved_id(fighter: Participant) -> str:
    return fighter.origin.rpartition("@")[0]


def _earlier_heroes(document: Document, system: str) -> Iterator[list[Participant]]:
    """Of each fight that is over and had any, the latest first."""
    for record in reversed(document.fights.all):
        over = record is not document.fight or not record.is_open
        if over and record.state.get("system") == system:
            heroes: list[Participant] = []
            with suppress(DocumentError):
                heroes = [each for each in fight_of(record).fighters if each.hero]
            if heroes:
                yield heroes


def _carried_over(document: Document, system: str, old: Participant) -> Participant:
    """His sheet counts again if it has changed meanwhile. The fallen stay down."""
    saved = _sheet(document, system, old)
    changed = saved and old.origin != _origin(saved)
    fighter = _renewed(old, saved).as_hurt_as(old) if saved and changed else old.anew()
    return replace(fighter, out=old.out and not old.fled).settled(old)


def _renewed(old: Participant, saved: SavedFighter) -> Participant:
    fresh = entering(saved)
    return replace(fresh, hero=True, note=old.note, limit=fresh.limit or old.limit)


def _sheet(document: Document, system: str, fighter: Participant) -> SavedFighter | None:
    known = (each for each in document.fighters if each.system == system)
    return next((each for each in known if each.id == saved_id(fighter)), None)


def _origin(saved: SavedFighter) -> str:
    return f"{saved.id}@{derived_id(saved.params)[:6]}"
