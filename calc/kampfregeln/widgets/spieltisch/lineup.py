"""Lining fighters up: before the first round, and whenever more arrive."""

from collections.abc import Sequence

from ...calculators.german import counted
from ...calculators.systems import SYSTEMS
from ...rules.table import MAX_FIGHTERS
from ...saved.entries import SavedFighter
from ...saved.examples import EXAMPLES
from ..kit.controls import MAIN
from ..kit.html import Child, tag
from ..notices import download_button, set_aside
from . import editor, log, order, settings
from .frame import ADD_SCREEN, SHOW_ACTION, buttons, head, pressable, section, tray
from .table import Action, Table

_SYSTEM_ACTION, _ADD_ACTION = "system", "aufstellen"


def render(table: Table) -> Child:
    fight, desk = table.fight, table.desk
    if fight.round and fight.fighters and table.memory.screen != ADD_SCREEN:
        return None
    count = len(fight.fighters)
    detail = f"{counted(count, 'Kämpfer', 'Kämpfer')}, Platz ist für {MAX_FIGHTERS}"
    if not fight.round:
        label = "Kampf beginnen" if count > 1 else "Stell mindestens zwei Kämpfer auf"
        go = table.once_button(order.NEXT_ROUND_ACTION, label, class_=MAIN, disabled=count < 2)
    else:
        go = desk.button(SHOW_ACTION, "Weiterkämpfen", argument="", class_=MAIN, disabled=not count)
    return (
        head(table, "Wer kämpft?", detail if count else "Tippe Namen an."),
        _unreadable(table),
        None if fight.round and count else _systems(table),
        _candidates(table),
        section("Reihenfolge", order.rows(table)) if count else None,
        settings.section(table) if count and not fight.round else None,
        tray(table, log.latest(table), buttons(go)),
    )


def _unreadable(table: Table) -> Child:
    if not table.unreadable:
        return set_aside(table.desk.store)
    text = (
        f"Der gespeicherte Kampf lässt sich nicht lesen. {table.unreadable} "
        "Das Original bleibt erhalten, auch wenn du einen neuen beginnst."
    )
    download = download_button("", "Original")
    return tag("div", tag("p", text), download, class_="kr-notice kr-notice--bad", role="alert")


def _systems(table: Table) -> Child:
    """They stay in place once they are settled, so that no name slips from under a finger."""
    chips = [
        pressable(table, _SYSTEM_ACTION, name, system.title, name == table.system)
        for name, system in SYSTEMS.items()
    ]
    return tag("div", chips, class_="kr-chips", role="group", aria_label="System")


def _candidates(table: Table) -> Child:
    document = table.desk.store.document
    saved = [each for each in document.fighters if each.system == table.system]
    saved.sort(key=lambda each: each.name.casefold())
    examples = [e for e in EXAMPLES if e.system == table.system and not document.find(e.id)]
    return (
        section("Meine Kämpfer", _chips(table, saved)) if saved else None,
        section("Aus den Beispielen", _chips(table, examples)) if examples else None,
        buttons(table.desk.button(editor.NEW_ACTION, "Kämpfer eintragen")),
    )


def _chips(table: Table, fighters: Sequence[SavedFighter]) -> Child:
    chips = [
        table.desk.button(
            _ADD_ACTION,
            tag("span", "+ ", each.name),
            argument=each.id,
            aria_label=f"{each.name} aufstellen",
            class_="kr-chip",
        )
        for each in fighters
    ]
    return tag("div", chips, class_="kr-chips kr-spieltisch__names")


def _choose_system(table: Table, system: str) -> None:
    if table.fight.fighters and system != table.system:
        table.desk.complain("In einem Kampf gilt nur ein System. Entferne erst die Kämpfer.")
    else:
        table.memory.system = system


def _add(table: Table, id_: str) -> None:
    known = (*table.desk.store.document.fighters, *EXAMPLES)
    found = next((e for e in known if e.id == id_ and e.system == table.system), None)
    if found:
        table.join(found)
        if table.fight.round:
            table.memory.screen = ADD_SCREEN


def _show(table: Table, screen: str) -> None:
    table.show(screen)


ACTIONS: dict[str, Action] = {_SYSTEM_ACTION: _choose_system, _ADD_ACTION: _add, SHOW_ACTION: _show}
