"""Draws, adds and removes the numbered weapons of a fighter who is being edited."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from ...inputs.fields import AnyField
from ...storage.schemas.base import WEAPON_IN_HAND, SavedSchema
from ...ui.buttons import QUIET, action_button
from ...ui.controls import Control, FormPart
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import ControlGroup

ADD_WEAPON_ACTION = "waffe-dazu"
REMOVE_WEAPON_ACTION = "waffe-weg"


@dataclass(frozen=True)
class WeaponRows(FormPart):
    """The part of a form with the weapons from the index `first` on, and a button to add one.

    `beside` draws what stands in a row's heading.
    """

    schema: SavedSchema
    row_controls: Callable[[Sequence[AnyField]], Sequence[FormPart]]
    first: int = 0
    beside: Callable[[Form, int], Child] = lambda *_: None
    hint: str = ""

    def controls(self) -> Iterator[Control]:
        return iter(())

    def render(self, form: Form) -> Child:
        count = weapon_count(self.schema, form.state.texts)
        add = action_button(form, ADD_WEAPON_ACTION, "Weitere Waffe", class_="kr-button kr-wide")
        return (
            [self._row(form, index) for index in range(self.first, count)],
            add if count < len(self.schema.rows) else None,
            tag("p", self.hint, class_="kr-message") if self.hint else None,
        )

    def _row(self, form: Form, index: int) -> Child:
        """Draw one weapon's controls, under a heading with the button that removes it."""
        row = self.schema.rows[index]
        remove = action_button(
            form,
            REMOVE_WEAPON_ACTION,
            "Entfernen",
            argument=str(index),
            aria_label=f"{row[0].side} entfernen",
            class_=QUIET,
        )
        heading = self.beside(form, index), remove
        group = ControlGroup(row[0].side, *self.row_controls(row), beside=lambda _: heading)
        return group.render(form)


def weapon_count(schema: SavedSchema, texts: dict[str, str]) -> int:
    """Count the weapon rows on show, which include the first even if it is empty."""
    used = (n for n, row in enumerate(schema.rows, 1) if any(f.name in texts for f in row))
    return max(used, default=1)


def add_weapon(schema: SavedSchema, texts: dict[str, str]) -> None:
    """Show one more row, if there is room, by giving its first field an empty text."""
    for name, *_ in schema.rows[weapon_count(schema, texts) :][:1]:
        texts[name.name] = ""


def remove_row(schema: SavedSchema, texts: dict[str, str], index: int) -> None:
    """Remove a row from the texts, and move the following ones up.

    The weapon in hand stays the same one. If that is removed, the first takes its place.
    """
    held = texts.get(WEAPON_IN_HAND.name, "")
    if held.isdecimal() and int(held) > index:
        texts[WEAPON_IN_HAND.name] = "1" if int(held) == index + 1 else str(int(held) - 1)
    for row, following in zip_longest(schema.rows[index:], schema.rows[index + 1 :]):
        for position, field in enumerate(row):
            texts.pop(field.name, None)
            if following and following[position].name in texts:
                texts[field.name] = texts.pop(following[position].name)
