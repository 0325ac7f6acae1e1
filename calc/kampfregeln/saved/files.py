"""The document as a file that a player exports, passes on and imports."""

import json
from dataclasses import replace

from . import codec
from .codec import MOST_BYTES, SIZE_LIMIT, Salvage
from .document import Document
from .errors import DocumentError


def export_text(document: Document) -> str:
    """Laid out for reading, unless that would make it too large to import."""
    stored = codec.write(document)
    readable = json.dumps(json.loads(stored), ensure_ascii=False, indent=2) + "\n"
    # Half a surrogate pair in a log becomes its JSON escape.
    content = readable.encode(errors="backslashreplace")
    return content.decode() if len(content) <= MOST_BYTES else stored


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise DocumentError(f"Die Datei ist größer als {SIZE_LIMIT}.")


def read_file(content: bytes) -> Salvage:
    check_size(len(content))
    return _with_checked_fight(codec.read(content))


def _with_checked_fight(salvage: Salvage) -> Salvage:
    if not salvage.document.fight:
        return salvage
    from .spieltisch.record import check  # Most files hold no fight, and its code is large.

    try:
        check(salvage.document.fight)
    except ValueError as error:
        loss = f"Der laufende Kampf ist unlesbar. {error}"
        return Salvage(replace(salvage.document, fight=None), (*salvage.losses, loss))
    return salvage
