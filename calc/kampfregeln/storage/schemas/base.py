"""What the schemas of all entries have in common."""

from collections.abc import Mapping
from typing import ClassVar

from ...inputs import names
from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import YES_NO, Whole
from ...inputs.readings import READINGS
from ...inputs.schema import Schema
from ...rules.health import Health

NAME = Field("name", "Name", names.NAME, "")
HERO = Field("held", "Held", YES_NO, False)
OUT = Field("ausgeschieden", "Ausgeschieden", YES_NO, False)
NOTE = Field("notiz", "Notiz", names.Name(40), "", hint="z.\u00a0B. liegt, rote Figur")
# The number of the weapon row in his hand, and 0 for none.
HELD = Field("in-der-hand", "In der Hand", Whole(0, 8), 1)


class SavedSchema(Schema):
    """`rows` are numbered groups of fields, such as weapons. The first field names its row.

    A row exists if it has a value, or if it is the first and `has_first_row`. `item_columns` are
    the fields that may name an item. Those in `decided_together` are merged as one.
    """

    rows: ClassVar[tuple[tuple[AnyField, ...], ...]] = ()
    has_first_row: ClassVar[bool] = False
    needs_name: ClassVar[bool] = True
    item_columns: ClassVar[tuple[str, ...]] = ()
    decided_together: ClassVar[tuple[AnyField, ...]] = ()


class FighterSchema(SavedSchema):
    """One system's fighter.

    `examples` are the characters of the worked examples by name. What the sources do not tell
    keeps its default. `order_field` takes the one value that `reihenfolge` knows of a fighter.
    `limit` is the `harm` that puts him out, and `ended_by_rest` is his condition without his note.
    `lost_flags` has, for each field of an item that can be lost, the field that says it is.
    """

    examples: ClassVar[Mapping[str, Mapping[str, object]]]
    order_field: ClassVar[AnyField]
    harm: ClassVar[Field[int]]
    limit: ClassVar[Field[int | None]]
    severe: ClassVar[Field[bool] | None] = None
    ended_by_rest: ClassVar[tuple[AnyField, ...]]
    lost_flags: ClassVar[Mapping[AnyField, AnyField]] = {}

    @property
    def condition(self) -> tuple[AnyField, ...]:
        """The fields that tell how he is now, as opposed to who he is."""
        return *self.ended_by_rest, NOTE

    def health(self, inputs: Inputs) -> Health:
        """Return how hurt he is, and how much he can take."""
        severe = bool(self.severe and inputs[self.severe])
        return Health(inputs[self.harm], inputs[self.limit], severe)


class ReadingsSchema(SavedSchema):
    name = "auslegungen"
    system = ""
    fields = READINGS
    needs_name = False


READINGS_SCHEMA = ReadingsSchema()
