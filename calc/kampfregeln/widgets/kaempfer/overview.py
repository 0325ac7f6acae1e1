"""The list of all that is saved, and bringing back what was deleted."""

from collections.abc import Sequence

from ...calculators.german import counted
from ...calculators.inputs.schema import Schema
from ...calculators.systems import SYSTEMS
from ...saved.encounters import ENCOUNTER
from ...saved.entries import Entry
from ...saved.equipment import ITEM
from ...saved.examples import EXAMPLES, with_examples
from ...saved.systems import fighter_schema
from ...ui.html import Child, Html, tag
from . import arrivals, backup, encounter, preview, runde, trash
from .gist import entry_lines
from .memory import LIST, FightersDesk

_SECTIONS = (
    *(
        (fighter_schema(name), system.title, "Neuer Kämpfer", "Noch kein Kämpfer gespeichert.")
        for name, system in SYSTEMS.items()
    ),
    (ENCOUNTER, "Begegnungen", "Neue Begegnung", "Vorbereitete Gegner für den Spieltisch."),
    (ITEM, "Eigene Ausrüstung", "Neues Stück", "Eure Waffen, Schilde und Rüstungen für ReKa."),
)


def render(desk: FightersDesk) -> Child:
    document = desk.store.document
    examples = None
    if any(not document.find(example.id) for example in EXAMPLES):
        examples = desk.button("beispiele", "Beispielkämpfer laden")
    return tag(
        "div",
        desk.message(trash.undo_button(desk), preview.undo_button(desk)),
        [_section(desk, *section) for section in _SECTIONS],
        examples,
        _group_section(desk),
        backup.section(desk),
        id=desk.id(LIST),
        class_="kr-stack",
    )


def _section(desk: FightersDesk, schema: Schema, title: str, new: str, empty: str) -> Html:
    entries = [entry for entry in desk.store.document.entries if entry.schema is schema]
    add = desk.button(
        "neu",
        f"+ {new}",
        argument=schema.name,
        aria_label=f"{new}: {title}",
    )
    return tag(
        "div",
        tag("div", tag("span", title, class_="kr-title"), add, class_="kr-heading"),
        _rows(desk, entries) if entries else tag("p", empty, class_="kr-message"),
        role="group",
        aria_label=title,
        data_system=schema.system or None,
    )


def _group_section(desk: FightersDesk) -> Html:
    purpose = "Ein Link gibt allen eure Auslegungen, eure Ausrüstung und die Helden."
    return tag(
        "div",
        tag("span", "Unsere Runde", class_="kr-title"),
        tag("p", purpose, class_="kr-message"),
        desk.button(runde.OPEN_ACTION, "Runde teilen"),
        arrivals.field(desk),
        class_="kr-stack",
        role="group",
        aria_label="Unsere Runde",
    )


def _rows(desk: FightersDesk, entries: Sequence[Entry]) -> Html:
    document, readings = desk.store.document, desk.readings
    entries = sorted(entries, key=lambda entry: entry.name.casefold())
    odds = encounter.odds_lines(desk, entries)
    rows = [
        desk.button(
            "bearbeiten",
            entry_lines(entry, document, readings),
            odds.get(entry.id),
            argument=entry.id,
            class_="kr-entry",
        )
        for entry in entries
    ]
    return tag("div", rows, class_="kr-entries")


def _add_examples(desk: FightersDesk, _: str) -> None:
    merged = with_examples(desk.store.document, *SYSTEMS)
    desk.store.save(merged.document)
    added = counted(len(merged.added), "Beispielkämpfer", "Beispielkämpfer")
    desk.tell(f"{added} geladen. Wo die Quellen keinen Wert nennen, gilt ein Standardwert.")
    desk.focus = desk.id("meldung")


ACTIONS = {"beispiele": _add_examples, trash.UNDO_ACTION: trash.restore}
