"""A device with house numbers, texts and weapons, for the benchmark and the browser tests."""

import json

from kampfregeln.hausregeln.book import book_of
from kampfregeln.inputs.readings import HOUSE_NUMBERS
from kampfregeln.storage.document import Document
from kampfregeln.storage.entries import Entry
from kampfregeln.storage.schemas.house_text import HOUSE_TEXT
from kampfregeln.storage.schemas.item import ITEM

_TEXT = "Wer überrascht wird, darf in der ersten Runde nur ausweichen."
_ENTRIES = [
    *(Entry.of(HOUSE_TEXT, {"regel": rule, "text": _TEXT}) for rule in ("t7", "r6", "r11", "v1")),
    Entry.of(HOUSE_TEXT, {"regel": "reka", "name": "Überraschung", "text": _TEXT}),
    *(Entry.of(ITEM, {"name": name, "of": 2}) for name in ("Dreizack", "Netz", "Lasso")),
]
_STORED = {
    "auslegungen": {number.name: str(number.default + 1) for number in HOUSE_NUMBERS},
    "regelbuch": book_of(Document.of(_ENTRIES)),
}
# A script to run before a page's own.
WITH_HOUSE_RULES = "".join(
    f"localStorage['kampfregeln.{key}'] = {json.dumps(json.dumps(value))};"
    for key, value in _STORED.items()
)
