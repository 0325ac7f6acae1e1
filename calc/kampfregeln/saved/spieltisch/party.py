"""Saved fighters on their way into a fight, and the heroes from one fight to the next."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ...rules.table import Participant
from ..document import Document
from ..entries import SavedFighter, derived_id
from ..errors import DocumentError
from ..identity import is_unique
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
        for veteran in veterans:
            sheet = _sheet(document, system, veteran)
            awaited = sheet and missing.pop(sheet.id, None)
            if awaited or not (age or _has_left(veteran, sheet)):
                heroes.append(_carried_over(sheet, veteran))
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


def _has_left(hero: Participant, sheet: SavedFighter | None) -> bool:
    """Since that fight, his sheet has been deleted, or saved as no hero's."""
    if sheet:
        return not sheet.hero and saved_id(hero) == sheet.id and hero.origin != _origin(sheet)
    return is_unique(saved_id(hero))


def _carried_over(saved: SavedFighter | None, old: Participant) -> Participant:
    """His sheet counts again if it has changed meanwhile. The fallen stay down."""
    changed = saved and old.origin != _origin(saved)
    fighter = _renewed(old, saved).as_hurt_as(old) if saved and changed else old.anew()
    return replace(fighter, out=old.out and not old.fled).settled(old)


def _renewed(old: Participant, saved: SavedFighter) -> Participant:
    fresh = entering(saved)
    return replace(fresh, hero=True, note=old.note, limit=fresh.limit or old.limit)


def _sheet(document: Document, system: str, fighter: Participant) -> SavedFighter | None:
    """Else a hero of his name: he may have been saved only later, or replaced by an import."""
    known = [each for each in document.fighters if each.system == system]
    namesake = next((each for each in known if each.hero and each.name == fighter.name), None)
    return next((each for each in known if each.id == saved_id(fighter)), namesake)


def _origin(saved: SavedFighter) -> str:
    return f"{saved.id}@{derived_id(saved.params)[:6]}"
