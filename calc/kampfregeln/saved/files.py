"""The document as a file that a player exports, passes on and imports."""

import json
from collections.abc import Mapping
from dataclasses import replace

from . import codec
from .codec import MOST_BYTES, SIZE_LIMIT, Salvage
from .document import Document
from .errors import DocumentError
from .fights import FightRecord, Fights


def export_text(document: Document, readings: Mapping[str, str] | None = None) -> str:
    """Laid out for reading, unless that would make it too large to import."""
    text = codec.write(document, readings)
    if len(text) > MOST_BYTES:
        return codec.write(document)
    if len(text) > MOST_BYTES // 2:
        return text
    readable = json.dumps(json.loads(text), ensure_ascii=False, indent=2) + "\n"
    # Half a surrogate pair in a log becomes its JSON escape.
    content = readable.encode(errors="backslashreplace")
    return content.decode() if len(content) <= MOST_BYTES else text


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise DocumentError(f"Die Datei ist größer als {SIZE_LIMIT}.")


def read_file(content: bytes) -> Salvage:
    check_size(len(content))
    salvage = codec.read(content)
    document, losses = salvage.document, [*salvage.losses]
    fights = Fights(
        _checked(document.fight, "Der laufende Kampf", losses),
        tuple(each for each in document.earlier if _checked(each, "Ein früherer Kampf", losses)),
    )
    return replace(salvage, document=document.with_fights(fights), losses=tuple(losses))


def _checked(fight: FightRecord | None, what: str, losses: list[str]) -> FightRecord | None:
    if not fight:
        return None
    from .spieltisch.record import check  # Most files hold no fight, and its code is large.

    try:
        check(fight)
    except ValueError as error:
        losses.append(f"{what} ist unlesbar. {error}")
        return None
    return fight
