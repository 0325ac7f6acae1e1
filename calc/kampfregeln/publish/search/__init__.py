"""Builds the search index from the built pages, so that it is the same under any generator.

docs/assets/js/search/ matches and ranks its entries. The site has its own search because the
theme's drops „IN“ as a stop word, folds no umlauts, misses the second half of compounds, loads with
every page and differs between MkDocs and Zensical.
"""

import json
from pathlib import Path

from . import equipment, gaps, glossary, numbers, thesaurus
from .entry import IndexEntry, by_address
from .sections import read_page
from .synonyms import SYNONYMS

INDEX = "assets/search.json"


def entries(site: Path) -> list[IndexEntry]:
    """Return all entries of the built site, each with the further words that find it."""
    found: list[IndexEntry] = []
    for file in sorted(site.rglob("index.html")):
        address = file.relative_to(site).as_posix().removesuffix("index.html")
        found += read_page(address, file.read_text(encoding="utf-8"))
    found += equipment.entries()
    glossary.add_glossary_names(found)
    thesaurus.add_everyday_words(found)
    gaps.add_gaps(found)
    equipment.add_damage_questions(found)
    numbers.add_spans(found)
    _add_questions(found)
    return found


def _add_questions(found: list[IndexEntry]) -> None:
    """Give each question in a list or table to the entries that are linked beside it."""
    places = by_address(found)
    for question, link in (asked for entry in found for asked in entry.asks):
        if link in places:
            places[link].questions.append(question)


def write_index(site: Path) -> None:
    """Write the index into the built site."""
    published = [entry.published() for entry in entries(site)]
    index = {"entries": published, "synonyms": SYNONYMS, "gaps": gaps.WORDS}
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    (site / INDEX).write_text(text, encoding="utf-8")
