"""The editor at the table, for typing in a new combatant or changing one who is in the fight.

The game master's changes are not checked against any rule. A "ruling" is a button that saves them
and does one thing more, such as dealing damage or putting the combatant out.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..aufstellung.lineup import FighterGroup, LineUp
from ..german import dotted, quoted
from ..inputs.kinds import whole_of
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
from ..storage.values import apply_changes, changes_between, to_params, to_values
from ..ui.controls import Stepper, Toggle
from ..ui.form import Form
from ..ui.html import Child, tag
from ..ui.layout import ControlGroup, grid
from . import harm, notes, origins
from .combatants import params_of, state_of, with_params
from .fields import ALSO_SAVE, COUNT, NOTE_MODIFIER, NOTE_ROUNDS
from .frame import head
from .systems import EDITOR_SCHEMAS, SCHEMAS, view_of
from .table import TOP, Action, Table

NEW_ACTION = "eintippen"
_GIVE_TURN, _OUT, _FLEE, _BACK_IN, _COPY = "dran", "raus", "flucht", "rein", "kopie"


def session(table: Table) -> EditorSession:
    """Return the editor's state, which lives in the panel's texts."""
    return EditorSession(table.texts, EDITOR_SCHEMAS)


def field_names() -> set[str]:
    """Name the fields of every system's editor, since another tab may change the system."""
    schemas = EDITOR_SCHEMAS.values()
    return {harm.AMOUNT.name, *(name for schema in schemas for name in schema.by_name)}


def _subject(table: Table, combatant: Participant) -> str:
    """Return the key by which the editor knows whom it is open on.

    The id alone is not enough, since a newcomer may get the id of a combatant who has left.
    """
    return f"{table.record.id} {combatant.id} {combatant.base_name}"


def _edited(table: Table) -> tuple[Participant | None, dict[str, str]] | None:
    """Return the combatant being edited, or None for a new one, and his parameters before.

    Return None instead of the pair if the editor is closed, or if its combatant or system is gone.
    """
    editing = session(table).editing
    if not editing or editing.schema != table.system:
        return None
    combatant = next(
        (each for each in table.fight.fighters if _subject(table, each) == editing.subject), None
    )
    return (combatant, editing.before) if combatant or not editing.subject else None


def follow(table: Table) -> None:
    """Bring the open editor up to date with changes made to its combatant elsewhere."""
    if (edited := _edited(table)) and edited[0]:
        session(table).follow(params_of(edited[0]))


def render(table: Table) -> Child:
    """Draw the editor, or return None if it is not open."""
    edited = _edited(table)
    if not edited:
        return None
    form = table.context.form(table.editor_schema)
    return _combatant_editor(table, form, edited[0]) if edited[0] else _newcomer_editor(table, form)


def _newcomer_editor(table: Table, form: Form) -> Child:
    parts = FIGHTER_VIEWS[table.system].editor(EditedFields(SCHEMAS[table.system].saved.by_name))
    controls = grid(form, *parts, Stepper(COUNT), Toggle(ALSO_SAVE, wide=True))
    return (
        head(table, "Neuer Kämpfer", table.editor_schema.hint, undo=False),
        table.context.message(),
        editor_frame(form, controls, save="Aufstellen"),
    )


