"""Export to a file, and import from one after a look at what it holds."""

import json
from binascii import a2b_base64
from collections.abc import Iterator

from ...calculators.german import counted, listed
from ...saved import codec
from ...saved.document import MOST_FIGHTERS, Document
from ...saved.entries import SavedFighter
from ...saved.errors import DocumentError
from ...saved.files import check_size, export_text, read_file
from ...saved.merge import Merge, merge
from ..kit.controls import MAIN
from ..kit.html import Child, Html, tag
from ..notices import export_advice, set_aside
from .gist import gist
from .memory import FightersDesk

_FILE_NAME = "kampfregeln.json"
_MOST_LOSSES_NAMED = 5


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
        "Der Import ergänzt, was du hast, und überschreibt nichts. "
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
            desk.button("exportieren", "Exportieren", disabled=nothing),
            tag("label", chooser, "Importieren", class_="kr-button kr-button--file"),
            class_="kr-pair",
        ),
        tag("p", limits, class_="kr-message"),
        class_="kr-stack",
        role="group",
        aria_label="Sichern",
    )


def preview(desk: FightersDesk) -> Child:
    if not desk.memory.incoming:
        return None
    try:
        merged = _merged(desk)
    except DocumentError as error:
        desk.memory.incoming = None
        desk.complain(_refusal(error))
        return None
    changes = bool(merged.added or merged.fight_taken)
    rows = [
        tag(
            "div",
            tag("b", entry.name),
            tag("small", " ", gist(entry, desk.readings)),
            class_="kr-entry",
        )
        for _, entry in merged.added
    ]
    losses = (desk.memory.losses or "").splitlines()
    lost = tag(
        "div", [tag("p", line) for line in losses], class_="kr-notice kr-notice--bad", role="alert"
    )
    confirm = desk.button("importieren", "Hinzufügen", class_=MAIN)
    return tag(
        "div",
        tag("p", "Das steht in der Datei", class_="kr-title"),
        desk.message(),
        [tag("p", line) for line in _findings(merged)],
        lost if losses else None,
        tag(
            "div",
            confirm if changes else None,
            desk.button("verwerfen", "Abbrechen" if changes else "Zurück"),
            class_="kr-pair",
        ),
        tag("div", rows, class_="kr-entries"),
        id=desk.id("vorschau"),
        class_="kr-stack",
    )


def _findings(merged: Merge) -> Iterator[str]:
    yield f"Neu: {_new(merged)}." if _new(merged) else "Nichts darin ist neu für dich."
    if merged.known:
        yield f"Schon da: {counted(len(merged.known), 'Eintrag', 'Einträge')}."
    if any(name != entry.name for name, entry in merged.added):
        yield "Ist ein Name schon vergeben, bekommt der neue Eintrag eine Nummer."
    if merged.fight_left_out:
        yield "Der Kampf aus der Datei wird nicht importiert: Am Spieltisch läuft schon einer."


def _new(merged: Merge) -> str:
    fighters = sum(isinstance(entry, SavedFighter) for _, entry in merged.added)
    items = len(merged.added) - fighters
    parts = {
        counted(fighters, "Kämpfer", "Kämpfer"): fighters,
        counted(items, "Ausrüstungsstück", "Ausrüstungsstücke"): items,
        "ein laufender Kampf": merged.fight_taken,
    }
    return listed([text for text, present in parts.items() if present])


def _merged(desk: FightersDesk) -> Merge:
    theirs = codec.read(desk.memory.incoming or "").document
    try:
        return merge(desk.store.document, theirs)
    except DocumentError as error:
        raise DocumentError(f"Zusammen mit deinen Daten wird es zu viel. {error}") from None


def _refusal(cause: object) -> str:
    return f"Die Datei wurde nicht importiert. {cause}"


def _export(desk: FightersDesk, _: str) -> None:
    desk.download = _FILE_NAME, export_text(desk.store.document)
    desk.spoken = f"Deine Daten stehen jetzt in der Datei {_FILE_NAME}."


def _read(desk: FightersDesk, upload: str) -> None:
    """The page sends the size, and the content unless it is too large or cannot be read."""
    file = json.loads(upload)
    try:
        check_size(file["size"])
        if file["base64"] is None:
            raise DocumentError("Dein Browser konnte sie nicht öffnen.")
        salvage = read_file(a2b_base64(file["base64"]))
        desk.memory.incoming = codec.write(salvage.document)
        _merged(desk)
    except DocumentError as error:
        desk.memory.incoming = None
        raise DocumentError(_refusal(error)) from None
    named, further = salvage.losses[:_MOST_LOSSES_NAMED], salvage.losses[_MOST_LOSSES_NAMED:]
    lines = ["Nicht importiert wird:", *named] if named else []
    lines += [f"Dazu {counted(len(further), 'weiterer Eintrag', 'weitere Einträge')}."] * bool(
        further
    )
    desk.memory.losses = "\n".join(lines)
    desk.focus = desk.id("vorschau")


def _import(desk: FightersDesk, _: str) -> None:
    if desk.memory.incoming:
        merged = _merged(desk)
        desk.store.save(merged.document)
        desk.tell(f"Importiert: {_new(merged) or 'nichts Neues'}.")
    _discard(desk)


def _discard(desk: FightersDesk, _: str = "") -> None:
    desk.memory.incoming = None
    desk.focus = desk.id("liste")


ACTIONS = {"exportieren": _export, "lesen": _read, "importieren": _import, "verwerfen": _discard}
