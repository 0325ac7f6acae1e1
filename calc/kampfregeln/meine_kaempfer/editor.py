"""The editor for what is saved: a fighter, a piece of equipment or an encounter."""

from dataclasses import replace

from ..calculators.german import listed
from ..calculators.systems import system_named
from ..kaempfer.adapters import ADAPTERS
from ..kaempfer.editor import screen
from ..kaempfer.editor.fields import EditedFields
from ..kaempfer.editor.item import item_parts
from ..kaempfer.editor.session import EditorSession
from ..kaempfer.gist import gist
from ..kaempfer.party import condition, is_condition
from ..storage.entries import Entry, SavedFighter, missing_name
from ..storage.ids import new_id
from ..storage.schemas.base import HERO, NAME, FighterSchema, SavedSchema
from ..storage.schemas.encounter import ENCOUNTER
from ..storage.schemas.item import ITEM
from ..storage.schemas.systems import ALL_SCHEMAS
from ..ui.form import Form
from ..ui.html import Child, tag
from ..ui.layout import grid
from ..ui.sharing import share_button, share_panel
from . import encounter, sharing, undoing
from .memory import LIST, FightersDesk, Undoable

NEW_ACTION = "neu"
_TITLES: dict[SavedSchema, str] = {ITEM: "Ausrüstung", ENCOUNTER: "Begegnung"}


def session(desk: FightersDesk) -> EditorSession:
    return EditorSession(desk.texts, ALL_SCHEMAS)


def title_of(schema: SavedSchema) -> str:
    return _TITLES.get(schema) or f"Kämpfer für {system_named(schema.system).title}"


def follow(desk: FightersDesk) -> None:
    if saved := _saved(desk):
        session(desk).follow(saved.params)


def render(desk: FightersDesk) -> Child:
    schema = session(desk).schema
    if not schema:
        return None
    form, saved = desk.form(schema), _saved(desk)
    if desk.memory.name_due:
        form.mistakes.setdefault(NAME, missing_name())
    return screen.editor_frame(
        form,
        _head(desk, schema, form),
        share_panel(),
        desk.message(),
        _controls(desk, schema, form),
        save="Speichern",
        remove="Löschen" if saved else "",
        duplicate=bool(saved),
        id=desk.id("blatt"),
        data_system=schema.system or None,
    )


def _head(desk: FightersDesk, schema: SavedSchema, form: Form) -> Child:
    entry, what = _typed(desk, schema, form), title_of(schema)
    if schema is ENCOUNTER:
        listing = encounter.listing(desk, form)
        lines, share = (form.inputs[NAME] or what, listing or "Noch ohne Gegner"), None
    else:
        line = gist(entry, desk.readings) if entry else "Prüfe deine Eingabe."
        if isinstance(entry, SavedFighter) and entry.hero:
            line = " · ".join((*condition(entry), line))
        lines = form.inputs[NAME] or what, line
        # A new one has no id yet, by which the other device would know it again.
        may_go = _saved(desk) and form.inputs[NAME]
        link = sharing.hand_over_link(desk, entry) if entry and may_go else None
        share = share_button(
            disabled=not link, data_url=link, data_text=link and f"{lines[0]} ({what}): {line}"
        )
    summary = tag("p", lines[0], class_="kr-lead"), tag("p", lines[1], class_="kr-detail")
    return tag("div", tag("div", summary, class_="kr-result"), share, class_="kr-verdict")


def _controls(desk: FightersDesk, schema: SavedSchema, form: Form) -> Child:
    saved = _saved(desk)
    if schema is ENCOUNTER:
        return encounter.render(desk, form, saved)
    if not isinstance(schema, FighterSchema):
        return grid(form, *item_parts(is_new=not saved))
    keys = saved.values if saved else ()
    has_condition = any(key == HERO.name or is_condition(schema, key) for key in keys)
    return grid(form, *ADAPTERS[schema.system].editor(EditedFields(schema.by_name, has_condition)))


def _saved(desk: FightersDesk) -> Entry | None:
    editing = session(desk).editing
    return desk.store.document.find(editing.subject) if editing else None


