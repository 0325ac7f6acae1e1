"""Makes the links for other devices: one for the gaming group, and one to a single entry."""

from collections.abc import Sequence
from dataclasses import replace

from ..german import counted, listed, quoted
from ..inputs.query import LONGEST_LINK
from ..inputs.readings import HOUSE_NUMBERS, SWITCHES, describe
from ..storage.document import NO_READINGS, Document
from ..storage.entries import Entry, SavedFighter, SavedHouseText
from ..storage.errors import DocumentError
from ..storage.packing import ENTRY_PARAMETER, GROUP_PARAMETER, link_with
from ..ui.buttons import MAIN, share_button, share_panel
from ..ui.html import Child, tag
from ..ui.state import read_readings
from . import backup
from .memory import LIST, FightersContext
from .readings import ready_to_send

OPEN_ACTION = "runde"
_CHOOSE_ACTION, _FILE_ACTION, _CLOSE_ACTION = "runde-wahl", "runde-datei", "runde-zu"
# Discord ends a message at 2,000 characters. The site's address and our sentence need some.
_LONGEST_IN_A_CHAT = 1800
_TOO_LONG = "Das ist zu viel für einen Link oder QR-Code. Schick die Datei oder wähle weniger aus."
_LONG = (
    "Für manche Chats ist dieser Link zu lang: Discord etwa nimmt nur 2.000 Zeichen. "
    "Schick dort die Datei oder wähle weniger aus."
)


def hand_over_link(context: FightersContext, entry: Entry) -> str | None:
    """Return the link to one entry and its items, or None if it could not be saved like this.

    Values that are not saved yet go with the marks that saving them would give.
    """
    try:
        sent = _with_held_items([entry], context.store.document.put(entry))
    except DocumentError:
        return None
    return link_with(ENTRY_PARAMETER, replace(sent, readings=NO_READINGS))


def _with_held_items(entries: Sequence[Entry], document: Document) -> Document:
    """Return a document of only these entries and the items that they hold."""
    ids = {entry.id for entry in entries}
    chosen = [each for each in document.entries if each.id in ids]
    ids |= {id_ for each in chosen for id_ in each.references}
    return Document.of([each for each in document.entries if not ids.isdisjoint(each.ids)])


def _is_chosen(entry: Entry, document: Document) -> bool:
    """Tell whether the entry goes into the group's link."""
    return document.device.shared.get(entry.id, _is_chosen_by_default(entry))


def _is_chosen_by_default(entry: Entry) -> bool:
    """Tell whether the entry is a hero or a house text. Any other may be a secret."""
    return isinstance(entry, SavedHouseText) or (isinstance(entry, SavedFighter) and entry.hero)


def with_choice(document: Document, entry: Entry, *, is_chosen: bool) -> Document:
    """Return the document with the entry in the group's link, or out of it."""
    shared = {**document.device.shared, entry.id: is_chosen}
    # Store no default, or a hero who was ticked again would still be sent once he is no hero.
    if is_chosen == _is_chosen_by_default(entry):
        del shared[entry.id]
    return replace(document, device=replace(document.device, shared=shared))


def _group_document(context: FightersContext) -> Document:
    """Return what the gaming group is sent: the readings, the chosen entries and their items."""
    document = ready_to_send(context)
    offered = *document.fighters, *document.equipment, *document.house_texts
    chosen = [entry for entry in offered if _is_chosen(entry, document)]
    return replace(_with_held_items(chosen, document), readings=document.readings)


