"""The search index, read from the built pages, so that it is the same under any generator.

docs/dev/writing.md describes it together with the ranking in docs/assets/js/search/.
"""

import json
from pathlib import Path

from . import equipment, glossary, numbers, thesaurus
from .entry import IndexEntry, by_address
from .sections import read_page
from .synonyms import SYNONYMS

INDEX = "assets/search.json"


def entries(site: Path) -> list[IndexEntry]:
    found: list[IndexEntry] = []
    for file in sorted(site.rglob("index.html")):
        address = file.relative_to(site).as_posix().removesuffix("index.html")
        found += read_page(address, file.read_text(encoding="utf-8"))
    found += equipment.entries()
    glossary.lend_names(found)
    thesaurus.add_everyday_words(found)
    numbers.add_spans(found)
    _lend_questions(found)
    return found


def _lend_questions(found: list[IndexEntry]) -> None:
    places = by_address(found)
    for question, link in (asked for entry in found for asked in entry.asks):
        if link in places:
            places[link].questions.append(question)


def write_index(site: Path) -> None:
    published = [entry.published() for entry in entries(site)]
    index = {"entries": published, "synonyms": SYNONYMS}
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    (site / INDEX).write_text(text, encoding="utf-8")
