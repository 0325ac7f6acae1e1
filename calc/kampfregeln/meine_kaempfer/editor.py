"""Opens, draws and saves the editor for a saved fighter, item, encounter or house text."""

from collections.abc import Mapping
from dataclasses import replace

from ..german import listed
from ..kaempfer.editor import frame
from ..kaempfer.editor.controls import EditedFields
from ..kaempfer.editor.house_text import house_text_parts
from ..kaempfer.editor.item import MODEL, item_parts
from ..kaempfer.editor.session import EditorSession
from ..kaempfer.listing import gist
from ..kaempfer.party import condition, is_condition
from ..kaempfer.systems import FIGHTER_VIEWS
from ..storage.entries import Entry, SavedFighter
from ..storage.ids import new_id
from ..storage.schemas.base import HERO, NAME, FighterSchema, SavedSchema
from ..storage.schemas.encounter import ENCOUNTER
from ..storage.schemas.house_text import HOUSE_TEXT
from ..storage.schemas.item import ITEM
from ..storage.schemas.systems import ALL_SCHEMAS
from ..systems import SYSTEMS
from ..ui.buttons import share_button, share_panel
from ..ui.form import Form
from ..ui.html import Child, tag
from ..ui.layout import grid
from ..ui.undo import UndoStep
from . import encounter, sharing, undoing
from .memory import LIST, FightersContext

NEW_ACTION = "neu"
_TITLES: dict[SavedSchema, str] = {
    ITEM: "Ausrüstung",
    ENCOUNTER: "Begegnung",
    HOUSE_TEXT: "Hausregel",
}
_STAYS_WITH_OTHERS = (
    "Bei deinen Mitspielern bleibt sie. Soll sie für niemanden mehr gelten, hol sie zurück, "
    "markiere sie als „Aufgehoben“ und schick einen neuen Link."
)
_NOT_COUNTED = "Die Rechner berücksichtigen diesen Text nicht."


def session(context: FightersContext) -> EditorSession:
    return EditorSession(context.texts, ALL_SCHEMAS)


def title_of(schema: SavedSchema) -> str:
    """Return what an entry of this schema is called, such as „Kämpfer für ReKa“."""
    return _TITLES.get(schema) or f"Kämpfer für {SYSTEMS[schema.system].title}"


def follow(context: FightersContext) -> None:
    """Bring the open editor up to date with what another tab has saved meanwhile."""
    if saved := _saved_entry(context):
        session(context).follow(saved.params)


def render(context: FightersContext) -> Child:
    """Draw the editor, or return None if it is not open."""
    schema = session(context).schema
    if not schema:
        return None
    form, saved = context.form(schema), _saved_entry(context)
    if context.memory.incomplete and (error := schema.missing(form.inputs)):
        form.mistakes.setdefault(schema.by_name[error.field], error)
    return frame.editor_frame(
        form,
        _head(context, schema, form),
        share_panel(),
        context.message(),
        _controls(context, schema, form),
        save="Speichern",
        remove="Löschen" if saved else "",
        duplicate=bool(saved),
        id=context.id("blatt"),
        data_system=schema.system or None,
    )


def _head(context: FightersContext, schema: SavedSchema, form: Form) -> Child:
    """Draw the entry's name and gist as typed, and for a fighter or item the button to share it."""
    entry, what = _typed_entry(context, schema, form), title_of(schema)
    if schema is ENCOUNTER:
        listing = encounter.listing(context, form)
        lines, share = (form.inputs[NAME] or what, listing or "Noch ohne Gegner"), None
    elif schema is HOUSE_TEXT:
        # It is shared where it stands in the rules.
        lines, share = (what, _NOT_COUNTED), None
    else:
        line = gist(entry, context.readings) if entry else "Prüfe deine Eingabe."
        if isinstance(entry, SavedFighter) and entry.hero:
            line = " · ".join((*condition(entry), line))
        lines = form.inputs[NAME] or what, line
        # A new entry cannot be shared: it has no id yet by which another device would recognise it.
        can_share = _saved_entry(context) and form.inputs[NAME]
        link = sharing.hand_over_link(context, entry) if entry and can_share else None
        share = share_button(
            disabled=not link, data_url=link, data_text=link and f"{lines[0]} ({what}): {line}"
        )
    summary = tag("p", lines[0], class_="kr-lead"), tag("p", lines[1], class_="kr-detail")
    return tag("div", tag("div", summary, class_="kr-result"), share, class_="kr-verdict")


def _controls(context: FightersContext, schema: SavedSchema, form: Form) -> Child:
    """Draw the controls. A fighter's condition is offered only if he is a hero or has one."""
    saved = _saved_entry(context)
    if schema is ENCOUNTER:
        return encounter.render(context, form, saved)
    if not isinstance(schema, FighterSchema):
        parts = item_parts if schema is ITEM else house_text_parts
        return grid(form, *parts(is_new=not saved))
    keys = saved.values if saved else ()
    has_condition = any(key == HERO.name or is_condition(schema, key) for key in keys)
    return grid(
        form, *FIGHTER_VIEWS[schema.system].editor(EditedFields(schema.by_name, has_condition))
    )


def _saved_entry(context: FightersContext) -> Entry | None:
    """Return the stored entry that is being edited, or None if it is new or has been deleted."""
    editing = session(context).editing
    return context.store.document.find(editing.subject) if editing else None


