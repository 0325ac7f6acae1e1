"""The editor at the table: for somebody who is typed in, or whom the game master overrules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..aufstellung.lineup import FighterGroup, LineUp
from ..german import dotted, quoted
from ..inputs.kinds import Maybe, Whole
from ..inputs.reader import read
from ..kaempfer.editor.controls import EditedFields
from ..kaempfer.editor.frame import (
    CANCEL_ACTION,
    DUPLICATE_ACTION,
    EDIT_ACTION,
    LEAVE_ACTION,
    REMOVE_ACTION,
    SAVE_ACTION,
    editor_frame,
)
from ..kaempfer.editor.session import WEAPON_ACTIONS, EditorSession
from ..kaempfer.listing import health_bar
from ..kaempfer.reference import NAMELESS, FighterRef
from ..kaempfer.systems import FIGHTER_VIEWS
from ..rules.table import Fight, Participant
from ..storage.entries import SavedFighter
from ..storage.schemas.base import NAME, NOTE, OUT
from ..storage.values import changed, changes_between, to_params, to_values
from ..ui.controls import Stepper, Toggle
from ..ui.form import Form
from ..ui.html import Child, tag
from ..ui.layout import ControlGroup, grid
from . import harm, origins
from .combatants import params_of, state_of, with_params
from .fields import COUNT, KEEP
from .frame import head
from .systems import EDITOR_SCHEMAS, SCHEMAS, view_of
from .table import TOP, Action, Table

NEW_ACTION = "eintippen"
_GIVE_TURN, _OUT, _FLEE, _BACK_IN, _COPY = "dran", "raus", "flucht", "rein", "kopie"


def session(table: Table) -> EditorSession:
    return EditorSession(table.texts, EDITOR_SCHEMAS)


def field_names() -> set[str]:
    """Name those of any system's editor, since another tab may change the system meanwhile."""
    schemas = EDITOR_SCHEMAS.values()
    return {harm.AMOUNT.name, *(name for schema in schemas for name in schema.by_name)}


def _subject(table: Table, fighter: Participant) -> str:
    """A newcomer may get the id of one who has left."""
    return f"{table.record.id} {fighter.id} {fighter.stem}"


def _edited(table: Table) -> tuple[Participant | None, dict[str, str]] | None:
    """Return None unless the editor is open on a new fighter or on one who is still there."""
    editing = session(table).editing
    if not editing or editing.schema != table.system:
        return None
    fighter = next((f for f in table.fight.fighters if _subject(table, f) == editing.subject), None)
    return (fighter, editing.before) if fighter or not editing.subject else None


def follow(table: Table) -> None:
    if (edited := _edited(table)) and edited[0]:
        session(table).follow(params_of(edited[0]))


def render(table: Table) -> Child:
    edited = _edited(table)
    if not edited:
        return None
    form = table.context.form(table.editor_schema)
    return _for_a_fighter(table, form, edited[0]) if edited[0] else _for_a_newcomer(table, form)


def _for_a_newcomer(table: Table, form: Form) -> Child:
    parts = FIGHTER_VIEWS[table.system].editor(EditedFields(SCHEMAS[table.system].saved.by_name))
    controls = grid(form, *parts, Stepper(COUNT), Toggle(KEEP, wide=True))
    return (
        head(table, "Neuer Kämpfer", table.editor_schema.hint, undo=False),
        table.context.message(),
        editor_frame(form, controls, save="Aufstellen"),
    )


def _for_a_fighter(table: Table, form: Form, fighter: Participant) -> Child:
    schema = SCHEMAS[table.system]
    state = state_of(fighter, table.fight.options, table.context.readings)
    # The buttons above decide whether he is out.
    by_name = {name: field for name, field in schema.by_name.items() if field is not OUT}
    fields = EditedFields(by_name, shows_condition=True, hero_label="Auf der Seite der Helden")
    condition, values = FIGHTER_VIEWS[table.system].editor(fields)
    title = tag("span", fighter.name, class_="kr-spieltisch__name")
    content = (
        harm.render(table, fighter, SAVE_ACTION),
        _rulings(table, fighter),
        grid(
            form,
            condition,
            ControlGroup("In diesem Kampf", *table.editor_schema.controls(table.fight)),
            values,
        ),
        tag("p", _reach(table, fighter), class_="kr-message"),
    )
    return (
        head(
            table,
            title,
            dotted(view_of(fighter).harm, *state),
            health_bar(fighter.health),
            undo=False,
        ),
        table.context.message(),
        editor_frame(
            form,
            content,
            save="Übernehmen",
            remove="Kämpfer entfernen",
            duplicate=not table.fight.ended,
        ),
    )


def _reach(table: Table, fighter: Participant) -> str:
    if fighter.id in origins.party_heroes_in(table.fight, table.document):
        return "Zustand und Werte eines Helden gelten überall, auch unter „Meine Kämpfer“."
    return "Was du hier änderst, gilt nur in diesem Kampf."


def _rulings(table: Table, fighter: Participant) -> Child:
    """Each of these also takes in what has been changed below."""
    fight = table.fight
    offered = {
        _GIVE_TURN: ("Jetzt dran", fight.round and not fight.ended),
        _OUT: ("Scheidet aus", fight.round and not fighter.out),
        _FLEE: ("Flieht", fight.round and not fighter.out),
        _BACK_IN: ("Wieder dabei", fighter.out),
    }
    is_on = fighter is fight.current
    rulings = [
        table.context.button(SAVE_ACTION, label, argument=key, disabled=key == _GIVE_TURN and is_on)
        for key, (label, on) in offered.items()
        if on
    ]
    return tag("div", rulings, class_="kr-spieltisch__rulings") if rulings else None


