"""One fighter's values: typed in to join the fight, or overruled by the game master."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...calculators.german import dotted, quoted
from ...calculators.inputs.kinds import Maybe, Whole
from ...calculators.inputs.reader import read
from ...calculators.inputs.typed import tidy
from ...calculators.systems import SYSTEMS
from ...rules.table import Fight, Participant
from ...saved.document import named_apart
from ...saved.entries import SavedFighter
from ...saved.errors import DocumentError
from ...saved.reconcile import reconciled_params
from ...saved.schema import NAME
from ...saved.spieltisch.combatants import NOTE, combatant_schema
from ...saved.spieltisch.party import entering
from ...saved.systems import fighter_schema
from ...ui.controls import MAIN, NameText, Stepper, Toggle
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import grid
from ..adapter import adapter_of
from ..kaempfer.weapons import ADD_WEAPON_ACTION, REMOVE_WEAPON_ACTION, add_weapon, remove_weapon
from . import harm, health
from .frame import EDIT_ACTION, buttons, head, tray
from .memory import Edited
from .table import TOP, Action, Table
from .tracker import COUNT, KEEP

OPEN_ACTION, NEW_ACTION = EDIT_ACTION, "eintippen"
_SAVE_ACTION, _CLOSE_ACTION, _REMOVE_ACTION = "speichern", "abbrechen", "entfernen"
_GIVE_TURN, _OUT, _FLEE, _BACK_IN, _COPY = "dran", "raus", "flucht", "rein", "kopie"
_LEAVE_ACTION = "verlassen"
_NAMELESS = "Kämpfer"


def field_names() -> set[str]:
    """Of any system's editor, since another tab may change the system while one is open."""
    schemas = (adapter_of(each).tracker.editor_schema for each in SYSTEMS)
    return {harm.AMOUNT.name, *(name for schema in schemas for name in schema.by_name)}


def _edited(table: Table) -> tuple[Participant | None, dict[str, str]] | None:
    """None unless the editor is open on a new fighter or on one who is still there."""
    id_, system, before = table.memory.edited or Edited(0, "", {})
    # A newcomer may get the id of one who has left.
    known = id_, before.get(NAME.name)
    fighter = next((each for each in table.fight.fighters if (each.id, each.name) == known), None)
    return (fighter, before) if system == table.system and (fighter or not id_) else None


