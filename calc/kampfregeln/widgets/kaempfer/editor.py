"""One fighter or piece of equipment: new, saved before, or handed over by a link."""

import time
from collections.abc import Mapping
from dataclasses import replace

from ...calculators.german import listed
from ...calculators.inputs.reader import read
from ...calculators.systems import system_named
from ...saved.codec import nameless_id
from ...saved.document import Document, named_apart
from ...saved.encounters import ENCOUNTER
from ...saved.entries import Entry, missing_name, new_id
from ...saved.equipment import ITEM, SavedItem
from ...saved.reconcile import reconciled_params
from ...saved.schema import NAME, SavedSchema
from ...saved.systems import ALL_SCHEMAS, entry_of
from ...ui.controls import MAIN, QUIET
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import grid
from ...ui.sharing import share_button, share_panel
from ..adapter import adapter_of
from . import encounter, preview, trash
from .gist import gist
from .handover import Offer, link_of
from .items import ITEM_EDITOR
from .memory import LIST, FightersDesk
from .weapons import ADD_WEAPON_ACTION, REMOVE_WEAPON_ACTION, add_weapon, remove_weapon

_TITLES: dict[SavedSchema, str] = {ITEM: "Ausrüstung", ENCOUNTER: "Begegnung"}


def open_offer(desk: FightersDesk, offer: Offer) -> None:
    if offer.schema:
        _open(desk, offer.schema, offer.texts, offer.id)
        desk.memory.offered, desk.memory.offer_edited = True, offer.edited
    desk.focus = ""
    if offer.notices:
        desk.complain(" ".join(offer.notices))


def render(desk: FightersDesk) -> Child:
    schema = _edited(desk)
    if not schema:
        return None
    form, offered = desk.form(schema), desk.memory.offered
    if desk.memory.name_due:
        form.mistakes.setdefault(NAME, missing_name())
    question = "Der Link enthält diese Werte. Möchtest du sie speichern?"
    choices = tag(
        "div",
        desk.button("speichern", "Speichern", class_=MAIN, data_submit=True),
        desk.button("abbrechen", "Nicht speichern" if offered else "Abbrechen"),
        None if offered else desk.button("verlassen", data_back=True, hidden=True),
        class_="kr-pair" if offered else "kr-pair kr-pair--pinned",
    )
    return tag(
        "div",
        _head(desk, schema, form),
        share_panel(),
        desk.message(),
        tag("div", tag("p", question), choices, class_="kr-notice") if offered else None,
        _controls(desk, schema, form),
        None if offered else (choices, _more(desk)),
        id=desk.id("blatt"),
        class_="kr-stack",
        data_system=schema.system or None,
    )


def _head(desk: FightersDesk, schema: SavedSchema, form: Form) -> Child:
    entry, document = _entry(schema, form), desk.store.document
    what = _TITLES.get(schema) or f"Kämpfer für {system_named(schema.system).title}"
    line = gist(entry, document, desk.readings) if entry else "Prüfe deine Eingabe."
    summary = (
        tag("p", form.inputs[NAME] or what, class_="kr-lead"),
        tag("p", line, class_="kr-detail"),
    )
    share = share_button(
        disabled=not entry or not form.inputs[NAME],
        data_url=link_of(entry, document.find(desk.memory.id or "")) if entry else None,
        data_text=f"{entry.name} ({what}): {line}" if entry else None,
    )
    text = tag("div", summary, class_="kr-result")
    return tag("div", text, None if schema is ENCOUNTER else share, class_="kr-verdict")


def _controls(desk: FightersDesk, schema: SavedSchema, form: Form) -> Child:
    if schema is ENCOUNTER:
        return encounter.render(desk, form)
    return grid(form, *(ITEM_EDITOR if schema is ITEM else adapter_of(schema.system).editor))


def _more(desk: FightersDesk) -> Child:
    if not desk.store.document.find(desk.memory.id or ""):
        return None
    duplicate = desk.button("duplizieren", "Duplizieren", class_=QUIET)
    return tag(
        "div", duplicate, desk.button("loeschen", "Löschen", class_=QUIET), class_="kr-footer"
    )


def _edited(desk: FightersDesk) -> SavedSchema | None:
    return ALL_SCHEMAS.get(desk.memory.schema or "")


def _entry(schema: SavedSchema, form: Form) -> Entry | None:
    """What the form holds, even while it has no name."""
    if any(field is not NAME for field in form.mistakes):
        return None
    return entry_of(schema, {NAME.name: "?", **form.parsed.params})


def _open(
    desk: FightersDesk, schema: SavedSchema, params: Mapping[str, str], id_: str = ""
) -> None:
    _close(desk)
    desk.texts.update(params)
    desk.memory.schema, desk.memory.id, desk.memory.before = schema.name, id_, dict(params)
    desk.focus = desk.id("blatt" if params or schema is ENCOUNTER else NAME.name)
    # A name that only lists the groups follows them.
    form = desk.form(schema)
    if schema is ENCOUNTER and form.inputs[NAME] == encounter.suggested_name(desk, form):
        desk.texts.pop(NAME.name, None)


