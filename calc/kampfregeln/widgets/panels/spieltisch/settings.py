"""The rules that a fight is run by: its own options, and the visitor's readings."""

from dataclasses import replace

from ....calculators.base import Sheet
from ....calculators.german import signed
from ....calculators.readings import (
    GLEICHSTAND,
    MEHRFACH,
    PARADEWURF,
    READINGS,
    RUNDUNG,
    SCHWER,
    WUERFEL,
)
from ....rules.reka.proposals import DODGE_BONUS, DRIVEN_BACK_PENALTY
from ....saved.fight import OPTIONS
from ...controls import Chips, chip_text
from ...html import Child, tag
from ...layout import Fold, fold, grid
from .frame import pressable
from .table import Action, Table

_OPTION_ACTION = "regel"
_LABELS = {
    "in-wuerfeln": ("IN würfeln", "jede Runde neu (R4)"),
    "zurueckdraengen": (
        "Zurückgedrängt",
        f"Vorschlag V3: {signed(DRIVEN_BACK_PENALTY)} je Ausweichen",
    ),
    "ausweichbonus": ("Ausweichbonus", f"Vorschlag V3: {signed(DODGE_BONUS)}"),
    "relative-waffen": ("Relative Waffen", "Vorschlag V4"),
}
_READINGS = {
    "taladas": Fold("Auslegungen", Chips(PARADEWURF), Chips(RUNDUNG)),
    "reka": Fold("Auslegungen", *map(Chips, (WUERFEL, GLEICHSTAND, MEHRFACH, SCHWER))),
}


class _ReadingsSheet(Sheet):
    name = system = ""
    title = "Auslegungen"
    fields = READINGS


_SHEET = _ReadingsSheet()


def section(table: Table) -> Child:
    readings = grid(table.desk.form(_SHEET), _READINGS[table.system])
    options = _options(table) if table.system == "reka" else None
    return tag("div", options, readings, id=table.desk.id("regeln"))


def _options(table: Table) -> Child:
    chosen = {name: getattr(table.fight.options, option) for name, option in OPTIONS.items()}
    chips = [
        pressable(table, _OPTION_ACTION, name, chip_text(*_LABELS[name]), on)
        for name, on in chosen.items()
    ]
    gist = " · ".join(_LABELS[name][0] for name, on in chosen.items() if on)
    return fold("IN würfeln, Vorschläge", tag("div", chips, class_="kr-chips kr-chips--4"), gist)


def _switch(table: Table, name: str) -> None:
    fight = table.fight
    on = not getattr(fight.options, OPTIONS[name])
    options = replace(fight.options, **{OPTIONS[name]: on})
    line = f"„{_LABELS[name][0]}“ ist {'eingeschaltet' if on else 'ausgeschaltet'}."
    table.step(fight.with_options(options, table.roll), line)


ACTIONS: dict[str, Action] = {_OPTION_ACTION: _switch}
