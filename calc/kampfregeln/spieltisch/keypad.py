"""The keypad on which damage and healing are entered."""

from ..ui.controls import Control
from ..ui.form import Form
from ..ui.html import Child, tag
from ..ui.icons import icon


class Keypad(Control):
    """A number input with its own keys, as a phone's take a tap to open and cover the buttons."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        name = self.field.name
        key = {"type": "button", "class_": "kr-button", "data_digit": name, "tabindex": "-1"}
        return tag(
            "div",
            self.text_input(form, "none", aria_label=self.field.label, data_typed=True),
            tag("button", icon("erase"), aria_label="Letzte Ziffer löschen", **key),
            [tag("button", digit, value=digit, **key) for digit in "1234567890"],
            class_="kr-keypad",
        )
