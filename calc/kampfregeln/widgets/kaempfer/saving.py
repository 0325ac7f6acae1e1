"""Saving a calculator's role as a fighter. To overwrite one is shown first, and can be undone."""

from dataclasses import replace

from ...calculators.german import dotted, listed, quoted
from ...calculators.inputs.errors import InputError
from ...calculators.inputs.fields import written
from ...calculators.inputs.lifetimes import of_fighter
from ...calculators.readings import readings_of
from ...saved.differences import differences
from ...saved.document import named_apart
from ...saved.entries import SavedFighter
from ...saved.errors import DocumentError
from ...saved.schema import NAME
from ...saved.store import Store
from ...saved.systems import fighter_schema
from ...ui.controls import action_button
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.keeping import ROSTER_ACTION, SAVE_ACTION
from ...ui.roles import Role
from ..adapter import adapter_of
from ..notices import News
from . import transfer
from .roster_memory import RosterMemory

UNDO_ACTION = ROSTER_ACTION + "alte-werte"
_UPDATE = ROSTER_ACTION + "aktualisieren"
_SAVE_ANOTHER = ROSTER_ACTION + "weiterer"


def save(store: Store, form: Form, role: Role, action: str) -> None:
    memory, document = RosterMemory(form.state.texts), store.document
    calculator = form.state.calculator
    if wrong := [field for field in of_fighter(calculator, role.key) if field in form.mistakes]:
        labels = listed([field.full_label for field in wrong])
        raise DocumentError(f"Prüfe erst deine Eingabe: {labels}.")
    values = f"{role.key} {form.link}"
    if memory.name is None and memory.just_saved == values:
        tell_saved(form, "Diese Werte sind gespeichert und stehen oben zur Wahl.")
        return
    blank = SavedFighter.of(fighter_schema(calculator.system), {NAME.name: memory.name})
    same = (f for f in document.fighters if (f.schema, f.name) == (blank.schema, blank.name))
    namesake = next(same, None)
    if namesake and action == SAVE_ACTION:
        memory.namesake, memory.changes = role.key, _changes(form, role, namesake)
        return
    old = namesake if action == _UPDATE else None
    fighter = _with_values(form, role, old or named_apart(blank, document.names(blank)))
    store.save(document.put_with_equipment(fighter))
    adapter = adapter_of(calculator.system)
    for stance in adapter.stances(role, fighter):
        if transfer.is_taken(stance, form.parsed):
            memory.note(role, stance)
    memory.name, memory.just_saved = None, values
    memory.overwritten = {"id": old.id, **old.params} if old and old != fighter else None
    gist = dotted(*adapter.gist(fighter, readings_of(form.inputs)))
    tell_saved(form, f"„{fighter.name}“ ist gespeichert und steht oben zur Wahl: {gist}.")


def undo(store: Store, form: Form) -> None:
    memory = RosterMemory(form.state.texts)
    params = dict(memory.overwritten or {})
    if fighter := store.document.find(params.pop("id", "")):
        store.save(store.document.put(replace(fighter, params=params).changed({})))
        News(memory.texts).text = f"„{params[NAME.name]}“ hat wieder die alten Werte."
    memory.overwritten = memory.just_saved = None


def tell_saved(form: Form, text: str) -> None:
    news = News(form.state.texts)
    news.text, news.saved = text, True


def question(form: Form) -> Child:
    """What is left to decide after the last attempt to save."""
    memory = RosterMemory(form.state.texts)
    if memory.namesake is None:
        if not (memory.overwritten and News(memory.texts).saved):
            return None
        name = quoted(memory.overwritten[NAME.name])
        return action_button(form, UNDO_ACTION, f"Rückgängig: alte Werte von {name} zurückholen")
    choices = {_UPDATE: "Werte übernehmen", _SAVE_ANOTHER: "Zusätzlich speichern"}
    buttons = [action_button(form, *c, argument=memory.namesake) for c in choices.items()]
    changes = [tag("li", change) for change in memory.changes or ()]
    effect = "Das würde sich ändern:" if changes else "Die Werte sind dieselben."
    return (
        tag("p", f"{quoted((memory.name or '').strip())} gibt es schon. {effect}"),
        tag("ul", changes, class_="kr-changes") if changes else None,
        tag("div", buttons, class_="kr-pair"),
    )


def _changes(form: Form, role: Role, fighter: SavedFighter) -> list[str]:
    try:
        return [*differences(fighter, _with_values(form, role, fighter))]
    except (DocumentError, InputError) as objection:
        return [str(objection)]


def _with_values(form: Form, role: Role, base: SavedFighter) -> SavedFighter:
    recent = RosterMemory(form.state.texts).recent(role)
    number, _, chosen = next(iter(recent), "").partition("/")
    held = int(number) if chosen == base.id else None
    return base.changed(written(adapter_of(base.system).changes(role, form.parsed, base, held)))
