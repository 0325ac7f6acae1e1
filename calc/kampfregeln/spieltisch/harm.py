"""The editor's keypad for damage and healing from any cause.

The game master types a number, and then taps which of the two it is.
"""

from ..inputs.fields import Field
from ..inputs.kinds import Maybe, Whole
from ..inputs.schema import Schema
from ..rules.table import Participant
from ..storage.errors import DocumentError
from ..ui.buttons import MAIN
from ..ui.html import Child, tag
from ..ui.layout import grid
from .fields import Effect
from .frame import buttons
from .keypad import Keypad
from .systems import view_of
from .table import Table

AMOUNT = Field("menge", "Schaden oder Heilung", Maybe(Whole(1, 9999)), None, hint="Wie viel?")
_LABELS = {"schaden": "Schaden", "heilung": "Heilung"}
CHOICES = _LABELS.keys()


class _AmountSchema(Schema):
    """The form that holds only the keypad's number."""

    name = system = ""
    fields = (AMOUNT,)


_SCHEMA = _AmountSchema()


def render(table: Table, combatant: Participant, action: str) -> Child:
    """Draw the keypad, and a button each for damage and healing that says what it will do.

    Neither is ever disabled, so that a tap right after typing need not wait for a redraw.
    """
    form = table.context.form(_SCHEMA)
    amount = form.inputs[AMOUNT]
    choices = [
        table.context.button(
            action,
            tag("span", label),
            tag("small", " ", _gist(table, combatant, key, amount) if amount else unit),
            argument=key,
            class_=MAIN if key == "schaden" else "kr-button",
            data_submit=bool(amount) and key == "schaden",
        )
        for (key, label), unit in zip(_LABELS.items(), table.editor_schema.units, strict=True)
    ]
    return tag("div", grid(form, Keypad(AMOUNT)), buttons(choices), class_="kr-spieltisch__harming")


def chosen_effect(table: Table, combatant: Participant, choice: str) -> Effect | None:
    """Return what the typed number does as damage or healing, or None if there is no number.

    Raises `DocumentError` for a wrong number, a number without a choice, or a choice without one.
    """
    parsed = table.context.form(_SCHEMA).parsed
    amount = parsed.inputs[AMOUNT]
    for error in parsed.errors.values():
        raise DocumentError(str(error))
    if choice in CHOICES and not amount:
        raise DocumentError("Trag erst ein, wie viel es ist.")
    if amount and choice not in CHOICES:
        raise DocumentError(
            f"Ist die {amount} Schaden oder Heilung? Wähle eins von beiden oder lösche die Zahl."
        )
    return _effect(table, combatant, choice, amount) if amount else None


def _gist(table: Table, combatant: Participant, choice: str, amount: int) -> str:
    """Say what a button would do to the combatant, and whether it would put him out."""
    effect = _effect(table, combatant, choice, amount)
    return effect.gist + ", scheidet aus" * (effect.combatant.out and not combatant.out)


def _effect(table: Table, combatant: Participant, choice: str, amount: int) -> Effect:
    if choice == "schaden":
        return view_of(combatant).hurt(amount, table.context.readings)
    return view_of(combatant).healed(amount)
