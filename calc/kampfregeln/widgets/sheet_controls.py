"""The controls with which a fighter or a piece of equipment is edited."""

from collections.abc import Iterator
from itertools import pairwise

from ..calculators import kw
from ..calculators.base import Sheet
from ..saved import sheets
from ..saved.sheets import FIGHTER, WEAPON_ROWS, WeaponFields
from .controls import QUIET, Chips, Control, Part, Select, Stepper, Text, Toggle, action_button
from .form import Form
from .html import Child, tag
from .layout import Fold, Group
from .state import own_readings

ADD_WEAPON_ACTION = "waffe-dazu"
REMOVE_WEAPON_ACTION = "waffe-weg"


class NameText(Control):
    always_wide = True

    def draw(self, form: Form) -> Child:
        return self.label_tag(form), self.text_input(form, None, spellcheck="false")


class OptionalNumber(Control):
    def draw(self, form: Form) -> Child:
        return self.label_tag(form), self.text_input(form, "numeric")


class Weapons(Part):
    """A Taladas fighter's weapons. The first is always there."""

    def controls(self) -> Iterator[Control]:
        for row in WEAPON_ROWS:
            yield from _weapon_group(row).controls()

    def render(self, form: Form) -> Child:
        rows = WEAPON_ROWS[: _weapon_count(form.state.texts)]
        more = action_button(form, ADD_WEAPON_ACTION, "Weitere Waffe", class_="kr-button kr-wide")
        hint = (
            "Zum Parieren ist anfangs die erste Waffe in der Hand. Einen festen KW brauchst du "
            "nur, wenn du die vier Werte nicht kennst."
        )
        return (
            [_weapon_group(row).render(form) for row in rows],
            more if len(rows) < len(WEAPON_ROWS) else None,
            tag("p", hint, class_="kr-message"),
        )


def _weapon_group(row: WeaponFields) -> Group:
    def beside(form: Form) -> Child:
        character = sheets.TALADAS.character(form.inputs)
        value = character.kw(row.weapon(form.inputs), own_readings(form.state.own))
        remove = action_button(
            form,
            REMOVE_WEAPON_ACTION,
            "Entfernen",
            argument=str(WEAPON_ROWS.index(row)),
            aria_label=f"{row.side} entfernen",
            class_=QUIET,
        )
        return tag("b", f"KW {value}" if form.answerable else "", class_="kr-result"), remove

    controls = NameText(row.name), Stepper(row.skill), Text(row.damage), OptionalNumber(row.kw)
    return Group(row.side, *controls, beside=beside)


def _weapon_count(texts: dict[str, str]) -> int:
    used = (n for n, row in enumerate(WEAPON_ROWS, 1) if any(f.name in texts for f in row.all))
    return max(used, default=1)


def edit_weapons(texts: dict[str, str], action: str, argument: str) -> None:
    """Carry out `ADD_WEAPON_ACTION` or `REMOVE_WEAPON_ACTION`."""
    if action == ADD_WEAPON_ACTION:
        for row in WEAPON_ROWS[_weapon_count(texts) :][:1]:
            texts[row.name.name] = ""
        return
    rows = WEAPON_ROWS[int(argument) :]
    for field in rows[0].all:
        texts.pop(field.name, None)
    for row, following in pairwise(rows):
        for field, source in zip(row.all, following.all, strict=True):
            if source.name in texts:
                texts[field.name] = texts.pop(source.name)


_NUMBERS = {
    "of": "Angriff (OF)",
    "df": "Abwehr (DF)",
    "in": "Initiative (IN)",
    "au": "Ausweichen (AU)",
    "sp": "Schadenspunkte (SP)",
    "ws": "Wundschwelle (WS)",
}

SHEET_PARTS: dict[Sheet, tuple[Part, ...]] = {
    sheets.TALADAS: (
        NameText(sheets.NAME),
        *map(Stepper, (kw.ST, kw.MU, kw.GE, sheets.RP, sheets.ATTACKS)),
        Stepper(sheets.SHIELD_VALUE, label="Verteidigungs\u00adwert des Schilds"),
        Weapons(),
    ),
    sheets.REKA: (
        NameText(sheets.NAME),
        *(Select(FIGHTER.weapon), Stepper(FIGHTER.skill)),
        *(Select(FIGHTER.shield), Select(FIGHTER.armour)),
        *(Stepper(FIGHTER.in_), Stepper(FIGHTER.au)),
        Fold(
            "Wunden, Helm und Pferd",
            *(Stepper(FIGHTER.ws), Stepper(FIGHTER.wounds)),
            *(Toggle(FIGHTER.helmet), Toggle(FIGHTER.mounted)),
            Stepper(FIGHTER.retraining, label="Restmonate der Umschulung (V5)", wide=True),
        ),
    ),
    sheets.ITEM: (
        NameText(sheets.NAME),
        Chips(sheets.SLOT),
        *(Stepper(f, label=_NUMBERS[key], sign=False) for key, f in sheets.ITEM_NUMBERS.items()),
        *map(Toggle, sheets.ITEM_TRAITS.values()),
    ),
}
