"""The fields and base classes that the schemas of all saved entries share."""

from collections.abc import Mapping
from typing import ClassVar

from ...inputs import names
from ...inputs.errors import InputError
from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import YES_NO, Whole
from ...inputs.readings import READINGS
from ...inputs.schema import Schema
from ...rules.health import Health

NAME = Field("name", "Name", names.NAME, "")
HERO = Field("held", "Held", YES_NO, False)
OUT = Field("ausgeschieden", "Ausgeschieden", YES_NO, False)
NOTE = Field("notiz", "Notiz", names.Name(40), "", hint="z.\u00a0B. liegt, rote Figur")
# The number of the weapon row that a fighter has in his hand, and 0 for none.
WEAPON_IN_HAND = Field("in-der-hand", "In der Hand", Whole(0, 8), 1)


class SavedSchema(Schema):
    """The fields of one kind of saved entry.

    `rows` are numbered groups of fields, such as weapons, and the first field of a row names it. A
    row exists if it has a value, or if it is the first and the schema `has_first_row`.
    `item_columns` are the fields that may refer to a saved item. A merge takes or leaves the fields
    in `decided_together` as one.
    """

    rows: ClassVar[tuple[tuple[AnyField, ...], ...]] = ()
    has_first_row: ClassVar[bool] = False
    needs_name: ClassVar[bool] = True
    item_columns: ClassVar[tuple[str, ...]] = ()
    decided_together: ClassVar[tuple[AnyField, ...]] = ()

    @property
    def required(self) -> tuple[AnyField, ...]:
        """The text fields without which such an entry cannot be saved."""
        return (NAME,) if self.needs_name else ()

    def missing(self, inputs: Inputs) -> InputError | None:
        """Return the error for the first required field that is empty, if there is one."""
        empty = next((field for field in self.required if not inputs[field]), None)
        what = "Namen" if empty is NAME else "Text"
        return empty.error(f"Gib einen {what} ein.") if empty else None


class FighterSchema(SavedSchema):
    """The fields of one game system's saved fighter.

    `examples` are the fighters of the worked examples, by name; what the sources do not tell keeps
    its default. `example_foes` are those of our own examples, which only the Spieltisch offers.
    `order_field` takes the one value that `reihenfolge` knows of a fighter. `limit` is
    the `harm` that puts him out, and `ended_by_rest` is his condition without his note.
    `lost_flags` maps the field of each item that can be lost to the field that says it is lost.
    """

    examples: ClassVar[Mapping[str, Mapping[str, object]]]
    example_foes: ClassVar[Mapping[str, Mapping[str, object]]] = {}
    order_field: ClassVar[AnyField]
    harm: ClassVar[Field[int]]
    limit: ClassVar[Field[int | None]]
    severe: ClassVar[Field[bool] | None] = None
    ended_by_rest: ClassVar[tuple[AnyField, ...]]
    lost_flags: ClassVar[Mapping[AnyField, AnyField]] = {}

    @property
    def condition(self) -> tuple[AnyField, ...]:
        """The fields that tell how a fighter is now, as opposed to who he is."""
        return *self.ended_by_rest, NOTE

    def health(self, inputs: Inputs) -> Health:
        """Return how hurt the fighter is, and how much he can take."""
        severe = bool(self.severe and inputs[self.severe])
        return Health(inputs[self.harm], inputs[self.limit], severe)


class ReadingsSchema(SavedSchema):
    """The visitor's readings, treated as an entry so that they are marked and merged like one."""

    name = "auslegungen"
    system = ""
    fields = READINGS
    needs_name = False


READINGS_SCHEMA = ReadingsSchema()
