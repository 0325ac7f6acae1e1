"""Lining fighters up: before the first round, and whenever more arrive."""

from collections.abc import Sequence
from dataclasses import replace

from ..aufstellung.lineup import FighterGroup, LineUp
from ..german import counted
from ..inputs.schema import Schema
from ..kaempfer.examples import EXAMPLES, missing_examples
from ..kaempfer.reference import FighterRef
from ..rules.table import MAX_FIGHTERS, Participant
from ..storage.entries import SavedFighter
from ..storage.notices import download_button, set_aside
from ..systems import SYSTEMS
from ..ui.buttons import MAIN, QUIET
from ..ui.controls import Stepper
from ..ui.html import Child, tag
from ..ui.icons import icon
from ..ui.layout import grid
from . import earlier, editor, log, order, origins, party, settings
from .fields import COUNT
from .frame import (
    ADD_SCREEN,
    LINE_UP,
    SHOW_ACTION,
    buttons,
    columns,
    head,
    names,
    pressable,
    section,
    tray,
)
from .table import Action, Table, once

_SYSTEM_ACTION, _ADD_ACTION, _EMPTY_ACTION = "system", "aufstellen", "alle-entfernen"


class _CountSchema(Schema):
    name = system = ""
    fields = (COUNT,)


_COUNT_SCHEMA = _CountSchema()


def render(table: Table) -> Child:
    fight, context = table.fight, table.context
    if fight.round and fight.fighters and table.memory.screen != ADD_SCREEN:
        return None
    count = len(fight.fighters)
    detail = f"{counted(count, 'Kämpfer', 'Kämpfer')}, Platz ist für {MAX_FIGHTERS}"
    if not fight.round:
        enough = len(fight.standing) > 1
        label = "Kampf beginnen" if enough else "Stell mindestens zwei Kämpfer auf"
        go = table.once_button(order.NEXT_ROUND_ACTION, label, class_=MAIN, disabled=not enough)
    else:
        go = context.button(
            SHOW_ACTION,
            "Weiterkämpfen",
            argument="",
            class_=MAIN,
            disabled=not count,
            data_back=bool(count),
        )
    choosing = (
        None if fight.round and count else _systems(table),
        party.party_button(table),
        party.encounters(table, "Begegnungen"),
        _candidates(table),
    )
    return (
        head(table, "Wer kämpft?", detail if count else "Tippe Namen an."),
        _unreadable(table),
        columns(choosing, (_lined_up(table), earlier.button(table))),
        tray(table, log.latest(table), party.rest_offer(table), buttons(go)),
    )


def _lined_up(table: Table) -> Child:
    if not table.fight.fighters:
        return None
    if table.fight.round:
        return section("Reihenfolge", order.rows(table))
    label = "Gegner entfernen" if _staying(table) else "Alle entfernen"
    empty = table.once_button(_EMPTY_ACTION, label, class_=QUIET)
    rows = section("Reihenfolge", order.rows(table), beside=empty)
    return (
        tag("div", rows, id=table.context.id(LINE_UP)),
        party.guest_offer(table),
        settings.section(table),
    )


def _staying(table: Table) -> tuple[Participant, ...]:
    """The heroes stay when the wrong foes were chosen."""
    heroes = tuple(each for each in table.fight.fighters if each.hero)
    return heroes if len(heroes) < len(table.fight.fighters) else ()


def _unreadable(table: Table) -> Child:
    if not table.unreadable:
        return set_aside(table.context.store)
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
    document = table.context.store.document
    saved = [each for each in document.fighters if each.system == table.system]
    saved.sort(key=lambda each: each.name.casefold())
    examples = missing_examples(document, table.system)
    lists = {"Meine Kämpfer": saved, "Aus den Beispielen": examples}
    sections = [section(title, _chips(table, each)) for title, each in lists.items() if each]
    more = tag(
        "div",
        grid(table.context.form(_COUNT_SCHEMA), Stepper(COUNT, label="Anzahl je Tipp", wide=True)),
        table.context.button(editor.NEW_ACTION, "Kämpfer eintragen"),
        class_="kr-spieltisch__buttons kr-spieltisch__buttons--level",
    )
    return sections[:1], more, sections[1:]


def _chips(table: Table, fighters: Sequence[SavedFighter]) -> Child:
    present = {each.id for each in origins.party_heroes_in(table.fight, table.document).values()}
    chips = [
        table.context.button(
            _ADD_ACTION,
            tag("span", "+ ", each.name, icon("hero") if each.hero else None),
            argument=each.id,
            aria_label=f"{each.name} aufstellen",
            class_="kr-chip",
            disabled=each.hero and each.id in present,
        )
        for each in fighters
    ]
    return names(chips)


def _choose_system(table: Table, system: str) -> None:
    if table.fight.fighters and system != table.system:
        table.context.complain("In einem Kampf gilt nur ein System. Entferne erst die Kämpfer.")
    else:
        table.memory.system = system


def _add(table: Table, id_: str) -> None:
    saved, example = table.document.fighter(id_), next((e for e in EXAMPLES if e.id == id_), None)
    found, parsed = saved or example, table.context.form(_COUNT_SCHEMA).parsed
    is_there = found in origins.party_heroes_in(table.fight, table.document).values()
    if not found or found.system != table.system or is_there or parsed.errors:
        return
    ref = FighterRef(saved.id) if saved else FighterRef("", found.values)
    group = FighterGroup(ref, 1 if found.hero else parsed.inputs[COUNT], found.hero)
    table.join(LineUp(table.system, (group,)), guests=True)
    table.texts.pop(COUNT.name, None)
    if table.fight.round:
        table.memory.screen = ADD_SCREEN


@once
def _empty(table: Table, _: str) -> None:
    table.memory.system = table.system
    heroes = _staying(table)
    line = "Die Gegner sind wieder entfernt." if heroes else "Die Aufstellung ist wieder leer."
    table.step(replace(table.fight, fighters=heroes), line)


def _show(table: Table, screen: str) -> None:
    table.show(screen)


ACTIONS: dict[str, Action] = {
    _SYSTEM_ACTION: _choose_system,
    _ADD_ACTION: _add,
    _EMPTY_ACTION: _empty,
    SHOW_ACTION: _show,
}
