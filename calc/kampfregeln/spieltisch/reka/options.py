"""Draws and switches the options of a ReKa fight: rolled initiative and the proposals V3 and V4."""

from dataclasses import replace

from ...german import signed
from ...rules.reka.proposals import DODGE_BONUS, DRIVEN_BACK_PENALTY
from ...ui.controls import chip_text
from ...ui.html import Child, tag
from ...ui.layout import fold
from ..fight_record import OPTIONS
from ..frame import choice_chip
from ..table import Action, Table

_OPTION_ACTION = "regel"
_LABELS = {
    "in-wuerfeln": ("IN würfeln", "jede Runde neu"),
    "zurueckdraengen": (
        "Zurückgedrängt",
        f"Vorschlag: ab {signed(DRIVEN_BACK_PENALTY)} nach dem Ausweichen",
    ),
    "ausweichbonus": ("Ausweichbonus", f"Vorschlag: AU {signed(DODGE_BONUS)}"),
    "relative-waffen": ("Relative Waffen", "Vorschlag: Bonus statt Tabelle"),
}


def option_chips(table: Table) -> Child:
    """Draw a fold with a chip for each option."""
    chosen = {name: getattr(table.fight.options, option) for name, option in OPTIONS.items()}
    chips = [
        choice_chip(table, _OPTION_ACTION, name, chip_text(*_LABELS[name]), on)
        for name, on in chosen.items()
    ]
    gist = " · ".join(_LABELS[name][0] for name, on in chosen.items() if on)
    return fold(
        "Gewürfelte IN und Vorschläge", tag("div", chips, class_="kr-chips kr-chips--4"), gist
    )


def _toggle_option(table: Table, name: str) -> None:
    """Turn an option on or off, as a step of the fight."""
    fight = table.fight
    on = not getattr(fight.options, OPTIONS[name])
    options = replace(fight.options, **{OPTIONS[name]: on})
    line = f"„{_LABELS[name][0]}“ ist {'eingeschaltet' if on else 'ausgeschaltet'}."
    table.step(fight.with_options(options, table.roll_initiative), line)


ACTIONS: dict[str, Action] = {_OPTION_ACTION: _toggle_option}
