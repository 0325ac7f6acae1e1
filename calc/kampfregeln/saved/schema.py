"""The fields of what can be saved, which are also the parameters of a link to it."""

from collections.abc import Mapping
from typing import ClassVar

from ..calculators.inputs import names
from ..calculators.inputs.fields import AnyField, Field
from ..calculators.inputs.kinds import YES_NO
from ..calculators.inputs.schema import Schema

NAME = Field("name", "Name", names.NAME, "")
HERO = Field("held", "Held", YES_NO, False)


class SavedSchema(Schema):
    """`rows` are numbered groups of fields, such as weapons. Each begins with its name.

    An editor shows `least_rows` of them even while they are empty.
    """

    rows: ClassVar[tuple[tuple[AnyField, ...], ...]] = ()
    least_rows: ClassVar[int] = 0


class FighterSchema(SavedSchema):
    """One system's fighter. `saved/SYSTEM.py` has its `SCHEMA`.

    `examples` are the characters of the worked examples by name. What the sources do not tell
    keeps its default. `order_field` takes the one value that `reihenfolge` knows of a fighter.
    """

    examples: ClassVar[Mapping[str, Mapping[str, object]]]
    order_field: ClassVar[AnyField]
