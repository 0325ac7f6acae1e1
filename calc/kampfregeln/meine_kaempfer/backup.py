"""Exports the document to a file, and reads a file for import."""

import json
from binascii import a2b_base64
from dataclasses import replace

from ..storage.document import MOST_FIGHTERS, Document
from ..storage.errors import DocumentError
from ..storage.fights import FightRecord, Fights
from ..storage.notices import export_advice, set_aside
from ..storage.reading import ParseResult, read_text
from ..storage.writing import MOST_BYTES, SIZE_LIMIT, export_text
from ..ui.html import Child, Html, tag
from . import preview
from .memory import FightersContext
from .readings import ready_to_send

_FILE_NAME = "kampfregeln.json"


def section(context: FightersContext) -> Html:
    """Draw the section „Sichern“, with the buttons for export and import."""
    is_empty = not (context.store.document.entries or context.store.document.fights.all)
    chooser = tag(
        "input",
        type="file",
        class_="kr-spoken",
        data_action="lesen",
        data_limit=MOST_BYTES,
    )
    limits = (
        "Vor dem Import siehst du, was sich ändert. "
        f"Es passen bis zu {SIZE_LIMIT} und {MOST_FIGHTERS} Kämpfer."
    )
    advice = "" if is_empty else export_advice(context.store)
    return tag(
        "div",
        tag("span", "Sichern", class_="kr-title"),
        set_aside(context.store),
        tag("p", advice, class_="kr-notice") if advice else None,
        tag(
            "div",
            context.button("exportieren", "Exportieren", disabled=is_empty and not context.own),
            tag("label", chooser, "Importieren", class_="kr-button kr-button--file"),
            class_="kr-pair",
        ),
        export_note(context) or tag("p", limits, class_="kr-message"),
        class_="kr-stack",
        role="group",
        aria_label="Sichern",
    )


def download(context: FightersContext, name: str, document: Document) -> None:
    """Have the page download the document as a file with this name."""
    context.download = name, export_text(document)
    context.memory.exported = True


def export_note(context: FightersContext) -> Child:
    """Draw the note after an export. No page can tell whether a download has arrived."""
    text = "Die Datei ist erstellt. Sieh nach, ob sie bei dir angekommen ist."
    return tag("p", text, class_="kr-outcome", role="status") if context.memory.exported else None


def read_file(content: bytes) -> ParseResult:
    """Read a file, leaving out the fights that could not be undone to their start."""
    _check_size(len(content))
    result = read_text(content)
    given, losses = result.document.fights, [*result.losses]
    fights = Fights(
        _checked_fight(given.current, "Der laufende Kampf", losses),
        tuple(each for each in given.earlier if _checked_fight(each, "Ein früherer Kampf", losses)),
    )
    return replace(result, document=replace(result.document, fights=fights), losses=tuple(losses))


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise DocumentError(f"Die Datei ist größer als {SIZE_LIMIT}.")


def _checked_fight(fight: FightRecord | None, what: str, losses: list[str]) -> FightRecord | None:
    """Return the fight if all its steps can be undone. Otherwise add it to `losses`."""
    if not fight:
        return None
    # Imported late, since most files hold no fight and the Spieltisch's code is large.
    from ..spieltisch.fight_record import check

    try:
        check(fight)
    except ValueError as error:
        losses.append(f"{what} ist unlesbar. {error}")
        return None
    return fight


def _export(context: FightersContext, _: str) -> None:
    download(context, _FILE_NAME, ready_to_send(context))


def _preview_upload(context: FightersContext, upload: str) -> None:
    """Open the preview of a chosen file.

    The page sends the size, and the content unless it is too large or cannot be read.
    """
    file = json.loads(upload)
    try:
        _check_size(file["size"])
        if file["base64"] is None:
            raise DocumentError("Dein Browser konnte sie nicht öffnen.")
        preview.show(context, read_file(a2b_base64(file["base64"])), preview.FILE)
    except DocumentError as error:
        raise DocumentError(f"Die Datei wurde nicht importiert. {error}") from None


ACTIONS = {"exportieren": _export, "lesen": _preview_upload}
