"""One fighter or piece of equipment: new, saved before, or handed over by a link."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from ....calculators.base import Sheet
from ....calculators.german import listed
from ....saved.document import Document, named_apart
from ....saved.fighters import Entry, SavedItem, entry_of, missing_name, new_id
from ....saved.reconcile import reconciled_params
from ....saved.sheets import ITEM, NAME, SHEETS
from ...controls import MAIN, QUIET
from ...form import Form
from ...html import Child, tag
from ...layout import grid
from ...panel import Desk
from ...sharing import share_button, share_panel
from ...sheet_controls import ADD_WEAPON_ACTION, REMOVE_WEAPON_ACTION, SHEET_PARTS, edit_weapons
from ...state import FLEETING, PRIVATE
from . import trash
from .gist import gist
from .handover import Offer, link_of

LIST = "liste"
_SHEET, _ID, _BEFORE, _OFFER = (PRIVATE + key for key in ("blatt", "id", "vorher", "angebot"))
_NAME_DUE = FLEETING + "name-fehlt"


def open_offer(desk: Desk, offer: Offer) -> None:
    if offer.sheet:
        _open(desk, offer.sheet, offer.texts)
        desk.texts[_OFFER] = ""
    desk.focus = ""
    if offer.notices:
        desk.complain(" ".join(offer.notices))


def render(desk: Desk) -> Child:
    sheet = SHEETS.get(desk.texts.get(_SHEET, ""))
    if not sheet:
        return None
    form, offered = desk.form(sheet), _OFFER in desk.texts
    if _NAME_DUE in desk.texts:
        form.mistakes.setdefault(NAME, missing_name())
    entry = _entry(form)
    what = "Ausrüstung" if sheet is ITEM else f"Kämpfer für {sheet.title}"
    summary = (
        tag("p", form.inputs[NAME] or what, class_="kr-lead"),
        tag(
            "p", gist(entry, desk.readings) if entry else "Prüfe deine Eingabe.", class_="kr-detail"
        ),
    )
    share = share_button(
        disabled=not entry or not form.inputs[NAME],
        data_url=link_of(entry) if entry else None,
        data_text=f"{entry.name} ({what}): {gist(entry, desk.readings)}" if entry else None,
    )
    question = "Der Link enthält diese Werte. Möchtest du sie speichern?"
    choices = tag(
        "div",
        desk.button("speichern", "Speichern", class_=MAIN, data_submit=True),
        desk.button("abbrechen", "Nicht speichern" if offered else "Abbrechen"),
        class_="kr-pair" if offered else "kr-pair kr-pair--pinned",
    )
    return tag(
        "div",
        tag("div", tag("div", summary, class_="kr-result"), share, class_="kr-verdict"),
        share_panel(),
        desk.message(),
        tag("div", tag("p", question), choices, class_="kr-notice") if offered else None,
        grid(form, *SHEET_PARTS[sheet]),
        None if offered else choices,
        _more(desk),
        id=desk.id("blatt"),
        class_="kr-stack",
        data_system=sheet.system,
    )


def _more(desk: Desk) -> Child:
    if not desk.store.document.find(desk.texts.get(_ID, "")):
        return None
    duplicate = desk.button("duplizieren", "Duplizieren", class_=QUIET)
    return tag(
        "div", duplicate, desk.button("loeschen", "Löschen", class_=QUIET), class_="kr-footer"
    )


def _entry(form: Form) -> Entry | None:
    """What the form holds, even while it has no name."""
    if any(field is not NAME for field in form.mistakes):
        return None
    return entry_of(form.state.calculator, {NAME.name: "?", **form.reading.params})


def _open(desk: Desk, sheet: Sheet, params: Mapping[str, str], id_: str = "") -> None:
    _close(desk)
    desk.texts.update({**params, _SHEET: sheet.name, _ID: id_, _BEFORE: json.dumps(dict(params))})
    desk.focus = desk.id("blatt" if params else NAME.name)


def _close(desk: Desk, _: str = "") -> None:
    fields = {field.name for sheet in SHEETS.values() for field in sheet.fields}
    for key in (*fields, _SHEET, _ID, _BEFORE, _OFFER):
        desk.texts.pop(key, None)
    desk.focus = desk.id(LIST)


def _new(desk: Desk, sheet: str) -> None:
    _open(desk, SHEETS[sheet], {})


def _edit(desk: Desk, id_: str) -> None:
    if entry := desk.store.document.find(id_):
        _open(desk, entry.sheet, entry.params, id_)


def _checked(desk: Desk) -> Entry | None:
    """The entry to be saved. If there is none, the focus goes to what is wrong."""
    if _SHEET not in desk.texts:
        return None
    form = desk.form(SHEETS[desk.texts[_SHEET]])
    wrong = next(iter(form.mistakes), None if form.inputs[NAME] else NAME)
    if wrong:
        desk.focus = desk.id(wrong.name)
        desk.texts.update({_NAME_DUE: ""} if wrong is NAME else {})
        return None
    return entry_of(form.state.calculator, form.reading.params, desk.texts[_ID])


def _save(desk: Desk, _: str) -> None:
    entry, document = _checked(desk), desk.store.document
    if not entry:
        return
    if current := document.find(entry.id):
        versions = json.loads(desk.texts[_BEFORE]), entry.params, current.params
        entry = replace(entry, params=reconciled_params(entry.sheet, *versions))
    twins = (e for e in document.entries if (e.sheet, e.params) == (entry.sheet, entry.params))
    if _OFFER in desk.texts and any(twins):
        desk.tell(f"„{entry.name}“ hast du schon.")
    else:
        if not current or current.name != entry.name:
            entry = named_apart(entry, document.names(entry))
        desk.store.save(document.put(entry).with_equipment_of(entry))
        behind = _left_behind(desk.store.document, current, entry)
        desk.tell(f"„{entry.name}“ ist gespeichert. {behind}")
    _close(desk)


def _left_behind(document: Document, before: Entry | None, after: Entry) -> str:
    """Names those who cannot hold an item as it is now."""
    if not (isinstance(before, SavedItem) and isinstance(after, SavedItem)):
        return ""
    old = before.item.id if before.item != after.item or before.slot is not after.slot else None
    names = [fighter.name for fighter in document.fighters if old in fighter.values.values()]
    verb = "behält" if len(names) == 1 else "behalten"
    return f"{listed(names)} {verb} das alte Stück, weil das neue nicht passt." if names else ""


def _duplicate(desk: Desk, _: str) -> None:
    if entry := _checked(desk):
        copy, document = replace(entry, id=new_id()), desk.store.document
        copy = named_apart(copy, document.names(copy))
        desk.store.save(document.put(copy))
        _open(desk, copy.sheet, copy.params, copy.id)
        desk.tell(f"„{copy.name}“ ist gespeichert. Du bearbeitest jetzt diese Kopie.")


def _delete(desk: Desk, _: str) -> None:
    if entry := desk.store.document.find(desk.texts.get(_ID, "")):
        trash.delete(desk, entry)
    _close(desk)


def _edit_weapons(action: str, desk: Desk, argument: str) -> None:
    edit_weapons(desk.texts, action, argument)


ACTIONS = {
    "neu": _new,
    "bearbeiten": _edit,
    "speichern": _save,
    "abbrechen": _close,
    "duplizieren": _duplicate,
    "loeschen": _delete,
    **{a: partial(_edit_weapons, a) for a in (ADD_WEAPON_ACTION, REMOVE_WEAPON_ACTION)},
}
