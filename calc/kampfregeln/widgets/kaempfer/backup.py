"""Export to a file, and reading one."""

import json
from binascii import a2b_base64
from dataclasses import asdict

from ...saved import codec
from ...saved.document import MOST_FIGHTERS, Document
from ...saved.errors import DocumentError
from ...saved.files import check_size, export_text, read_file
from ...ui.html import Child, Html, tag
from ..notices import export_advice, set_aside
from . import preview
from .memory import FightersDesk

_FILE_NAME = "kampfregeln.json"


def section(desk: FightersDesk) -> Html:
    nothing = desk.store.document == Document()
    chooser = tag(
        "input",
        type="file",
        class_="kr-spoken",
        data_action="lesen",
        data_limit=codec.MOST_BYTES,
    )
    limits = (
        "Vor dem Import siehst du, was sich ändert. "
        f"Grenzen: {codec.SIZE_LIMIT} und {MOST_FIGHTERS} Kämpfer."
    )
    advice = "" if nothing else export_advice(desk.store)
    return tag(
        "div",
        tag("span", "Sichern", class_="kr-title"),
        set_aside(desk.store),
        tag("p", advice, class_="kr-notice") if advice else None,
        tag(
            "div",
            desk.button("exportieren", "Exportieren", disabled=nothing and not desk.own),
            tag("label", chooser, "Importieren", class_="kr-button kr-button--file"),
            class_="kr-pair",
        ),
        export_note(desk) or tag("p", limits, class_="kr-message"),
        class_="kr-stack",
        role="group",
        aria_label="Sichern",
    )


def hand_out(desk: FightersDesk, name: str, document: Document) -> None:
    desk.download = name, export_text(document, asdict(desk.readings))
    desk.memory.exported = True


def export_note(desk: FightersDesk) -> Child:
    """No page can tell whether a download has arrived."""
    text = "Die Datei ist erstellt. Sieh nach, ob sie bei dir angekommen ist."
    return tag("p", text, class_="kr-outcome", role="status") if desk.memory.exported else None


def _export(desk: FightersDesk, _: str) -> None:
    hand_out(desk, _FILE_NAME, desk.store.document)


def _read(desk: FightersDesk, upload: str) -> None:
    """The page sends the size, and the content unless it is too large or cannot be read."""
    file = json.loads(upload)
    try:
        check_size(file["size"])
        if file["base64"] is None:
            raise DocumentError("Dein Browser konnte sie nicht öffnen.")
        preview.show(desk, read_file(a2b_base64(file["base64"])))
    except DocumentError as error:
        raise DocumentError(f"Die Datei wurde nicht importiert. {error}") from None


ACTIONS = {"exportieren": _export, "lesen": _read}