def _open(table: Table, id_: str) -> None:
    fighter = table.fight[int(id_)]
    params = params_of(fighter)
    session(table).open(table.editor_schema, _subject(table, fighter), params)
    table.texts.pop(harm.AMOUNT.name, None)
    table.context.focus = table.context.id(TOP)


def _open_new(table: Table, _: str) -> None:
    table.fight.check_room()
    count = table.texts.get(COUNT.name)
    session(table).open(table.editor_schema, "", {COUNT.name: count} if count else {})
    table.context.focus = table.context.id(NAME.name)


def _close(table: Table, _: str = "") -> None:
    session(table).close()
    table.texts.pop(harm.AMOUNT.name, None)
    table.context.focus = table.context.id(TOP)


def _leave(table: Table, _: str) -> None:
    amount = table.texts.get(harm.AMOUNT.name, "").strip()
    session(table).leave()
    _close(table)
    if amount:
        table.context.complain(
            f"Die {quoted(amount)} ist weder als Schaden noch als Heilung eingetragen."
        )


def _save(table: Table, ruling: str) -> None:
    edited = _edited(table)
    if not edited:
        return
    fighter, before = edited
    for field in table.editor_schema.hidden(table.fight):
        table.texts.pop(field.name, None)
        before.pop(field.name, None)
    form = table.context.form(table.editor_schema)
    for wrong in form.parsed.errors:
        table.context.focus = table.context.id(wrong.name)
        return
    if fighter:
        kinds = {
            f: f.kind.whole if isinstance(f.kind, Maybe) else f.kind
            for f in form.state.calculator.fields
        }
        totals = (
            field for field, kind in kinds.items() if isinstance(kind, Whole) and kind.lowest >= 0
        )
        session(table).refuse_signs(totals, "Für Schaden und Heilung nimm das Ziffernfeld.")
        _revise(table, fighter, _revised(table, fighter, before, form), ruling)
    else:
        _join(table, form)
    _close(table)


def _join(table: Table, form: Form) -> None:
    """A hero is saved in any case, since he belongs to the party from now on."""
    schema, size = SCHEMAS[table.system].saved, form.inputs[COUNT]
    params = {name: text for name, text in form.parsed.params.items() if name in schema.by_name}
    typed = SavedFighter.of(schema, {NAME.name: NAMELESS, **params})
    table.fight.check_room(size)
    ref = FighterRef().changed(typed.values, table.document, table.system)
    if form.inputs[KEEP] and not typed.hero:
        table.context.store.save(table.document.put(typed))
        ref = FighterRef(typed.id)
    first_id = table.fight.next_id
    table.join(LineUp(table.system, (FighterGroup(ref, size, typed.hero),)))
    new = (each for each in table.fight.fighters if each.id >= first_id)
    if heroes := [each.id for each in new if each.hero and not each.origin.member]:
        with table.within_the_last_step():
            table.enlist(*heroes)


def _revised(table: Table, fighter: Any, before: dict[str, str], form: Form) -> Any:
    """Only what was changed here counts, so that what another tab did meanwhile stands."""
    schema = SCHEMAS[table.system]
    typed = {name: text for name, text in form.parsed.params.items() if name in schema.by_name}
    values = to_values(schema, params_of(fighter))
    changes = changes_between(schema, values, before, {NAME.name: fighter.stem, **typed})
    new = with_params(fighter, to_params(schema, changed(schema, values, changes)))
    return (new if new.stem == fighter.stem else new.numbered(0)).settled(fighter)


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
    if lines:
        table.step(fight, " ".join(lines))
    if ruling == _COPY:
        copy, id_ = (
            origins.copy_of(table.fight[old.id], table.document, table.system),
            fight.next_id,
        )
        fight = table.fight.joined(copy, table.roll_initiative)
        table.step(fight, f"{fight[id_].name} kommt dazu.")


def comings_and_goings(old: Participant, new: Participant) -> Iterator[str]:
    if new.out != old.out:
        what = "flieht" if new.fled else "scheidet aus" if new.out else "ist wieder dabei"
        yield f"{new.name} {what}."


def _changes(table: Table, old: Participant, new: Participant) -> Iterator[str]:
    schema = SCHEMAS[table.system]
    before, after = (read(schema, params_of(each)).inputs for each in (old, new))
    for field in schema.fields:
        if before[field] == after[field]:
            continue
        was, now = (
            view_of(fighter).logged_value(table.fight, field, field.kind.show(inputs[field]) or "–")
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


def _changing_weapons(action: str) -> Action:
    return lambda table, index: session(table).change_weapons(action, index)


ACTIONS: dict[str, Action] = {
    **{action: _changing_weapons(action) for action in WEAPON_ACTIONS},
    EDIT_ACTION: _open,
    NEW_ACTION: _open_new,
    SAVE_ACTION: _save,
    CANCEL_ACTION: _close,
    LEAVE_ACTION: _leave,
    DUPLICATE_ACTION: lambda table, _: _save(table, _COPY),
    REMOVE_ACTION: _remove,
}