def _typed(desk: FightersDesk, schema: SavedSchema, form: Form) -> Entry | None:
    """Return the entry as saving would leave it, even while it has no name.

    Only what was changed here counts, so that what another tab did meanwhile stands.
    """
    if any(field is not NAME for field in form.mistakes):
        return None
    editing, saved = session(desk).editing, _saved(desk)
    params = {NAME.name: "?", **form.parsed.params} if schema.needs_name else form.parsed.params
    if not (editing and saved):
        return Entry.of(schema, params, "?")
    entry = saved.with_changes(saved.changes_between(editing.before, params))
    return (
        entry.settled(saved)
        if isinstance(saved, SavedFighter) and isinstance(entry, SavedFighter)
        else entry
    )


def _open(desk: FightersDesk, schema: SavedSchema, entry: Entry | None = None) -> None:
    session(desk).open(schema, entry.id if entry else "", entry.params if entry else {})
    desk.focus = desk.id("blatt" if entry or schema is ENCOUNTER else NAME.name)


def _close(desk: FightersDesk, _: str = "") -> None:
    session(desk).close()
    desk.focus = desk.id(LIST)


def _leave(desk: FightersDesk, _: str) -> None:
    session(desk).leave()
    desk.focus = desk.id(LIST)


def _new(desk: FightersDesk, schema: str) -> None:
    _open(desk, ALL_SCHEMAS[schema])


def _edit(desk: FightersDesk, id_: str) -> None:
    if entry := desk.store.document.find(id_):
        _open(desk, entry.schema, entry)


def _checked(desk: FightersDesk) -> Entry | None:
    """Return the entry to be saved. If there is none, the focus goes to what is wrong."""
    schema = session(desk).schema
    if not schema:
        return None
    form = desk.form(schema)
    wrong = next(iter(form.mistakes), None if form.inputs[NAME] or not schema.needs_name else NAME)
    if wrong:
        desk.focus = desk.id(wrong.name)
        desk.memory.name_due = True if wrong is NAME else None
        return None
    session(desk).refuse_signs(schema.decided_together)
    if schema is ENCOUNTER:
        encounter.check(desk, form)
    entry = _typed(desk, schema, form)
    return replace(entry, id=new_id()) if entry and not _saved(desk) else entry


def _put(desk: FightersDesk, entry: Entry) -> Entry:
    desk.store.save(desk.store.document.put(entry))
    return desk.store.document.find(entry.id) or entry


def _save(desk: FightersDesk, _: str) -> None:
    if entry := _checked(desk):
        desk.tell(f"„{_put(desk, entry).name}“ ist gespeichert.")
        _close(desk)


def _duplicate(desk: FightersDesk, _: str) -> None:
    if entry := _checked(desk):
        copy = _put(desk, replace(entry, id=new_id(), marks={}, aliases=(), number=0))
        session(desk).close()
        _open(desk, copy.schema, copy)
        desk.tell(f"„{copy.name}“ ist gespeichert. Du bearbeitest jetzt diese Kopie.")


def _delete(desk: FightersDesk, _: str) -> None:
    if entry := _saved(desk):
        document, name = desk.store.document, f"„{entry.name}“"
        step = Undoable(
            undoing.DELETION, f"Rückgängig: {name} zurückholen", f"{name} ist wieder da.", ""
        )
        undoing.save_undoably(desk, document, document.without(entry.id), step)
        desk.tell(f"{name} ist gelöscht. {_consequence(desk, entry)}")
    _close(desk)


def _consequence(desk: FightersDesk, deleted: Entry) -> str:
    entries = desk.store.document.entries
    names = listed(
        [f"„{each.name}“" for each in entries if not each.references.isdisjoint(deleted.ids)]
    )
    if not names:
        return ""
    return (
        f"Bei {names} bleibt es erhalten."
        if deleted.schema is ITEM
        else f"Das betrifft auch {names}."
    )


ACTIONS = {
    NEW_ACTION: _new,
    screen.EDIT_ACTION: _edit,
    screen.SAVE_ACTION: _save,
    screen.CANCEL_ACTION: _close,
    screen.LEAVE_ACTION: _leave,
    screen.DUPLICATE_ACTION: _duplicate,
    screen.REMOVE_ACTION: _delete,
}
