"""The list of all that is saved, with the party's condition and its rest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..calculators.german import counted
from ..calculators.systems import SYSTEMS
from ..kaempfer.editor.screen import EDIT_ACTION
from ..kaempfer.examples import missing_examples, with_examples
from ..kaempfer.gist import entry_lines
from ..kaempfer.party import after_a_rest, heroes, is_worn
from ..storage.entries import Entry, SavedFighter
from ..storage.schemas.base import SavedSchema
from ..storage.schemas.encounter import ENCOUNTER
from ..storage.schemas.item import ITEM
from ..storage.schemas.systems import FIGHTER_SCHEMAS
from ..ui.html import Child, Html, tag
from . import arrivals, backup, editor, encounter, sharing, undoing
from .memory import LIST, FightersDesk, Undoable

_EXAMPLES_ACTION, _REST_ACTION, _NOTED_ACTION = "beispiele", "ausruhen", "verstanden"
_SECTIONS: tuple[tuple[SavedSchema, str, str, str], ...] = (
    *(
        (FIGHTER_SCHEMAS[name], system.title, "Neuer Kämpfer", "Noch kein Kämpfer gespeichert.")
        for name, system in SYSTEMS.items()
    ),
    (ENCOUNTER, "Begegnungen", "Neue Begegnung", "Vorbereitete Gegner für den Spieltisch."),
    (ITEM, "Eigene Ausrüstung", "Neues Stück", "Eure Waffen, Schilde und Rüstungen für ReKa."),
)


def render(desk: FightersDesk) -> Child:
    has_examples = not missing_examples(desk.store.document, *SYSTEMS)
    return tag(
        "div",
        desk.message(*undoing.buttons(desk)),
        _notes(desk),
        [_section(desk, *section) for section in _SECTIONS],
        None if has_examples else desk.button(_EXAMPLES_ACTION, "Beispielkämpfer laden"),
        _group_section(desk),
        backup.section(desk),
        id=desk.id(LIST),
        class_="kr-stack",
    )


def _notes(desk: FightersDesk) -> Child:
    notes = desk.store.document.device.notes
    if not notes:
        return None
    lines = [tag("p", line) for line in notes]
    return tag("div", lines, desk.button(_NOTED_ACTION, "Verstanden"), class_="kr-notice")


def _section(desk: FightersDesk, schema: SavedSchema, title: str, new: str, empty: str) -> Html:
    document = desk.store.document
    entries = [entry for entry in document.entries if entry.schema is schema and entry.listed]
    entries.sort(key=lambda entry: entry.name.casefold())
    party = heroes(document, schema.name)
    others = [entry for entry in entries if not (isinstance(entry, SavedFighter) and entry.hero)]
    rest = desk.button(_REST_ACTION, "Gruppe ist ausgeruht und geheilt", argument=schema.name)
    add = desk.button(
        editor.NEW_ACTION, f"+ {new}", argument=schema.name, aria_label=f"{new}: {title}"
    )
    odds = encounter.odds_lines(desk) if schema is ENCOUNTER else {}
    rows = (
        _rows(desk, party, odds),
        rest if any(map(is_worn, party)) else None,
        _rows(desk, others, odds),
    )
    return tag(
        "div",
        tag("div", tag("span", title, class_="kr-title"), add, class_="kr-heading"),
        tag("div", rows, class_="kr-entries") if entries else tag("p", empty, class_="kr-message"),
        role="group",
        aria_label=title,
        data_system=schema.system or None,
    )


def _group_section(desk: FightersDesk) -> Html:
    purpose = "Mit einem Link teilst du eure Auslegungen und die Helden samt Ausrüstung."
    return tag(
        "div",
        tag("span", "Unsere Runde", class_="kr-title"),
        tag("p", purpose, class_="kr-message"),
        desk.button(sharing.OPEN_ACTION, "Runde teilen"),
        arrivals.field(desk),
        class_="kr-stack",
        role="group",
        aria_label="Unsere Runde",
    )


def _rows(desk: FightersDesk, entries: Sequence[Entry], odds: Mapping[str, Html]) -> list[Html]:
    readings = desk.readings
    return [
        desk.button(
            EDIT_ACTION,
            entry_lines(entry, readings),
            odds.get(entry.id),
            argument=entry.id,
            class_="kr-entry",
        )
        for entry in entries
    ]


def _add_examples(desk: FightersDesk, _: str) -> None:
    missing = missing_examples(desk.store.document, *SYSTEMS)
    desk.store.save(with_examples(desk.store.document, *SYSTEMS))
    added = counted(len(missing), "Beispielkämpfer", "Beispielkämpfer")
    desk.tell(f"{added} geladen. Wo die Quellen keinen Wert nennen, gilt ein Standardwert.")
    desk.focus = desk.id("meldung")


def _rest(desk: FightersDesk, system: str) -> None:
    document = desk.store.document
    if any(map(is_worn, heroes(document, system))):
        step = Undoable(
            undoing.REST, "Rückgängig: doch keine Rast", "Die Rast ist zurückgenommen.", ""
        )
        undoing.save_undoably(desk, document, after_a_rest(document, system), step)
    desk.tell("Die Gruppe ist ausgeruht und geheilt.")
    desk.focus = desk.id("meldung")


def _dismiss_notes(desk: FightersDesk, _: str) -> None:
    document = desk.store.document
    desk.store.save(replace(document, device=replace(document.device, notes=())))


ACTIONS = {_EXAMPLES_ACTION: _add_examples, _REST_ACTION: _rest, _NOTED_ACTION: _dismiss_notes}