def render(context: FightersContext) -> Child:
    """Draw the screen „Helden und Regeln teilen“, or return None if it is not open."""
    if not context.memory.sharing:
        return None
    group, document = _group_document(context), context.store.document
    link = link_with(GROUP_PARAMETER, group)
    fits = len(link) <= LONGEST_LINK
    readings = read_readings(context.own)
    switches, numbers = (
        [describe(field, readings[field]) for field in fields if readings.changed(field)]
        for fields in (SWITCHES, HOUSE_NUMBERS)
    )
    counts = (
        (
            len(numbers) + sum(each.in_force for each in group.house_texts),
            "Hausregel",
            "Hausregeln",
        ),
        (len(group.fighters), "Kämpfer", "Kämpfer"),
        (len(group.items), "Ausrüstungsstück", "Ausrüstungsstücke"),
    )
    content = listed(["Auslegungen", *(counted(*each) for each in counts if each[0])])
    share = share_button(
        "Link und QR-Code",
        class_=MAIN,
        disabled=not fits,
        data_url=link if fits else None,
        data_text=f"Unsere Spielgruppe: {content}" if fits else None,
    )
    length_warning = _TOO_LONG if not fits else _LONG if len(link) > _LONGEST_IN_A_CHAT else ""
    summary = (
        tag("p", "Unsere Spielgruppe", class_="kr-lead"),
        tag("p", content, class_="kr-detail"),
    )
    held = {id_ for fighter in group.fighters for id_ in fighter.references}
    carried = listed([item.name for item in group.items if not held.isdisjoint(item.ids)])
    spare = [item for item in document.equipment if held.isdisjoint(item.ids)]
    return tag(
        "div",
        tag("div", tag("div", summary, class_="kr-result"), class_="kr-verdict"),
        context.message(),
        tag("div", share, context.button(_FILE_ACTION, "Als Datei"), class_="kr-pair"),
        tag("p", length_warning, class_="kr-notice", role="status") if length_warning else None,
        share_panel(),
        backup.export_note(context),
        _entry_chips(
            context,
            "Kämpfer",
            "Wen du markierst, teilst du samt Zustand und Notiz.",
            document.fighters,
        ),
        tag("p", f"Ihre Ausrüstung ist dabei: {carried}.", class_="kr-message")
        if carried
        else None,
        _entry_chips(context, "Weitere Ausrüstung", "Geteilt wird nur, was du markierst.", spare),
        _entry_chips(
            context,
            "Hausregeln in Worten",
            "Geteilt wird nur, was du markierst.",
            document.house_texts,
        ),
        _readings_text("Hausregeln in Zahlen", numbers, "Sonst gelten die Zahlen der Quellen.")
        if numbers
        else None,
        _readings_text(
            "Auslegungen", switches, f"{'Sonst' if switches else 'Überall'} gilt die Vorgabe."
        ),
        context.button(_CLOSE_ACTION, "Fertig", data_back=True),
        id=context.id("runde"),
        class_="kr-stack",
    )


def _entry_chips(
    context: FightersContext, title: str, hint: str, entries: Sequence[Entry]
) -> Child:
    """Draw a chip for each entry that puts it into the link or takes it out."""
    if not entries:
        return None
    chips = [
        context.button(
            _CHOOSE_ACTION,
            entry.name,
            _first_words(entry) if isinstance(entry, SavedHouseText) else None,
            argument=entry.id,
            class_="kr-chip",
            aria_pressed=str(_is_chosen(entry, context.store.document)).lower(),
        )
        for entry in sorted(entries, key=lambda entry: entry.name.casefold())
    ]
    return (
        tag("p", tag("span", title, class_="kr-title"), " ", tag("small", hint)),
        tag("div", chips, class_="kr-chips kr-chips--wrapping", role="group", aria_label=title),
    )


def _first_words(entry: SavedHouseText) -> Child:
    """Draw what tells a house text from another on the same rule."""
    return tag("small", " ", quoted(entry.text) if entry.in_force else "aufgehoben")


def _readings_text(title: str, changed: Sequence[str], rest: str) -> Child:
    """Draw the readings that differ from their defaults, and what holds for the `rest`."""
    text = f"{'; '.join(changed)}. {rest}" if changed else rest
    return tag("span", title, class_="kr-title"), tag("p", text, class_="kr-message")


def _open(context: FightersContext, _: str) -> None:
    context.memory.sharing = True
    context.focus = context.id("runde")


def _toggle_entry(context: FightersContext, id_: str) -> None:
    """Put an entry into the group's link, or take it out."""
    document = context.store.document
    if entry := document.find(id_):
        context.store.save(with_choice(document, entry, is_chosen=not _is_chosen(entry, document)))


def _as_file(context: FightersContext, _: str) -> None:
    backup.download(context, "unsere-runde.json", _group_document(context))


def _close(context: FightersContext, _: str) -> None:
    context.memory.sharing = None
    context.focus = context.id(LIST)


ACTIONS = {
    OPEN_ACTION: _open,
    _CHOOSE_ACTION: _toggle_entry,
    _FILE_ACTION: _as_file,
    _CLOSE_ACTION: _close,
}