def render(table: Table) -> Child:
    edited, desk = _edited(table), table.desk
    if not edited:
        return None
    fighter, form = edited[0], desk.form(table.tracker.editor_schema)
    tracker = table.tracker
    if fighter:
        condition = tracker.condition(fighter, table.fight.options, table.desk.readings)
        detail = dotted(tracker.harm(fighter), *condition)
        parts = NameText(NOTE), *tracker.editor(table)
    else:
        detail = tracker.editor_hint
        parts = *adapter_of(table.system).editor, Stepper(COUNT), Toggle(KEEP, wide=True)
    title = tag("span", fighter.name if fighter else "Neuer Kämpfer", class_="kr-spieltisch__name")
    save = "Übernehmen" if fighter else "Aufstellen"
    return (
        head(table, title, detail, health.bar(fighter) if fighter else None, undo=False),
        desk.message(),
        harm.render(table, fighter, _SAVE_ACTION) if fighter else None,
        _rulings(table, fighter) if fighter else None,
        grid(form, *parts),
        desk.button(_LEAVE_ACTION, data_back=True, hidden=True),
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
    fighting, is_on = fight.round and not fight.ended, fighter is fight.current
    offered = {
        _GIVE_TURN: ("Jetzt dran", fighting),
        _OUT: ("Scheidet aus", fight.round and not fighter.out),
        _FLEE: ("Flieht", fight.round and not fighter.out),
        _BACK_IN: ("Wieder dabei", fighter.out),
        _COPY: ("Duplizieren", not fight.ended),
    }
    rulings = [
        button(_SAVE_ACTION, label, argument=key, disabled=key == _GIVE_TURN and is_on)
        for key, (label, on) in offered.items()
        if on
    ]
    return tag("div", rulings, button(_REMOVE_ACTION, "Entfernen"), class_="kr-spieltisch__rulings")


def _open(table: Table, id_: str) -> None:
    params = combatant_schema(table.system).params(table.fight[int(id_)])
    _close(table)
    table.texts.update(params)
    table.memory.edited = Edited(int(id_), table.system, params)


def _open_new(table: Table, _: str) -> None:
    table.fight.check_room()
    count = table.texts.get(COUNT.name)
    _close(table)
    table.texts.update(table.memory.unfinished or ({COUNT.name: count} if count else {}))
    table.memory.unfinished = None
    table.memory.edited = Edited(0, table.system, {})
    table.desk.focus = table.desk.id(NAME.name)


def _close(table: Table, _: str = "") -> None:
    for name in field_names():
        table.texts.pop(name, None)
    table.memory.edited = None
    table.desk.focus = table.desk.id(TOP)


def _leave(table: Table, _: str) -> None:
    """Back may be a slip of the thumb, so the next new fighter begins where this one was left."""
    if table.memory.edited and not table.memory.edited.id:
        names = field_names()
        table.memory.unfinished = {n: text for n, text in table.texts.items() if n in names}
    _close(table)


def _save(table: Table, ruling: str) -> None:
    edited = _edited(table)
    if not edited:
        return
    fighter, before = edited
    for field in table.tracker.hidden(table.fight):
        table.texts.pop(field.name, None)
        before.pop(field.name, None)
    form = table.desk.form(table.tracker.editor_schema)
    for wrong in form.parsed.errors:
        table.desk.focus = table.desk.id(wrong.name)
        return
    if fighter:
        _refuse_signs(table, form)
        _revise(table, fighter, _revised(table, fighter, before, form), ruling)
    else:
        _join(table, form)
    _close(table)


def _refuse_signs(table: Table, form: Form) -> None:
    """Whoever types „+7“ over 31 hardly means 7."""
    for field in form.state.calculator.fields:
        kind = field.kind.whole if isinstance(field.kind, Maybe) else field.kind
        typed = tidy(table.texts.get(field.name, ""))
        if isinstance(kind, Whole) and kind.lowest >= 0 and typed.startswith("+"):
            raise DocumentError(
                f"{field.full_label}: „{typed}“ ist mehrdeutig. Trag dort den neuen Wert ohne "
                "Vorzeichen ein. Schaden und Heilung rechnet dir das Ziffernfeld dazu."
            )


def _join(table: Table, form: Form) -> None:
    schema, store = fighter_schema(table.system), table.desk.store
    params = {name: text for name, text in form.parsed.params.items() if name in schema.by_name}
    saved = SavedFighter.of(schema, {NAME.name: _NAMELESS, **params})
    table.fight.check_room(form.inputs[COUNT])
    newcomer = entering(saved)
    if form.inputs[KEEP]:
        store.save(store.document.put(named_apart(saved, store.document.names(saved))))
    table.join(
        (newcomer if form.inputs[KEEP] else replace(newcomer, origin=""), form.inputs[COUNT])
    )


def _revised(table: Table, fighter: Any, before: dict[str, str], form: Form) -> Any:
    """Only what was changed here counts, so that what another tab did meanwhile stands."""
    schema = combatant_schema(table.system)
    ours = {name: text for name, text in form.parsed.params.items() if name in schema.by_name}
    ours.setdefault(NAME.name, fighter.name)
    texts = reconciled_params(schema, before, ours, schema.params(fighter))
    new = schema.combatant(read(schema, texts).inputs, fighter.id, schema.lost(fighter))
    edited = {name for name in schema.by_name if ours.get(name) != before.get(name)}
    return table.tracker.revised(fighter, new, edited).settled(fighter)


def _revise(table: Table, old: Participant, new: Participant, ruling: str) -> None:
    fight: Fight[Any] = table.fight.revised(new) if new != old else table.fight
    new = fight[old.id]
    changes = "; ".join(_changes(table, old, new))
    lines = [f"{old.name} geändert: {changes}."] if changes else []
    if effect := harm.chosen(table, new, ruling):
        fight = fight.revised(effect.fighter)
        lines += [effect.line, *comings_and_goings(new, effect.fighter)]
    elif ruling == _GIVE_TURN:
        fight = fight.turn_given(new.id)
        lines.append(f"{new.name} ist außer der Reihe dran.")
    elif ruling in (_OUT, _FLEE, _BACK_IN):
        fight = fight.revised(replace(new, out=ruling != _BACK_IN, fled=ruling == _FLEE))
        lines += comings_and_goings(new, fight[new.id])
    elif ruling == _COPY:
        copy = replace(new.anew(unhurt=True), note="")
        id_, fight = fight.next_id, fight.joined(copy, table.dice)
        lines.append(f"{fight[id_].name} kommt dazu.")
    if lines:
        table.step(fight, " ".join(lines))


def comings_and_goings(old: Participant, new: Participant) -> Iterator[str]:
    if new.out != old.out:
        what = "flieht" if new.fled else "scheidet aus" if new.out else "ist wieder dabei"
        yield f"{new.name} {what}."


def _changes(table: Table, old: Participant, new: Participant) -> Iterator[str]:
    schema = combatant_schema(table.system)
    before, after = (read(schema, schema.params(each)).inputs for each in (old, new))
    for field in schema.fields:
        if before[field] == after[field]:
            continue
        was, now = (
            table.tracker.logged(table.fight, field, fighter, field.kind.show(inputs[field]) or "–")
            for fighter, inputs in ((old, before), (new, after))
        )
        if field is NOTE:
            yield f"Notiz {quoted(new.note)}" if new.note else "Notiz gelöscht"
        elif was is not None:
            yield f"{field.full_label} {was} → {now}"


def _remove(table: Table, _: str) -> None:
    edited = _edited(table)
    if edited and edited[0]:
        table.step(table.fight.without(edited[0].id), f"{edited[0].name} verlässt den Kampf.")
    _close(table)


def _add_weapon(table: Table, _: str) -> None:
    add_weapon(combatant_schema(table.system), table.texts)


def _remove_weapon(table: Table, index: str) -> None:
    remove_weapon(combatant_schema(table.system), table.texts, int(index))


ACTIONS: dict[str, Action] = {
    ADD_WEAPON_ACTION: _add_weapon,
    REMOVE_WEAPON_ACTION: _remove_weapon,
    OPEN_ACTION: _open,
    NEW_ACTION: _open_new,
    _SAVE_ACTION: _save,
    _CLOSE_ACTION: _close,
    _LEAVE_ACTION: _leave,
    _REMOVE_ACTION: _remove,
}
