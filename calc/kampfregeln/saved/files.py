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
    try:
        return readable if len(readable.encode()) <= MOST_BYTES else stored
    except UnicodeEncodeError:
        return stored


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise DocumentError(f"Die Datei ist größer als {SIZE_LIMIT}.")


def read_file(content: bytes) -> Salvage:
    """Takes UTF-8, UTF-16 and UTF-32, with or without a byte order mark."""
    check_size(len(content))
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise DocumentError("Die Datei ist kein Text in UTF-8 oder UTF-16.") from None
    # An editor may add a second mark, and DOS tools an end-of-file character.
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if not text.strip():
        raise DocumentError("Die Datei ist leer.")
    return _with_checked_fight(codec.read(text))


def _with_checked_fight(salvage: Salvage) -> Salvage:
    if not salvage.document.fight:
        return salvage
    from .fight import check  # Most files hold no fight, and its code is large.

    try:
        check(salvage.document.fight)
    except ValueError as error:
        loss = f"Der laufende Kampf ist unlesbar. {error}"
        return Salvage(replace(salvage.document, fight=None), (*salvage.losses, loss))
    return salvage
