"""Writes the document as JSON text: for the browser's storage, and for a file or a link."""

import json
from collections.abc import Iterable
from dataclasses import replace

from ..german import NBSP
from ..inputs.readings import HOUSE_NUMBERS
from .document import Device, Document
from .entries import Entry
from .envelope import FORMAT, VERSION
from .fights import FightRecord, compact_json
from .ids import LOCAL

MOST_BYTES = 3_000_000
SIZE_LIMIT = f"{MOST_BYTES // 1_000_000}{NBSP}MB"
# What entries and fights may take. The rest is room for the readings, so that every export can be
# imported again.
MOST_CONTENT_BYTES = MOST_BYTES - 10_000


def stored_text(document: Document) -> str:
    """Return the ASCII text that the browser stores.

    The fights' logs come first, so a tap at the Spieltisch changes nothing before the fight's last
    step, and only the short end of the text has to be sent to the page.
    """
    return _document_text(
        {
            **_content_sections(document),
            **_readings_sections(document),
            "geraet": _device_json(document.device),
        }
    )


def content_size(document: Document) -> int:
    """Return how many bytes the entries and fights take in the stored text."""
    return sum(map(len, _content_sections(document).values()))


def portable_text(document: Document) -> str:
    """Return the text for another device, without what only this device knows."""
    entries = (
        replace(each, aliases=tuple(id_ for id_ in each.aliases if not id_.startswith(LOCAL)))
        for each in document.entries
    )
    content = _content_sections(replace(document, entries=tuple(entries)))
    sections = {
        key: content[key] for key in reversed(content) if content[key] not in ("[]", "null")
    }
    return _document_text({**_readings_sections(document), **sections})


def export_text(document: Document) -> str:
    """Return the text of a file: laid out for reading, unless that would make it too large."""
    text = portable_text(document)
    if len(text) > MOST_BYTES // 2:
        return text
    readable = json.dumps(json.loads(text), ensure_ascii=False, indent=2) + "\n"
    # Half a surrogate pair in a log becomes its JSON escape.
    content = readable.encode(errors="backslashreplace")
    return content.decode() if len(content) <= MOST_BYTES else text


def _document_text(sections: dict[str, str]) -> str:
    """Join the sections, each of which is JSON already, into the document's object."""
    body = "".join(f',"{key}":{text}' for key, text in sections.items())
    return f'{{"format":"{FORMAT}","version":{VERSION}{body}}}'


def _content_sections(document: Document) -> dict[str, str]:
    """Return the JSON of the fights and entries by their keys, in the stored order."""
    fights = document.fights
    return {
        "archiv": _json_list(fights.earlier),
        "kampf": fights.current.as_json if fights.current else "null",
        "hausregeln": _json_list(document.house_texts),
        "begegnungen": _json_list(document.encounters),
        "ausruestung": _json_list(document.items),
        "kaempfer": _json_list(document.fighters),
    }


def _json_list(parts: Iterable[Entry | FightRecord]) -> str:
    return f"[{','.join(part.as_json for part in parts)}]"


def _readings_sections(document: Document) -> dict[str, str]:
    """Return the sections for the readings. With marks, even the defaults are listed.

    House numbers that nobody has touched are not, since they would lengthen every group's link.
    """
    readings = document.readings
    if readings.marks is None:
        return {"auslegungen": compact_json(readings.values)} if readings.values else {}
    untouched = {field.name for field in HOUSE_NUMBERS} - {*readings.values, *readings.marks}
    listed = {name: text for name, text in document.all_readings.items() if name not in untouched}
    return {
        "auslegungen": compact_json(listed),
        "marken": compact_json(readings.mark_texts),
    }


def _device_json(device: Device) -> str:
    """Return the JSON of this device's own section."""
    return compact_json(
        {
            "id": device.id,
            "zaehler": device.counter,
            "geloescht": [" ".join(ids) for ids in device.deleted],
            "teilen": device.shared,
            "hinweise": device.notes,
        }
    )