def _close(desk: FightersDesk, _: str = "") -> None:
    for name in (name for schema in ALL_SCHEMAS.values() for name in schema.by_name):
        desk.texts.pop(name, None)
    memory = desk.memory
    memory.schema = memory.id = memory.before = memory.offered = memory.offer_edited = None
    desk.focus = desk.id(LIST)


def _new(desk: FightersDesk, schema: str) -> None:
    unfinished = desk.memory.unfinished or {}
    _open(desk, ALL_SCHEMAS[schema], unfinished.pop(schema, {}))
    desk.memory.unfinished = unfinished or None


def _leave(desk: FightersDesk, _: str) -> None:
    """Back may be a slip of the thumb, so the next new entry begins where this one was left."""
    if (schema := _edited(desk)) and not desk.memory.id:
        texts = {name: text for name, text in desk.texts.items() if name in schema.by_name}
        desk.memory.unfinished = {**(desk.memory.unfinished or {}), schema.name: texts}
    _close(desk)


def _edit(desk: FightersDesk, id_: str) -> None:
    if entry := desk.store.document.find(id_):
        _open(desk, entry.schema, entry.params, id_)


def _checked(desk: FightersDesk) -> Entry | None:
    """The entry to be saved. If there is none, the focus goes to what is wrong."""
    schema = _edited(desk)
    if not schema:
        return None
    form = desk.form(schema)
    params = form.parsed.params
    if schema is ENCOUNTER and not form.mistakes:
        name = form.inputs[NAME] or encounter.suggested_name(desk, form)
        params = {NAME.name: name, **encounter.params(desk, form)}
    wrong = next(iter(form.mistakes), None if NAME.name in params else NAME)
    if wrong:
        desk.focus = desk.id(wrong.name)
        desk.memory.name_due = True if wrong is NAME else None
        return None
    return entry_of(schema, params, desk.memory.id or "")


def _save(desk: FightersDesk, _: str) -> None:
    entry, document = _checked(desk), desk.store.document
    if not entry:
        return
    if desk.memory.offered:
        _take_offer(desk, entry)
        return
    if current := document.find(entry.id):
        versions = desk.memory.before or {}, entry.params, current.params
        entry = replace(entry, params=reconciled_params(entry.schema, *versions))
    if not current or current.name != entry.name:
        entry = named_apart(entry, document.names(entry))
    desk.store.save(document.put_with_equipment(entry))
    desk.tell(
        f"„{entry.name}“ ist gespeichert. {_left_behind(desk.store.document, current, entry)}"
    )
    desk.memory.overwritten = None
    _close(desk)


def _take_offer(desk: FightersDesk, entry: Entry) -> None:
    memory = desk.memory
    as_sent = entry.params == read(entry.schema, memory.before or {}).params
    edited = (memory.offer_edited or 0) if as_sent else int(time.time())
    entry = replace(entry, id=memory.id or nameless_id(entry), edited=edited)
    items = [replace(it, id=nameless_id(it)) for it in desk.store.document.equipment_of(entry)]
    preview.take_or_show(desk, Document.of([entry, *items]))
    focus = desk.focus
    _close(desk)
    desk.focus = focus


def _left_behind(document: Document, before: Entry | None, after: Entry) -> str:
    """Names those who cannot hold an item as it is now."""
    if not (isinstance(before, SavedItem) and isinstance(after, SavedItem)):
        return ""
    old = before.item.id if before.item != after.item or before.slot is not after.slot else None
    names = [fighter.name for fighter in document.fighters if old in fighter.values.values()]
    verb = "behält" if len(names) == 1 else "behalten"
    return f"{listed(names)} {verb} das alte Stück, weil das neue nicht passt." if names else ""


def _duplicate(desk: FightersDesk, _: str) -> None:
    if entry := _checked(desk):
        copy, document = replace(entry, id=new_id()), desk.store.document
        copy = named_apart(copy, document.names(copy))
        desk.store.save(document.put(copy))
        _open(desk, copy.schema, copy.params, copy.id)
        desk.tell(f"„{copy.name}“ ist gespeichert. Du bearbeitest jetzt diese Kopie.")


def _delete(desk: FightersDesk, _: str) -> None:
    if entry := desk.store.document.find(desk.memory.id or ""):
        trash.delete(desk, entry)
    _close(desk)


def _add_weapon(desk: FightersDesk, _: str) -> None:
    if schema := _edited(desk):
        add_weapon(schema, desk.texts)


def _remove_weapon(desk: FightersDesk, index: str) -> None:
    if schema := _edited(desk):
        remove_weapon(schema, desk.texts, int(index))


ACTIONS = {
    "neu": _new,
    "bearbeiten": _edit,
    "speichern": _save,
    "abbrechen": _close,
    "verlassen": _leave,
    "duplizieren": _duplicate,
    "loeschen": _delete,
    ADD_WEAPON_ACTION: _add_weapon,
    REMOVE_WEAPON_ACTION: _remove_weapon,
}
