"""One fighter's values: typed in to join the fight, or overruled by the game master."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ....calculators.reader import read
from ....rules.table import Fight, Participant, reka, taladas
from ....saved import combatants as fields
from ....saved.combatants import COMBATANT_SHEETS
from ....saved.document import named_apart
from ....saved.fighters import SavedFighter
from ....saved.reconcile import reconciled_params
from ....saved.sheets import FIGHTER_SHEETS, NAME
from ...controls import MAIN
from ...form import Form
from ...html import Child, tag
from ...layout import grid
from ...sheet_controls import ADD_WEAPON_ACTION, REMOVE_WEAPON_ACTION, edit_weapons
from ...state import PRIVATE
from . import editor_parts, status
from .editor_parts import EDITOR_SHEETS, KEEP
from .frame import buttons, head, tray
from .joining import join
from .table import TOP, Action, Table

OPEN_ACTION, NEW_ACTION = "bearbeiten", "eintippen"
_SAVE_ACTION, _CLOSE_ACTION, _REMOVE_ACTION = "speichern", "abbrechen", "entfernen"
_GIVE_TURN, _OUT, _BACK_IN, _COPY = "dran", "raus", "rein", "kopie"
# The fighter's id, or 0 for a new one; his system; and his values when the editor was opened.
_EDITED = PRIVATE + "bearbeitet"
_NAMELESS = "Kämpfer"


def _edited(table: Table) -> tuple[Participant | None, dict[str, str]] | None:
    """None unless the editor is open on a new fighter or on one who is still there."""
    id_, system, before = json.loads(table.texts.get(_EDITED, '[0, "", {}]'))
    # A newcomer may get the id of one who has left.
    known = id_, before.get(NAME.name)
    fighter = next((each for each in table.fight.fighters if (each.id, each.name) == known), None)
    return (fighter, before) if system == table.system and (fighter or not id_) else None


def render(table: Table) -> Child:
    edited, desk = _edited(table), table.desk
    if not edited:
        return None
    fighter, form = edited[0], desk.form(EDITOR_SHEETS[table.system])
    detail = "Werte ohne Ausrüstung. Sie wird dazugezählt." if table.system == "reka" else ""
    if fighter:
        detail = status.dotted(
            status.harm(fighter), *status.condition(fighter, table.fight.options)
        )
    title = tag("span", fighter.name if fighter else "Neuer Kämpfer", class_="kr-fight__name")
    save = "Übernehmen" if fighter else "Aufstellen"
    return (
        head(table, title, detail or "Trag ein, was du weißt.", undo=False),
        desk.message(),
        _rulings(table, fighter) if fighter else None,
        grid(form, *editor_parts.parts(table, fighter)),
        tray(
            table,
            buttons(
                desk.button(_CLOSE_ACTION, "Abbrechen"),
                desk.button(_SAVE_ACTION, save, argument="", class_=MAIN, data_submit=True),
            ),
        ),
    )


def _rulings(table: Table, fighter: Participant) -> Child:
    """Each of these also takes in what has been changed below."""
    fight, button = table.fight, table.desk.button
    fighting = fight.round and not fight.ended
    offered = {
        _GIVE_TURN: ("Jetzt dran", fighting and fighter is not fight.current),
        _OUT: ("Scheidet aus", fight.round and not fighter.out),
        _BACK_IN: ("Wieder dabei", fighter.out),
        _COPY: ("Duplizieren", not fight.ended),
    }
    rulings = [
        button(_SAVE_ACTION, label, argument=key) for key, (label, on) in offered.items() if on
    ]
    return tag("div", rulings, button(_REMOVE_ACTION, "Entfernen"), class_="kr-fight__rulings")


def _open(table: Table, id_: str) -> None:
    params = COMBATANT_SHEETS[table.system].params(table.fight[int(id_)])
    _close(table)
    table.texts.update({**params, _EDITED: json.dumps([int(id_), table.system, params])})


def _open_new(table: Table, _: str) -> None:
    table.fight.check_room()
    _close(table)
    table.texts[_EDITED] = json.dumps([0, table.system, {}])
    table.desk.focus = table.desk.id(NAME.name)


def _close(table: Table, _: str = "") -> None:
    for name in (*editor_parts.FIELD_NAMES, _EDITED):
        table.texts.pop(name, None)
    table.desk.focus = table.desk.id(TOP)


def _save(table: Table, ruling: str) -> None:
    edited = _edited(table)
    if not edited:
        return
    if not table.fight.options.rolled_initiative:
        # Its field is hidden then, so it could not be corrected.
        table.texts.pop(fields.INITIATIVE_ROLL.name, None)
        edited[1].pop(fields.INITIATIVE_ROLL.name, None)
    (fighter, before), form = edited, table.desk.form(EDITOR_SHEETS[table.system])
    for wrong in form.reading.errors:
        table.desk.focus = table.desk.id(wrong.name)
        return
    if fighter:
        _revise(table, fighter, _revised(table, fighter, before, form), ruling)
    else:
        _join(table, form)
    _close(table)


def _join(table: Table, form: Form) -> None:
    sheet, store = FIGHTER_SHEETS[table.system], table.desk.store
    params = {name: text for name, text in form.reading.params.items() if name in sheet.by_name}
    saved = SavedFighter.of(sheet, {NAME.name: _NAMELESS, **params})
    table.fight.check_room()
    if form.inputs[KEEP]:
        store.save(store.document.put(named_apart(saved, store.document.names(saved))))
    join(table, saved)


def _revised(table: Table, fighter: Any, before: dict[str, str], form: Form) -> Any:
    """Only what was changed here counts, so that what another tab did meanwhile stands."""
    sheet = COMBATANT_SHEETS[table.system]
    ours = {name: text for name, text in form.reading.params.items() if name in sheet.by_name}
    ours.setdefault(NAME.name, fighter.name)
    texts = reconciled_params(sheet, before, ours, sheet.params(fighter))
    new = sheet.combatant(read(sheet, texts).inputs, fighter.id, getattr(fighter, "lost", ()))
    if isinstance(new, reka.Combatant):
        return replace(new, fighter=fighter.fighter).with_fighter(new.fighter)
    assert isinstance(new, taladas.Combatant)
    if ours.get(fields.ATTACKS_LEFT.name) != before.get(fields.ATTACKS_LEFT.name):
        return new
    return replace(new, character=fighter.character).with_character(new.character)


def _revise(table: Table, old: Participant, new: Participant, ruling: str) -> None:
    fight: Fight[Any] = table.fight.revised(new) if new != old else table.fight
    new = fight[old.id]
    changes = "; ".join(_changes(table, old, new))
    lines = [f"{old.name} geändert: {changes}."] if changes else []
    if ruling == _GIVE_TURN:
        fight = fight.turn_given(new.id)
        lines.append(f"{new.name} ist außer der Reihe dran.")
    elif ruling in (_OUT, _BACK_IN):
        fight = fight.revised(replace(new, out=ruling == _OUT))
        lines.append(f"{new.name} {'scheidet aus' if ruling == _OUT else 'ist wieder dabei'}.")
    elif ruling == _COPY:
        id_, fight = fight.next_id, fight.joined(new.anew(unhurt=True), table.roll)
        lines.append(f"{fight[id_].name} kommt dazu.")
    if lines:
        table.step(fight, " ".join(lines))


def _changes(table: Table, old: Participant, new: Participant) -> Iterator[str]:
    sheet = COMBATANT_SHEETS[table.system]
    before, after = (read(sheet, sheet.params(each)).inputs for each in (old, new))
    for field in sheet.fields:
        follows = field is fields.INITIATIVE and not table.fight.under_way
        if before[field] == after[field] or follows:
            continue
        was, now = (field.kind.show(inputs[field]) or "–" for inputs in (before, after))
        if field is fields.HELD:
            was, now = (_in_hand(each) for each in (old, new))
        yield f"{field.full_label} {was} → {now}"


def _in_hand(fighter: Any) -> str:
    return fighter.weapon.name if fighter.weapon else "nichts"


def _remove(table: Table, _: str) -> None:
    edited = _edited(table)
    if edited and edited[0]:
        table.step(table.fight.without(edited[0].id), f"{edited[0].name} verlässt den Kampf.")
    _close(table)


def _edit_weapons(action: str, table: Table, argument: str) -> None:
    """The weapon in hand stays the same one when a row before it goes."""
    held = table.desk.form(EDITOR_SHEETS[table.system]).inputs[fields.HELD]
    if action == REMOVE_WEAPON_ACTION and held > int(argument):
        table.texts[fields.HELD.name] = str(0 if held == int(argument) + 1 else held - 1)
    edit_weapons(table.texts, action, argument)


ACTIONS: dict[str, Action] = {
    OPEN_ACTION: _open,
    NEW_ACTION: _open_new,
    _SAVE_ACTION: _save,
    _CLOSE_ACTION: _close,
    _REMOVE_ACTION: _remove,
    **{a: partial(_edit_weapons, a) for a in (ADD_WEAPON_ACTION, REMOVE_WEAPON_ACTION)},
}