def _typed_entry(context: FightersContext, schema: SavedSchema, form: Form) -> Entry | None:
    """Return the entry as saving would leave it, even without a name, or None if an input is wrong.

    Only what was changed here counts, so that what another tab did meanwhile stands.
    """
    if any(field not in schema.required for field in form.mistakes):
        return None
    editing, saved = session(context).editing, _saved_entry(context)
    params = {field.name: "?" for field in schema.required} | form.parsed.params
    if not (editing and saved):
        return Entry.of(schema, params, "?")
    entry = saved.with_changes(saved.changes_between(editing.before, params))
    return (
        entry.settled(saved)
        if isinstance(saved, SavedFighter) and isinstance(entry, SavedFighter)
        else entry
    )


def open_editor(
    context: FightersContext,
    schema: SavedSchema,
    entry: Entry | None = None,
    params: Mapping[str, str] | None = None,
) -> None:
    """Open the editor on a saved entry, or on a new one that starts with these parameters."""
    # Unsaved input is kept by its subject, so a text for one rule does not turn up at another.
    subject = entry.id if entry else " ".join((params or {}).values())
    session(context).open(schema, subject, entry.params if entry else params or {})
    context.memory.for_group = None
    context.texts.pop(MODEL, None)
    context.focus = context.id("blatt" if entry or not schema.needs_name else NAME.name)


def _close(context: FightersContext, _: str = "") -> None:
    session(context).close()
    context.focus = context.id(LIST)


def _leave(context: FightersContext, _: str) -> None:
    session(context).leave()
    context.focus = context.id(LIST)


def _new(context: FightersContext, schema: str) -> None:
    open_editor(context, ALL_SCHEMAS[schema])


def _edit(context: FightersContext, id_: str) -> None:
    if entry := context.store.document.find(id_):
        open_editor(context, entry.schema, entry)


def _entry_to_save(context: FightersContext) -> Entry | None:
    """Return the entry to be saved. If there is none, the focus goes to what is wrong."""
    schema = session(context).schema
    if not schema:
        return None
    form = context.form(schema)
    if wrong := next(iter(form.mistakes.values()), schema.missing(form.inputs)):
        context.focus = context.id(wrong.field)
        context.memory.incomplete = None if form.mistakes else True
        return None
    session(context).refuse_signs(schema.decided_together)
    if schema is ENCOUNTER:
        encounter.check(context, form)
    entry = _typed_entry(context, schema, form)
    return replace(entry, id=new_id()) if entry and not _saved_entry(context) else entry


def _put(context: FightersContext, entry: Entry) -> Entry:
    """Save the entry and return it as it is stored, perhaps under another name."""
    document = context.store.document.put(entry)
    if context.memory.for_group:
        document = sharing.with_choice(document, entry, is_chosen=True)
    context.store.save(document)
    return context.store.document.find(entry.id) or entry


def _save(context: FightersContext, _: str) -> None:
    if entry := _entry_to_save(context):
        goes_along = " und kommt in den Link für eure Spielgruppe" * bool(context.memory.for_group)
        context.tell(f"{_called(_put(context, entry))} ist gespeichert{goes_along}.")
        context.memory.just_saved = entry.id
        _close(context)


def _called(entry: Entry) -> str:
    """Return what a message calls the entry. A house text may have its rule's name."""
    return f"Die Hausregel „{entry.name}“" if entry.schema is HOUSE_TEXT else f"„{entry.name}“"


def _duplicate(context: FightersContext, _: str) -> None:
    """Save what is typed as a new entry, and go on to edit that copy."""
    if entry := _entry_to_save(context):
        copy = _put(context, replace(entry, id=new_id(), marks={}, aliases=(), number=0))
        session(context).close()
        open_editor(context, copy.schema, copy)
        context.tell(f"„{copy.name}“ ist gespeichert. Du bearbeitest jetzt diese Kopie.")


def _delete(context: FightersContext, _: str) -> None:
    """Delete the entry that is being edited, and offer to undo that."""
    if entry := _saved_entry(context):
        document, name = context.store.document, f"„{entry.name}“"
        step = UndoStep(
            undoing.DELETION, f"Rückgängig: {name} zurückholen", f"{_called(entry)} ist wieder da."
        )
        undoing.save_undoably(context, document, document.without(entry.id), step)
        context.tell(f"{_called(entry)} ist gelöscht. {_consequence(context, entry)}")
    _close(context)


def _consequence(context: FightersContext, deleted: Entry) -> str:
    """Say what the deletion means for other entries or other players, if anything."""
    if deleted.schema is HOUSE_TEXT:
        return _STAYS_WITH_OTHERS
    entries = context.store.document.entries
    names = listed(
        [f"„{each.name}“" for each in entries if not each.references.isdisjoint(deleted.ids)]
    )
    if not names:
        was_shared = deleted.schema is ITEM and context.store.document.device.shared.get(deleted.id)
        return "Wer diese Ausrüstung schon von dir bekommen hat, behält sie." if was_shared else ""
    return (
        f"Bei {names} bleibt diese Ausrüstung erhalten."
        if deleted.schema is ITEM
        else f"Das betrifft auch {names}."
    )


ACTIONS = {
    NEW_ACTION: _new,
    frame.EDIT_ACTION: _edit,
    frame.SAVE_ACTION: _save,
    frame.CANCEL_ACTION: _close,
    frame.LEAVE_ACTION: _leave,
    frame.DUPLICATE_ACTION: _duplicate,
    frame.REMOVE_ACTION: _delete,
}
