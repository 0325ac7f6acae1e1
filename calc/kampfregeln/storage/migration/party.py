"""Stores the party, which version 2 worked out from its fights on every visit.

A "sheet" is a hero's saved fighter, and a "veteran" is the same hero as an old fight holds him.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...german import listed
from ...inputs.errors import InputError
from ..document import Document, with_namesakes_numbered
from ..entries import SavedFighter
from ..fights import FightRecord, Fights
from ..ids import LOCAL, UNIQUE_ID, derived_id
from ..schemas.base import HERO, NAME, NOTE, OUT, FighterSchema
from ..schemas.systems import FIGHTER_SCHEMAS
from ..values import PLACE, column_of, field_of
from .old_fighters import OldFighter, OldFighters

# The id of each hero, by his system and by either his name in old fights or his sheet's id.
Members = dict[tuple[str, str], str]

_PARTY_IS_STORED = "Eure Helden stehen jetzt mit ihrem Zustand hier, so wie zuletzt am Spieltisch."


class _Hero(NamedTuple):
    """One member of version 2's party.

    `veteran` is the hero in his latest fight, and `params` are the values he would bring to the
    next.
    """

    saved: SavedFighter | None
    veteran: OldFighter | None
    params: dict[str, str]


def with_party(document: Document, old: OldFighters) -> tuple[Document, Members]:
    """Make each hero a saved fighter with the values and the condition that version 2 showed.

    The device gets a note about each hero who is new or whose sheet has changed.
    """
    entries, members, notes = {each.id: each for each in document.entries}, Members(), list[str]()
    in_encounters = {id_ for each in document.encounters for id_ in each.references}
    for system, schema in FIGHTER_SCHEMAS.items():
        heroes = [each for each in _OldParty(document, old, schema).members_shown() if each.veteran]
        sheets = [each.saved.id for each in heroes if each.saved]
        for saved, veteran, params in heroes:
            assert veteran
            # A foe whose copy once fought for the heroes remains a foe.
            if (
                saved
                and not saved.hero
                and (sheets.count(saved.id) > 1 or saved.id in in_encounters)
            ):
                saved = None
            if saved and saved.id not in members.values():
                hero = saved.with_changes(saved.changes_between(saved.params, params))
                notes += _changed_values(saved, hero)
                members[system, saved.id] = hero.id
            else:
                alias = LOCAL + derived_id(system, params[NAME.name])
                hero = replace(SavedFighter.of(schema, params), marks=None, aliases=(alias,))
                notes.append(
                    f"„{hero.name}“ war nur am Spieltisch eingetragen und steht jetzt hier."
                )
            entries[hero.id], members[system, veteran[NAME.name]] = hero, hero.id
    document = document.with_entries(with_namesakes_numbered([*entries.values()], document))
    device = replace(document.device, notes=(_PARTY_IS_STORED, *notes) if notes else ())
    return replace(document, device=device), members


def _changed_values(saved: SavedFighter, hero: SavedFighter) -> Iterator[str]:
    """Yield a note if values on the sheet give way to those that the hero was played with."""
    schema, changes = saved.schema, []
    for key in {**saved.values, **hero.values}:
        field, was, now = field_of(schema, key), saved.spelled.get(key), hero.spelled.get(key)
        if field and was != now and column_of(key) != PLACE and field not in schema.condition:
            shown = (field.kind.show(field.read(t) if t else field.default) for t in (was, now))
            changes.append(f"{field.label} {' → '.join(text or '–' for text in shown)}")
    if changes:
        yield f"Für „{hero.name}“ gelten die Werte vom Spieltisch: {listed(changes)}."


class _OldParty:
    """Version 2's way of finding the party, which must stay as it is."""

    def __init__(self, document: Document, old: OldFighters, schema: FighterSchema) -> None:
        self._fights, self._old, self._schema = document.fights, old, schema
        self._saved = [each for each in document.fighters if each.schema is schema]

    def members_shown(self) -> list[_Hero]:
        """Return the party that version 2 showed. Merely being lined up made nobody a member."""
        current = self._fights.current
        now = self._members_after(self._fights.with_current(None))
        if current and current.is_running:
            return now
        by_name = {hero.params[NAME.name]: hero for hero in now}
        return [
            by_name.get(hero.params[NAME.name], hero) for hero in self._members_after(self._fights)
        ]

    def _members_after(self, fights: Fights) -> list[_Hero]:
        """Return the heroes of the last fight, and other saved heroes as their latest left them."""
        missing = {each.id: each for each in self._saved if each.hero}
        over = (f for f in reversed(fights.all) if f is not fights.current or not f.is_open)
        heroes = []
        for age, veterans in enumerate(filter(None, map(self._heroes_in, over))):
            for veteran in veterans:
                saved = self._sheet_of(veteran)
                awaited = saved and missing.pop(saved.id, None)
                if awaited or not (age or self._has_left(veteran, saved)):
                    heroes.append(_Hero(saved, veteran, self._carried_over(veteran, saved)))
            if not missing:
                break
        return [*heroes, *(_Hero(each, None, each.params) for each in missing.values())]

    def _heroes_in(self, record: FightRecord) -> list[OldFighter]:
        """Return a fight's heroes, or none if it is of another system or cannot be read."""
        state = record.state
        if state.get("system") != self._schema.system:
            return []
        try:
            fighters = (state["kaempfer"][str(id_)] for id_ in state["reihenfolge"])
            heroes = [each for each in fighters if each.get(HERO.name) == "ja"]
            for hero in heroes:
                self._as_sheet(self._old.params(hero, self._schema.system, None))
        except (InputError, LookupError, TypeError, AttributeError):
            return []
        return heroes

    def _sheet_of(self, veteran: OldFighter) -> SavedFighter | None:
        """Return the saved fighter that the veteran was made from, or else a hero of his name."""
        namesakes = (each for each in self._saved if each.hero and each.name == veteran[NAME.name])
        return self._old.saved(veteran, self._schema.system) or next(namesakes, None)

    def _has_left(self, veteran: OldFighter, saved: SavedFighter | None) -> bool:
        """Tell whether the veteran's sheet has since been deleted, or saved as that of no hero."""
        if saved:
            return not saved.hero and not self._old.is_up_to_date(veteran)
        return bool(UNIQUE_ID.fullmatch(self._old.saved_id(veteran)))

    def _carried_over(self, veteran: OldFighter, saved: SavedFighter | None) -> dict[str, str]:
        """Return the parameters that the veteran would bring to his next fight.

        If his sheet had changed meanwhile, its values counted again. The fallen stayed down.
        """
        schema = self._schema
        was = now = self._as_sheet(self._old.params(veteran, schema.system, saved))
        if saved and not self._old.is_up_to_date(veteran):
            kept = (*schema.decided_together, NOTE, HERO)
            params = {f.name: was.params.get(f.name, "") for f in kept}
            limit = {k: t for k, t in was.params.items() if k == schema.limit.name}
            now = self._as_sheet({**limit, **saved.params, **params})
        out = OUT.name in was.params and veteran.get("geflohen") != "ja"
        if now.health.at_limit != was.health.at_limit:
            out = now.health.at_limit
        return now.with_params({OUT.name: out}).params

    def _as_sheet(self, params: dict[str, str]) -> SavedFighter:
        """Make a saved fighter of the parameters, without a fight's own, such as cover and Enge."""
        known = {name: text for name, text in params.items() if name in self._schema.by_name}
        return SavedFighter.of(self._schema, known, "?")
