"""Saves the values of a calculator's role as a fighter.

Before a saved fighter is overwritten, the changes are shown. Afterwards they can be undone.
"""

from ..german import dotted, listed, quoted
from ..inputs.errors import InputError
from ..inputs.fields import as_params
from ..inputs.readings import readings_of
from ..inputs.schema import fighter_fields
from ..storage.entries import SavedFighter
from ..storage.errors import DocumentError
from ..storage.notices import StatusMessage
from ..storage.schemas.base import NAME
from ..storage.schemas.systems import FIGHTER_SCHEMAS
from ..storage.store import Store
from ..storage.undo import record_change, without_change
from ..ui.buttons import action_button
from ..ui.form import Form
from ..ui.html import Child, tag
from ..ui.roles import Role
from ..ui.save_fold import ROSTER_ACTION, SAVE_ACTION
from ..ui.undo import UndoHistory, UndoStep
from . import transfer
from .differences import differences
from .picker import RosterMemory
from .systems import FIGHTER_VIEWS

UNDO_ACTION = ROSTER_ACTION + "alte-werte"
_UPDATE_ACTION = ROSTER_ACTION + "aktualisieren"
_SAVE_ANOTHER_ACTION = ROSTER_ACTION + "weiterer"


def save(store: Store, form: Form, role: Role, action: str) -> None:
    """Save the role's values under the typed name. Raises `DocumentError` or `InputError`.

    If the name is taken, `SAVE_ACTION` only prepares the question, and the two other actions answer
    it.
    """
    memory, document = RosterMemory(form.state.texts), store.document
    calculator = form.state.calculator
    if wrong := [field for field in fighter_fields(calculator, role.key) if field in form.mistakes]:
        labels = listed([field.full_label for field in wrong])
        raise DocumentError(f"Prüfe erst deine Eingabe: {labels}.")
    values = f"{role.key} {form.link}"
    if memory.name is None and memory.just_saved == values:
        tell_saved(form, "Diese Werte sind gespeichert und stehen oben zur Wahl.")
        return
    blank = SavedFighter.of(FIGHTER_SCHEMAS[calculator.system], {NAME.name: memory.name})
    same = (f for f in document.fighters if (f.schema, f.name) == (blank.schema, blank.name))
    namesake = next(same, None)
    if namesake and action == SAVE_ACTION:
        memory.namesake, memory.changes = role.key, _describe_changes(form, role, namesake, store)
        return
    old = namesake if action == _UPDATE_ACTION else None
    store.save(document.put(_with_role_values(form, role, old or blank, store)))
    fighter, view = store.document.fighter((old or blank).id), FIGHTER_VIEWS[calculator.system]
    assert fighter
    for armed in view.armed_fighters(role, fighter):
        if transfer.is_in_form(armed, form.parsed):
            memory.note(role, armed)
            transfer.remember(form.state, role, armed)
    memory.name, memory.just_saved = None, values
    UndoHistory(memory.texts).take(UNDO_ACTION)
    if old and old != fighter:
        label = f"Rückgängig: alte Werte von {quoted(old.name)} zurückholen"
        record_change(memory.texts, UndoStep(UNDO_ACTION, label), document, store.document)
    gist = dotted(*view.gist(fighter, readings_of(form.inputs)))
    tell_saved(form, f"„{fighter.name}“ ist gespeichert und steht oben zur Wahl: {gist}.")


def undo(store: Store, form: Form) -> None:
    """Give the fighter who was last overwritten his old values back."""
    memory = RosterMemory(form.state.texts)
    history = UndoHistory(memory.texts)
    if step := history.latest.get(UNDO_ACTION):
        store.save(without_change(store.document, step))
        history.take(UNDO_ACTION)
        StatusMessage(memory.texts).text = "Die alten Werte gelten wieder."
    memory.just_saved = None


def tell_saved(form: Form, text: str) -> None:
    """Report that something was saved, followed by the advice to export where that is due."""
    news = StatusMessage(form.state.texts)
    news.text, news.saved = text, True


def question(form: Form) -> Child:
    """Draw the question about a name that is taken, or the button that undoes an overwrite."""
    memory = RosterMemory(form.state.texts)
    if memory.namesake is None:
        step = UndoHistory(memory.texts).latest.get(UNDO_ACTION)
        is_fresh = StatusMessage(memory.texts).saved
        return action_button(form, UNDO_ACTION, step.label) if step and is_fresh else None
    choices = {_UPDATE_ACTION: "Werte übernehmen", _SAVE_ANOTHER_ACTION: "Zusätzlich speichern"}
    buttons = [action_button(form, *c, argument=memory.namesake) for c in choices.items()]
    changes = [tag("li", change) for change in memory.changes or ()]
    effect = "Das würde sich ändern:" if changes else "Die Werte sind dieselben."
    return (
        tag("p", f"{quoted((memory.name or '').strip())} gibt es schon. {effect}"),
        tag("ul", changes, class_="kr-changes") if changes else None,
        tag("div", buttons, class_="kr-pair"),
    )


def _describe_changes(form: Form, role: Role, fighter: SavedFighter, store: Store) -> list[str]:
    """Describe what the role's values would change in the fighter, or why they cannot be saved."""
    try:
        return [*map(str, differences(fighter, _with_role_values(form, role, fighter, store)))]
    except (DocumentError, InputError) as objection:
        return [str(objection)]


def _with_role_values(form: Form, role: Role, base: SavedFighter, store: Store) -> SavedFighter:
    """Return the fighter `base` with the role's values in place of his own."""
    chosen = transfer.chosen_fighter(form.state, role, store.document)
    held = chosen.number if chosen and chosen.fighter.id == base.id else None
    values = FIGHTER_VIEWS[base.system].changes(role, form.parsed, base, held)
    return base.with_params(as_params(values)).settled(base)
