"""Rewrites old fights step by step, so that each can still be undone to its start."""

from dataclasses import replace

from ...rules.copies import copy_name
from ..document import Document
from ..entries import SavedFighter
from ..errors import DocumentError
from ..fights import FightRecord, Fights, compact_json
from ..holders import with_item_ids
from ..schemas.base import HERO, NAME
from ..steps import Json, apply_patch, read_step, write_step
from .old_fighters import OldFighter, OldFighters
from .party import Members

# What a damaged fight may raise here. The damaged part is left as it is, and the Spieltisch says
# what is wrong.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


def with_new_fights(document: Document, old: OldFighters, members: Members) -> Document:
    """Return the document with all its fights in the format of version 3."""
    current, rewritten = document.fights.current, _Rewriter(document, old, members).rewritten
    fights = Fights(current and rewritten(current), tuple(map(rewritten, document.fights.earlier)))
    return replace(document, fights=fights)


class _Rewriter:
    """A converter for the fights of one document, with caches that all of them share."""

    def __init__(self, document: Document, old: OldFighters, members: Members) -> None:
        self._document, self._old, self._members = document, old, members
        # Most steps share a combatant with the next, so his new form is cached by his `id()`.
        # The old one is kept beside it, so that no other object can get that id.
        self._combatants: dict[int, tuple[OldFighter, Json]] = {}
        self._changes: dict[str, dict[str, str]] = {}

    def rewritten(self, record: FightRecord) -> FightRecord:
        """Return the fight converted from its last step backwards, as far as it can be read."""
        steps, old_state = [*record.steps], record.state
        try:
            last_state = state = self._new_state(old_state)
        except _DAMAGE:
            return record
        for index in reversed(range(len(steps))):
            try:
                line, patch = read_step(steps[index])
                old_state = apply_patch(old_state, patch)
                earlier = self._new_state(old_state)
            except (DocumentError, *_DAMAGE):
                break
            steps[index], state = write_step(line, earlier, state), earlier
        return replace(record, steps=tuple(steps), state=last_state)

    def _new_state(self, state: Json) -> Json:
        """Convert one state of a fight."""
        if not state:
            return state
        for each in state["kaempfer"].values():
            if id(each) not in self._combatants:
                self._combatants[id(each)] = each, self._new_combatant(each, state["system"])
        fighters = {key: self._combatants[id(each)][1] for key, each in state["kaempfer"].items()}
        return {**state, "kaempfer": fighters}

    def _new_combatant(self, old: OldFighter, system: str) -> Json:
        """Convert one combatant, and link him to the hero or saved fighter that he stands for."""
        name, saved = old[NAME.name], self._old.saved(old, system)
        is_hero = old.get(HERO.name) == "ja"
        member = self._members.get((system, name)) if is_hero else None
        if saved and is_hero and not member and name == saved.name:
            member = self._members.get((system, saved.id), saved.id if saved.hero else None)
        params: Json = self._old.params(old, system, saved)
        if member:
            return {**params, "vorlage": member, "mitglied": "ja"}
        stem, _, number = name.rpartition(" ")
        is_copy = stem and number.isdecimal() and copy_name(stem, int(number[:3])) == name
        if is_copy and not (saved and saved.name == name):
            params |= {NAME.name: stem, "nummer": number}
        if not saved:
            # A hero who was only lined up joins the party when his fight begins.
            is_typed = "vorlage" not in old
            return params if is_typed else {**params, "gast": "ja"}
        changes = self._changes_from(saved, params)
        return {**params, "vorlage": saved.id, **({"abweichend": changes} if changes else {})}

    def _changes_from(self, saved: SavedFighter, params: Json) -> dict[str, str]:
        """Return how a combatant's values differ from those of his saved fighter.

        So he keeps the values that he has in this fight, whatever has been saved since.
        """
        now = self._document.fighter(saved.id) or saved
        own = {key: text for key, text in params.items() if key in now.schema.by_name}
        key = compact_json([now.id, own])
        if key not in self._changes:
            changes = now.changes_between(now.params, own)
            changes.pop(HERO.name, None)
            self._changes[key] = with_item_ids(now.schema, changes, self._document.items)
        return self._changes[key]
