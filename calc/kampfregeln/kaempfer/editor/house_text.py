"""The editor's controls for a house rule in words."""

from ...storage.schemas.base import NAME
from ...storage.schemas.house_text import PLACE, REPEALED, TEXT
from ...ui.controls import FormPart, LongText, NameText, Select, Toggle


def house_text_parts(*, is_new: bool) -> tuple[FormPart, ...]:
    """Return a house text's controls. Only one that has been saved can be repealed."""
    repeal = Toggle(REPEALED, label="Aufgehoben: gilt nicht mehr", wide=True)
    return (
        Select(PLACE, wide=True),
        NameText(NAME, label="Name der Regel"),
        LongText(TEXT),
        *[repeal] * (not is_new),
    )
