"""The screen for lining combatants up, before the first round and whenever more arrive."""

from collections.abc import Sequence
from dataclasses import replace

from ..aufstellung.lineup import FighterGroup, LineUp
from ..inputs.schema import Schema
from ..kaempfer.examples import WITH_FOES, missing_examples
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
    LINE_UP_ID,
    SHOW_ACTION,
    buttons,
    chip_row,
    choice_chip,
    columns,
    head,
    section,
    tray,
)
from .table import Action, Table, once

_SYSTEM_ACTION, _ADD_ACTION, _EMPTY_ACTION = "system", "aufstellen", "alle-entfernen"


class _CountSchema(Schema):
    """The form that holds only how many copies a tap adds."""

    name = system = ""
    fields = (COUNT,)


_COUNT_SCHEMA = _CountSchema()


def render(table: Table) -> Child:
    """Draw the line-up screen, or return None while a round is to be shown instead."""
    fight, context = table.fight, table.context
    if fight.round and fight.fighters and table.memory.screen != ADD_SCREEN:
        return None
    count = len(fight.fighters)
    detail = f"{count} von höchstens {MAX_FIGHTERS} Kämpfern"
    if not fight.round:
        enough = len(fight.standing) > 1
        label = "Kampf beginnen" if enough else "Stell mindestens zwei Kämpfer auf"
        start_button = table.once_button(
            order.NEXT_ROUND_ACTION, label, class_=MAIN, disabled=not enough
        )
    else:
        start_button = context.button(
            SHOW_ACTION,
            "Weiterkämpfen",
            argument="",
            class_=MAIN,
            disabled=not count,
            data_back=bool(count),
        )
    choices = (
        None if fight.round and count else _system_chips(table),
        party.party_button(table),
        party.encounters(table, "Begegnungen"),
        _candidates(table),
    )
    return (
        head(table, "Wer kämpft?", detail if count else "Tippe an, wer mitkämpft."),
        _unreadable_notice(table),
        columns(choices, (_line_up_so_far(table), earlier.button(table))),
        tray(table, log.latest(table), party.rest_offer(table), buttons(start_button)),
    )


def _line_up_so_far(table: Table) -> Child:
    """Draw those who are in the fight so far, and before round 1 the fight's settings too."""
    if not table.fight.fighters:
        return None
    if table.fight.round:
        return section("Reihenfolge", order.rows(table))
    label = "Gegner entfernen" if _heroes_who_stay(table) else "Alle entfernen"
    empty = table.once_button(_EMPTY_ACTION, label, class_=QUIET)
    rows = section("Reihenfolge", order.rows(table), beside=empty)
    return (
        tag("div", rows, id=table.context.id(LINE_UP_ID)),
        party.guest_offer(table),
        settings.section(table),
    )


def _heroes_who_stay(table: Table) -> tuple[Participant, ...]:
    """Return who stays when the line-up is emptied.

    While there are foes, the heroes stay, so that the wrong foes are quickly replaced.
    """
    heroes = tuple(each for each in table.fight.fighters if each.hero)
    return heroes if len(heroes) < len(table.fight.fighters) else ()


def _unreadable_notice(table: Table) -> Child:
    """Draw the notice about a stored fight that cannot be read, or about data set aside before."""
    if not table.unreadable:
        return set_aside(table.context.store)
    text = (
        f"Der gespeicherte Kampf lässt sich nicht lesen. {table.unreadable} "
        "Das Original bleibt erhalten, auch wenn du einen neuen beginnst."
    )
    download = download_button("", "Original")
    return tag("div", tag("p", text), download, class_="kr-notice kr-notice--bad", role="alert")


def _system_chips(table: Table) -> Child:
    """Draw the choice of system.

    It stays in place once the system is settled, so that no name slips from under a finger.
    """
    chips = [
        choice_chip(table, _SYSTEM_ACTION, name, system.title, name == table.system)
        for name, system in SYSTEMS.items()
    ]
    return tag("div", chips, class_="kr-chips", role="group", aria_label="System")


def _candidates(table: Table) -> Child:
    """Draw the saved fighters and examples that can be added, and the button to type one in."""
    document = table.context.store.document
    saved = [each for each in document.fighters if each.system == table.system]
    saved.sort(key=lambda each: each.name.casefold())
    examples = missing_examples(document, table.system, among=WITH_FOES)
    lists = {"Meine Kämpfer": saved, "Aus den Beispielen": examples}
    sections = [
        section(title, _fighter_chips(table, each)) for title, each in lists.items() if each
    ]
    more = tag(
        "div",
        grid(
            table.context.form(_COUNT_SCHEMA),
            Stepper(COUNT, label="Wie viele?", wide=True),
        ),
        table.context.button(editor.NEW_ACTION, "Kämpfer eintragen"),
        class_="kr-spieltisch__buttons kr-spieltisch__buttons--level",
    )
    return sections[:1], more, sections[1:]


def _fighter_chips(table: Table, fighters: Sequence[SavedFighter]) -> Child:
    """Draw a chip that adds each fighter. A hero who is in the fight cannot be added again."""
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
    return chip_row(chips)


def _choose_system(table: Table, system: str) -> None:
    """Choose the fight's system, which can change only while nobody is lined up."""
    if table.fight.fighters and system != table.system:
        table.context.complain("In einem Kampf gilt nur ein System. Entferne erst die Kämpfer.")
    else:
        table.memory.system = system


def _add(table: Table, id_: str) -> None:
    """Add the saved fighter or example with this id, in the chosen number unless he is a hero."""
    saved, example = table.document.fighter(id_), next((e for e in WITH_FOES if e.id == id_), None)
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
def _empty_line_up(table: Table, _: str) -> None:
    """Remove the foes from the line-up, or everybody if it has only one side."""
    table.memory.system = table.system
    heroes = _heroes_who_stay(table)
    line = "Die Gegner sind wieder entfernt." if heroes else "Die Aufstellung ist wieder leer."
    table.step(replace(table.fight, fighters=heroes), line)


def _show(table: Table, screen: str) -> None:
    table.go_to_screen(screen)


ACTIONS: dict[str, Action] = {
    _SYSTEM_ACTION: _choose_system,
    _ADD_ACTION: _add,
    _EMPTY_ACTION: _empty_line_up,
    SHOW_ACTION: _show,
}
