"""The document as JSON text: for the browser's storage, and for a file or a link."""

import json
from collections.abc import Iterable
from dataclasses import replace

from ..german import NBSP
from .document import Device, Document
from .entries import Entry
from .envelope import FORMAT, VERSION
from .fights import FightRecord, compact
from .ids import LOCAL

MOST_BYTES = 3_000_000
SIZE_LIMIT = f"{MOST_BYTES // 1_000_000}{NBSP}MB"
# What entries and fights may take, so that a file still has room for the readings.
MOST_CONTENT_BYTES = MOST_BYTES - 10_000


def stored_text(document: Document) -> str:
    """Return ASCII text in which nothing before the fight's last step changes with a tap."""
    return _text({**_content(document), **_readings(document), "geraet": _device(document.device)})


def content_size(document: Document) -> int:
    return sum(map(len, _content(document).values()))


def portable_text(document: Document) -> str:
    """Return the text without what only this device knows."""
    entries = (
        replace(each, aliases=tuple(id_ for id_ in each.aliases if not id_.startswith(LOCAL)))
        for each in document.entries
    )
    content = _content(replace(document, entries=tuple(entries)))
    sections = {
        key: content[key] for key in reversed(content) if content[key] not in ("[]", "null")
    }
    return _text({**_readings(document), **sections})


def export_text(document: Document) -> str:
    """Return the text of a file: laid out for reading, unless that would make it too large."""
    text = portable_text(document)
    if len(text) > MOST_BYTES // 2:
        return text
    readable = json.dumps(json.loads(text), ensure_ascii=False, indent=2) + "\n"
    # Half a surrogate pair in a log becomes its JSON escape.
    content = readable.encode(errors="backslashreplace")
    return content.decode() if len(content) <= MOST_BYTES else text


def _text(sections: dict[str, str]) -> str:
    body = "".join(f',"{key}":{text}' for key, text in sections.items())
    return f'{{"format":"{FORMAT}","version":{VERSION}{body}}}'


def _content(document: Document) -> dict[str, str]:
    fights = document.fights
    return {
        "archiv": _listed(fights.earlier),
        "kampf": fights.current.as_json if fights.current else "null",
        "begegnungen": _listed(document.encounters),
        "ausruestung": _listed(document.items),
        "kaempfer": _listed(document.fighters),
    }


def _listed(parts: Iterable[Entry | FightRecord]) -> str:
    return f"[{','.join(part.as_json for part in parts)}]"


def _readings(document: Document) -> dict[str, str]:
    readings = document.readings
    if readings.marks is None:
        return {"auslegungen": compact(readings.values)} if readings.values else {}
    return {"auslegungen": compact(document.all_readings), "marken": compact(readings.mark_texts)}


def _device(device: Device) -> str:
    return compact(
        {
            "id": device.id,
            "zaehler": device.counter,
            "geloescht": [" ".join(ids) for ids in device.deleted],
            "teilen": device.shared,
            "hinweise": device.notes,
        }
    )
