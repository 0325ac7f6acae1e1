"""Draws the list of all that is saved, and lets the party rest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..german import counted
from ..kaempfer.editor.frame import EDIT_ACTION
from ..kaempfer.examples import missing_examples, with_examples
from ..kaempfer.listing import entry_lines
from ..kaempfer.party import heroes, needs_rest, with_healed_party
from ..storage.entries import Entry, SavedFighter
from ..storage.schemas.base import SavedSchema
from ..storage.schemas.encounter import ENCOUNTER
from ..storage.schemas.house_text import HOUSE_TEXT
from ..storage.schemas.item import ITEM
from ..storage.schemas.systems import FIGHTER_SCHEMAS
from ..systems import SYSTEMS
from ..ui.html import Child, Html, tag
from ..ui.undo import UndoStep
from . import arrivals, backup, editor, encounter, from_the_book, sharing, undoing
from .memory import LIST, FightersContext

_EXAMPLES_ACTION, _REST_ACTION, _NOTED_ACTION = "beispiele", "ausruhen", "verstanden"
# Each section's schema, its title, its button for a new entry, and its text while it is empty.
_SECTIONS: tuple[tuple[SavedSchema, str, str, str], ...] = (
    *(
        (FIGHTER_SCHEMAS[name], system.title, "Neuer Kämpfer", "Noch kein Kämpfer gespeichert.")
        for name, system in SYSTEMS.items()
    ),
    (ENCOUNTER, "Begegnungen", "Neue Begegnung", "Stell hier Gegner für den Spieltisch zusammen."),
    (
        ITEM,
        "Eigene Ausrüstung",
        "Neu anlegen",
        "Leg hier eigene Waffen, Schilde und Rüstungen für ReKa an.",
    ),
    (
        HOUSE_TEXT,
        "Hausregeln in Worten",
        "Neue Regel",
        "Ergänze eine Regel oder schreib eine eigene.",
    ),
)


def render(context: FightersContext) -> Child:
    """Draw the page's main screen."""
    has_examples = not missing_examples(context.store.document, *SYSTEMS)
    return tag(
        "div",
        context.message(*from_the_book.buttons_after_saving(context), *undoing.buttons(context)),
        _notes(context),
        [_section(context, *section) for section in _SECTIONS],
        None if has_examples else context.button(_EXAMPLES_ACTION, "Beispielkämpfer laden"),
        _group_section(context),
        backup.section(context),
        id=context.id(LIST),
        class_="kr-stack",
    )


def _notes(context: FightersContext) -> Child:
    """Draw the unread notes of a migration, if there are any."""
    notes = context.store.document.device.notes
    if not notes:
        return None
    lines = [tag("p", line) for line in notes]
    return tag("div", lines, context.button(_NOTED_ACTION, "Verstanden"), class_="kr-notice")


def _section(
    context: FightersContext, schema: SavedSchema, title: str, new_label: str, empty_text: str
) -> Html:
    """Draw the entries of one schema, with the party first."""
    document = context.store.document
    entries = [entry for entry in document.entries if entry.schema is schema and entry.listed]
    entries.sort(key=lambda entry: entry.name.casefold())
    party = heroes(document, schema.name)
    others = [entry for entry in entries if not (isinstance(entry, SavedFighter) and entry.hero)]
    rest = context.button(_REST_ACTION, "Gruppe ist ausgeruht und geheilt", argument=schema.name)
    add = context.button(
        editor.NEW_ACTION,
        f"+ {new_label}",
        argument=schema.name,
        aria_label=f"{new_label}: {title}",
    )
    odds = encounter.odds_lines(context) if schema is ENCOUNTER else {}
    rows = (
        _rows(context, party, odds),
        rest if any(map(needs_rest, party)) else None,
        _rows(context, others, odds),
    )
    return tag(
        "div",
        tag("div", tag("span", title, class_="kr-title"), add, class_="kr-heading"),
        tag("div", rows, class_="kr-entries")
        if entries
        else tag("p", empty_text, class_="kr-message"),
        role="group",
        aria_label=title,
        data_system=schema.system or None,
    )


def _group_section(context: FightersContext) -> Html:
    """Draw „Unsere Spielgruppe“, for sharing the group and for pasting a link."""
    purpose = "Schick deinen Mitspielern einen Link mit euren Helden, Auslegungen und Hausregeln."
    return tag(
        "div",
        tag("span", "Unsere Spielgruppe", class_="kr-title"),
        tag("p", purpose, class_="kr-message"),
        context.button(sharing.OPEN_ACTION, "Helden und Regeln teilen"),
        arrivals.paste_field(context),
        class_="kr-stack",
        role="group",
        aria_label="Unsere Spielgruppe",
    )


def _rows(
    context: FightersContext, entries: Sequence[Entry], odds: Mapping[str, Html]
) -> list[Html]:
    """Draw each entry as a button that opens its editor."""
    readings = context.readings
    return [
        context.button(
            EDIT_ACTION,
            entry_lines(entry, readings),
            odds.get(entry.id),
            argument=entry.id,
            class_="kr-entry",
        )
        for entry in entries
    ]


def _add_examples(context: FightersContext, _: str) -> None:
    """Save the example fighters that are missing."""
    missing = missing_examples(context.store.document, *SYSTEMS)
    context.store.save(with_examples(context.store.document, *SYSTEMS))
    added = counted(len(missing), "Beispielkämpfer", "Beispielkämpfer")
    context.tell(f"{added} geladen. Wo die Quellen keinen Wert nennen, gilt ein Standardwert.")
    context.focus = context.id("meldung")


def _rest(context: FightersContext, system: str) -> None:
    """Heal the system's party, and offer to undo that."""
    document = context.store.document
    if any(map(needs_rest, heroes(document, system))):
        step = UndoStep(
            undoing.REST, "Rückgängig: Rast zurücknehmen", "Die Rast ist zurückgenommen."
        )
        undoing.save_undoably(context, document, with_healed_party(document, system), step)
    context.tell("Die Gruppe ist ausgeruht und geheilt.")
    context.focus = context.id("meldung")


def _dismiss_notes(context: FightersContext, _: str) -> None:
    document = context.store.document
    context.store.save(replace(document, device=replace(document.device, notes=())))


ACTIONS = {_EXAMPLES_ACTION: _add_examples, _REST_ACTION: _rest, _NOTED_ACTION: _dismiss_notes}
