"""The list of all that is saved, and bringing back what was deleted."""

from collections.abc import Sequence

from ...calculators.german import counted
from ...calculators.inputs.schema import Schema
from ...calculators.systems import SYSTEMS
from ...saved.entries import Entry
from ...saved.equipment import ITEM
from ...saved.examples import EXAMPLES, with_examples
from ...saved.systems import fighter_schema
from ..kit.controls import QUIET
from ..kit.html import Child, Html, tag
from . import backup, editor, trash
from .gist import gist
from .memory import FightersDesk

_SECTIONS = (
    *(
        (fighter_schema(name), system.title, "Neuer Kämpfer", "Noch kein Kämpfer gespeichert.")
        for name, system in SYSTEMS.items()
    ),
    (ITEM, "Eigene Ausrüstung", "Neues Stück", "Eure Waffen, Schilde und Rüstungen für ReKa."),
)


def render(desk: FightersDesk) -> Child:
    document = desk.store.document
    examples = None
    if any(not document.find(example.id) for example in EXAMPLES):
        examples = desk.button("beispiele", "Beispielkämpfer laden")
    return tag(
        "div",
        desk.message(trash.undo_button(desk)),
        [_section(desk, *section) for section in _SECTIONS],
        examples,
        backup.section(desk),
        id=desk.id(editor.LIST),
        class_="kr-stack",
    )


def _section(desk: FightersDesk, schema: Schema, title: str, new: str, empty: str) -> Html:
    entries = [entry for entry in desk.store.document.entries if entry.schema is schema]
    add = desk.button(
        "neu",
        f"+ {new}",
        argument=schema.name,
        aria_label=f"{new}: {title}",
        class_=QUIET,
    )
    return tag(
        "div",
        tag("div", tag("span", title, class_="kr-title"), add, class_="kr-heading"),
        _rows(desk, entries) if entries else tag("p", empty, class_="kr-message"),
        role="group",
        aria_label=title,
        data_system=schema.system,
    )


def _rows(desk: FightersDesk, entries: Sequence[Entry]) -> Html:
    readings = desk.readings
    rows = [
        desk.button(
            "bearbeiten",
            tag("b", entry.name),
            tag("small", " ", gist(entry, readings)),
            argument=entry.id,
            class_="kr-entry",
        )
        for entry in sorted(entries, key=lambda entry: entry.name.casefold())
    ]
    return tag("div", rows, class_="kr-entries")


def _add_examples(desk: FightersDesk, _: str) -> None:
    merged = with_examples(desk.store.document, *SYSTEMS)
    desk.store.save(merged.document)
    added = counted(len(merged.added), "Beispielkämpfer", "Beispielkämpfer")
    desk.tell(f"{added} geladen. Wo die Quellen keinen Wert nennen, gilt ein Standardwert.")
    desk.focus = desk.id("meldung")


ACTIONS = {"beispiele": _add_examples, trash.UNDO_ACTION: trash.restore}
