"""Adding and removing the numbered weapons of a fighter who is being edited."""

from itertools import zip_longest

from ...saved.schema import SavedSchema
from ...ui.controls import QUIET, action_button
from ...ui.form import Form
from ...ui.html import Child, Html

ADD_WEAPON_ACTION = "waffe-dazu"
REMOVE_WEAPON_ACTION = "waffe-weg"


def weapon_count(schema: SavedSchema, texts: dict[str, str]) -> int:
    used = (n for n, row in enumerate(schema.rows, 1) if any(f.name in texts for f in row))
    return max(used, default=schema.least_rows)


def add_weapon(schema: SavedSchema, texts: dict[str, str]) -> None:
    for name, *_ in schema.rows[weapon_count(schema, texts) :][:1]:
        texts[name.name] = ""


def remove_weapon(schema: SavedSchema, texts: dict[str, str], index: int) -> None:
    """The following ones move up."""
    for row, following in zip_longest(schema.rows[index:], schema.rows[index + 1 :]):
        for position, field in enumerate(row):
            texts.pop(field.name, None)
            if following and following[position].name in texts:
                texts[field.name] = texts.pop(following[position].name)


def add_button(form: Form, schema: SavedSchema) -> Child:
    if weapon_count(schema, form.state.texts) == len(schema.rows):
        return None
    return action_button(form, ADD_WEAPON_ACTION, "Weitere Waffe", class_="kr-button kr-wide")


def remove_button(form: Form, index: int, title: str) -> Html:
    return action_button(
        form,
        REMOVE_WEAPON_ACTION,
        "Entfernen",
        argument=str(index),
        aria_label=f"{title} entfernen",
        class_=QUIET,
    )
