"""The search index, read from the built pages, so that it is the same under any generator.

docs/dev/writing.md describes it together with the ranking in docs/assets/js/search/.
"""

import json
from pathlib import Path

from . import equipment, glossary, thesaurus
from .entry import IndexEntry
from .sections import read_page

INDEX = "assets/search.json"


def entries(site: Path) -> list[IndexEntry]:
    found: list[IndexEntry] = []
    for file in sorted(site.rglob("index.html")):
        address = file.relative_to(site).as_posix().removesuffix("index.html")
        found += read_page(address, file.read_text(encoding="utf-8"))
    found += equipment.entries()
    glossary.lend_names(found)
    thesaurus.add_everyday_words(found)
    return found


def write_index(site: Path) -> None:
    index = [entry.published() for entry in entries(site)]
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    (site / INDEX).write_text(text, encoding="utf-8")
