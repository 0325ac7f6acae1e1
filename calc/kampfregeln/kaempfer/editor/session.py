"""Keeps the state of an editor that fills a panel, from opening it until it is saved or left."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ...german import quoted
from ...inputs.fields import AnyField
from ...inputs.typed import tidy
from ...storage.errors import DocumentError
from ...storage.notices import StatusMessage
from ...storage.schemas.base import NAME, WEAPON_IN_HAND, SavedSchema
from ...storage.schemas.systems import FIGHTER_SCHEMAS
from ...ui.memory import PRIVATE, Memory, remembered_json
from .weapons import ADD_WEAPON_ACTION, REMOVE_WEAPON_ACTION, add_weapon, remove_row

WEAPON_ACTIONS = ADD_WEAPON_ACTION, REMOVE_WEAPON_ACTION


class Editing(NamedTuple):
    """What the open editor is working on.

    `schema` is the schema's name. `subject` identifies what is edited, and is no saved entry's id
    if that is new. `before` are its values without the edits made here.
    """

    schema: str
    subject: str
    before: dict[str, str]


class EditorSession(Memory):
    """The editor's state among a panel's texts.

    The typed values stand there too, under the names of the schema's fields.
    """

    editing = remembered_json(PRIVATE + "editor", Editing._make)
    # For each editor that Back has closed, by schema and subject: `before` and the unsaved texts.
    _left_edits = remembered_json(PRIVATE + "editor-verlassen", dict[str, list[Any]])

    def __init__(self, texts: dict[str, str], schemas: Mapping[str, SavedSchema]) -> None:
        super().__init__(texts)
        self._schemas = schemas

    @property
    def schema(self) -> SavedSchema | None:
        """The schema of what is being edited, or None while the editor is closed."""
        return self._schemas.get(self.editing.schema) if self.editing else None

    @property
    def unsaved(self) -> dict[str, str | None]:
        """The texts that differ from what the editor was opened with. None stands for removed."""
        before, fields = self.editing.before if self.editing else {}, self._fields
        return {
            field.name: self.texts.get(field.name)
            for field in fields
            if (self.texts.get(field.name) or field.default_text)
            != before.get(field.name, field.default_text)
        }

    def open(self, schema: SavedSchema, subject: str, params: Mapping[str, str]) -> None:
        """Open the editor on these values, with the edits that were left unsaved the last time."""
        self.leave()
        left_edits = self._left_edits or {}
        before, unsaved = left_edits.pop(f"{schema.name} {subject}", (params, {}))
        self._left_edits = left_edits or None
        # Start from the old values, since unsaved texts belong to the rows as they were then.
        self.editing = Editing(schema.name, subject, dict(before))
        self._fill(before, unsaved)
        self.follow(params)
        StatusMessage(self.texts).text = (
            "Deine ungespeicherten Eingaben sind wieder da." if unsaved else None
        )

    def follow(self, params: Mapping[str, str]) -> None:
        """Show what has been changed elsewhere meanwhile, in each field that was left alone here.

        Rows may have moved, so nothing follows while one of them has unsaved edits.
        """
        editing, schema, unsaved = self.editing, self.schema, self.unsaved
        if not (editing and schema) or editing.before == params:
            return
        if unsaved.keys().isdisjoint(
            (WEAPON_IN_HAND.name, *(f.name for row in schema.rows for f in row))
        ):
            self.editing = editing._replace(before=dict(params))
            self._fill(params, unsaved)

    def close(self) -> None:
        """Close the editor and drop what was typed."""
        self._clear_fields()
        self.editing = None

    def leave(self) -> None:
        """Close the editor, but keep what was typed and say so: Back may be a slip of the thumb."""
        if (editing := self.editing) and (unsaved := self.unsaved):
            self._left_edits = {
                **(self._left_edits or {}),
                f"{editing.schema} {editing.subject}": [editing.before, unsaved],
            }
            name = editing.before.get(NAME.name)
            what = f"Deine Änderungen an {quoted(name)}" if name else "Deine Eingaben"
            kept = "Du findest sie wieder, wenn du das Formular erneut öffnest."
            StatusMessage(self.texts).text = f"{what} sind noch nicht gespeichert. {kept}"
        self.close()

    def note_input(self, name: str) -> None:
        """Clear an item's „verloren“ when another item is chosen in its place."""
        fighter = FIGHTER_SCHEMAS.get(self.schema.system) if self.schema else None
        for item, flag in fighter.lost_flags.items() if fighter else ():
            if item.name == name:
                self.texts.pop(flag.name, None)

    def change_weapons(self, action: str, index: str) -> None:
        """Carry out one of `WEAPON_ACTIONS`: add a weapon, or remove the one at `index`."""
        if self.schema and action == ADD_WEAPON_ACTION:
            add_weapon(self.schema, self.texts)
        elif self.schema:
            remove_row(self.schema, self.texts, int(index))

    def refuse_signs(self, totals: Iterable[AnyField], advice: str = "") -> None:
        """Raise `DocumentError` for „+7“ typed over a total of 31, which hardly means 7."""
        for field in totals:
            if (typed := tidy(self.texts.get(field.name, ""))).startswith("+"):
                raise DocumentError(
                    f"{field.full_label}: „{typed}“ ist mehrdeutig. Trag dort den neuen Wert ohne "
                    f"Vorzeichen ein. {advice}".rstrip()
                )

    @property
    def _fields(self) -> tuple[AnyField, ...]:
        return self.schema.fields if self.schema else ()

    def _fill(self, params: Mapping[str, str], unsaved: Mapping[str, str | None]) -> None:
        """Set the fields to `params`, with the `unsaved` texts on top."""
        self._clear_fields()
        self.texts.update({n: t for n, t in {**params, **unsaved}.items() if t is not None})

    def _clear_fields(self) -> None:
        for field in self._fields:
            self.texts.pop(field.name, None)
