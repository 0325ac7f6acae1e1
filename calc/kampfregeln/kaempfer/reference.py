"""The reference by which a form, a line-up or a fight uses a saved fighter."""

from dataclasses import replace
from typing import NamedTuple

from ..storage.document import Document
from ..storage.entries import SavedFighter, SavedItem, is_item_id
from ..storage.holders import with_item_ids
from ..storage.schemas.base import NAME
from ..storage.schemas.systems import FIGHTER_SCHEMAS
from ..storage.values import Values, column_of

NAMELESS = "Kämpfer"


class FighterRef(NamedTuple):
    """The id of a saved fighter, and the values that were changed for this one use.

    His other values are looked up on every request, so an edit reaches all who have chosen him.
    Without an id, the changes are all the values of somebody who was typed in.
    """

    id: str = ""
    changes: Values = {}

    def fighter(self, document: Document, system: str) -> SavedFighter | None:
        """Return the fighter with his present values and the changes, for use but not for saving.

        Return None if he has been deleted or is of another system, or if a changed item is gone.
        """
        schema = FIGHTER_SCHEMAS[system]
        saved = document.fighter(self.id) if self.id else SavedFighter("", schema, {})
        if not saved or saved.schema is not schema:
            return None
        if self.id and not self.changes:
            return saved
        changes = dict(self.changes)
        for key, text in self.changes.items():
            if column_of(key) in schema.item_columns and is_item_id(text):
                item = document.find(text[1:])
                if not isinstance(item, SavedItem):
                    return None
                changes[key] = item.item.id
        fighter = replace(saved, values=saved.spelled, number=0).with_changes(changes)
        name = fighter.inputs[NAME] or NAMELESS
        return fighter if name == fighter.name else fighter.with_changes({NAME.name: name})

    def with_changes(self, changes: Values, document: Document, system: str) -> "FighterRef":
        """Return the reference with more changes. Own items among them are given by their ids."""
        named = with_item_ids(FIGHTER_SCHEMAS[system], changes, document.items)
        return FighterRef(
            self.id, {k: t for k, t in {**self.changes, **named}.items() if t or self.id}
        )