def _combatant_editor(table: Table, form: Form, combatant: Participant) -> Child:
    """Draw the editor for a combatant in the fight, with the keypad and the rulings on top."""
    schema = SCHEMAS[table.system]
    rules = table.fight.options, table.context.readings
    # Whether he is out is decided by the rulings' buttons, so that field gets no control.
    by_name = {name: field for name, field in schema.by_name.items() if field is not OUT}
    fields = EditedFields(by_name, shows_condition=True, hero_label="Auf der Seite der Helden")
    condition, values = FIGHTER_VIEWS[table.system].editor(fields)
    title = tag("span", combatant.name, class_="kr-spieltisch__name")
    content = (
        harm.render(table, combatant, SAVE_ACTION),
        _ruling_buttons(table, combatant),
        grid(
            form,
            notes.controls(table.editor_schema.note_hint),
            condition,
            ControlGroup("In diesem Kampf", *table.editor_schema.controls(table.fight)),
            values,
        ),
        tag("p", _scope_hint(table, combatant), class_="kr-message"),
    )
    return (
        head(
            table,
            title,
            dotted(view_of(combatant).harm, *state_of(combatant, *rules)),
            tag("p", view_of(combatant).stat_line(*rules), class_="kr-spieltisch__values"),
            health_bar(combatant.health),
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


def _scope_hint(table: Table, combatant: Participant) -> str:
    """Say whether changes to this combatant count everywhere or only in this fight."""
    if combatant.id in origins.party_heroes_in(table.fight, table.document):
        return "Zustand und Werte eines Helden gelten überall, auch unter „Meine Kämpfer“."
    return "Was du hier änderst, gilt nur in diesem Kampf."


def _ruling_buttons(table: Table, combatant: Participant) -> Child:
    """Draw the buttons for the rulings that apply. Each also saves what was changed below."""
    fight = table.fight
    offered = {
        _GIVE_TURN: ("Jetzt dran", fight.round and not fight.ended),
        _OUT: ("Scheidet aus", fight.round and not combatant.out),
        _FLEE: ("Flieht", fight.round and not combatant.out),
        _BACK_IN: ("Wieder dabei", combatant.out),
    }
    is_current = combatant is fight.current
    rulings = [
        table.context.button(
            SAVE_ACTION, label, argument=key, disabled=key == _GIVE_TURN and is_current
        )
        for key, (label, applies) in offered.items()
        if applies
    ]
    return tag("div", rulings, class_="kr-spieltisch__rulings") if rulings else None


def _open(table: Table, id_: str) -> None:
    """Open the editor on the combatant with this id."""
    combatant = table.fight[int(id_)]
    params = params_of(combatant)
    session(table).open(table.editor_schema, _subject(table, combatant), params)
    table.texts.pop(harm.AMOUNT.name, None)
    table.context.focus = table.context.id(TOP)


def _open_new(table: Table, _: str) -> None:
    """Open the editor on a new combatant, keeping the number of copies that was chosen."""
    table.fight.check_room()
    count = table.texts.get(COUNT.name)
    session(table).open(table.editor_schema, "", {COUNT.name: count} if count else {})
    table.context.focus = table.context.id(NAME.name)


def _close(table: Table, _: str = "") -> None:
    """Close the editor and discard what was typed in it."""
    session(table).close()
    table.texts.pop(harm.AMOUNT.name, None)
    table.context.focus = table.context.id(TOP)


def _leave(table: Table, _: str) -> None:
    """Leave the editor by Back, which keeps unsaved edits but not a number on the keypad."""
    amount = table.texts.get(harm.AMOUNT.name, "").strip()
    session(table).leave()
    _close(table)
    if amount:
        table.context.complain(
            f"Die Zahl {quoted(amount)} wurde weder als Schaden noch als Heilung eingetragen."
        )


def _save(table: Table, ruling: str) -> None:
    """Save the editor, carry out the `ruling` and close it.

    A wrong field gets the focus instead.
    """
    edited = _edited(table)
    if not edited:
        return
    combatant, before = edited
    for field in table.editor_schema.hidden(table.fight):
        table.texts.pop(field.name, None)
        before.pop(field.name, None)
    if combatant:
        notes.take_typed(table.texts, before)
    form = table.context.form(table.editor_schema)
    for wrong in form.parsed.errors:
        table.context.focus = table.context.id(wrong.name)
        return
    if combatant:
        fields = form.state.calculator.fields
        totals = (f for f in fields if (whole := whole_of(f.kind)) and whole.lowest >= 0)
        session(table).refuse_signs(
            totals, "Schaden und Heilung gibst du über das Ziffernfeld ein."
        )
        _apply_edits(table, combatant, _with_edits(table, combatant, before, form), ruling)
    else:
        _add_newcomers(table, form)
    _close(table)


def _add_newcomers(table: Table, form: Form) -> None:
    """Add the newly typed combatants to the fight, and save their fighter if that was asked for.

    A hero is saved in any case, since he belongs to the party from now on.
    """
    schema, size = SCHEMAS[table.system].saved, form.inputs[COUNT]
    params = {name: text for name, text in form.parsed.params.items() if name in schema.by_name}
    typed = SavedFighter.of(schema, {NAME.name: NAMELESS, **params})
    table.fight.check_room(size)
    ref = FighterRef().with_changes(typed.values, table.document, table.system)
    if form.inputs[ALSO_SAVE] and not typed.hero:
        table.context.store.save(table.document.put(typed))
        ref = FighterRef(typed.id)
    first_id = table.fight.next_id
    table.join(LineUp(table.system, (FighterGroup(ref, size, typed.hero),)))
    new = (each for each in table.fight.fighters if each.id >= first_id)
    if heroes := [each.id for each in new if each.hero and not each.origin.member]:
        with table.within_the_last_step():
            table.enlist(*heroes)


def _with_edits(table: Table, combatant: Any, before: dict[str, str], form: Form) -> Any:
    """Return the combatant with the editor's changes.

    Only what was changed here counts, so that what another tab did meanwhile stands.
    """
    schema = SCHEMAS[table.system]
    typed = {name: text for name, text in form.parsed.params.items() if name in schema.by_name}
    values = to_values(schema, params_of(combatant))
    changes = changes_between(schema, values, before, {NAME.name: combatant.base_name, **typed})
    new = with_params(combatant, to_params(schema, apply_changes(schema, values, changes)))
    return (new if new.base_name == combatant.base_name else new.numbered(0)).settled(combatant)


def _apply_edits(table: Table, old: Participant, new: Participant, ruling: str) -> None:
    """Take the step from `old` to `new` with the `ruling`, and log it. A copy is a step more."""
    fight: Fight[Any] = table.fight.revised(new) if new != old else table.fight
    new = fight[old.id]
    changes = "; ".join(_change_phrases(table, old, new))
    lines = [f"{old.name} geändert: {changes}."] if changes else []
    if effect := harm.chosen_effect(table, new, ruling):
        fight = fight.revised(effect.combatant)
        lines += [effect.line, *departure_or_return(new, effect.combatant)]
    elif ruling == _GIVE_TURN:
        fight = fight.turn_given(new.id)
        lines.append(f"{new.name} ist außer der Reihe dran.")
    elif ruling in (_OUT, _FLEE, _BACK_IN):
        fight = fight.revised(replace(new, out=ruling != _BACK_IN, fled=ruling == _FLEE))
        lines += departure_or_return(new, fight[new.id])
    if lines:
        table.step(fight, " ".join(lines))
    if ruling == _COPY:
        copy, id_ = (
            origins.copy_of(table.fight[old.id], table.document, table.system),
            fight.next_id,
        )
        fight = table.fight.joined(copy, table.roll_initiative)
        table.step(fight, f"{fight[id_].name} kommt dazu.")


def departure_or_return(old: Participant, new: Participant) -> Iterator[str]:
    """Yield the log's sentence if the combatant has fled, dropped out or come back."""
    if new.out != old.out:
        what = "flieht" if new.fled else "scheidet aus" if new.out else "ist wieder dabei"
        yield f"{new.name} {what}."


def _change_phrases(table: Table, old: Participant, new: Participant) -> Iterator[str]:
    """Yield a phrase for the log about each value that has changed."""
    schema = SCHEMAS[table.system]
    before, after = (read(schema, params_of(each)).inputs for each in (old, new))
    for field in schema.fields:
        if before[field] == after[field] or field in (NOTE, NOTE_MODIFIER, NOTE_ROUNDS):
            continue
        was, now = (
            view_of(combatant).logged_value(
                table.fight, field, field.kind.show(inputs[field]) or "–"
            )
            for combatant, inputs in ((old, before), (new, after))
        )
        if was is not None:
            yield f"{field.full_label} {was} → {now}"
    if (note := notes.text(new)) != notes.text(old):
        yield f"Notiz „{note}“" if note else "Notiz gelöscht"


def _remove(table: Table, _: str) -> None:
    """Take the combatant who is being edited out of the fight altogether."""
    edited = _edited(table)
    if edited and edited[0]:
        table.step(table.fight.without(edited[0].id), f"{edited[0].name} verlässt den Kampf.")
    _close(table)


def _weapon_action(action: str) -> Action:
    """Return the handler for one of the editor's buttons that change the list of weapons."""
    return lambda table, index: session(table).change_weapons(action, index)


ACTIONS: dict[str, Action] = {
    **{action: _weapon_action(action) for action in WEAPON_ACTIONS},
    EDIT_ACTION: _open,
    NEW_ACTION: _open_new,
    SAVE_ACTION: _save,
    CANCEL_ACTION: _close,
    LEAVE_ACTION: _leave,
    DUPLICATE_ACTION: lambda table, _: _save(table, _COPY),
    REMOVE_ACTION: _remove,
}
