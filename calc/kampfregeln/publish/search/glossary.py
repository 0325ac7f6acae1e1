"""Uses the glossary as a thesaurus: a term's words also find the rules that it links to."""

import re

from ..markdown.abbreviations import ABBREVIATIONS
from .entry import GLOSSARY, IndexEntry, by_address

_BRACKETS = re.compile(r" \(.*\)")


def add_glossary_names(entries: list[IndexEntry]) -> None:
    """Add each term's heading, abbreviations and synonyms to the entries that it links to."""
    places = by_address(entries)
    for term in entries:
        if term.page != GLOSSARY or not term.page_title or term.anchor == "abkuerzungen":
            continue
        term.names.append(_BRACKETS.sub("", term.title))
        for abbreviation in ABBREVIATIONS:
            if abbreviation.anchor == term.anchor:
                term.names += [abbreviation.short, abbreviation.meaning]
        for rule in filter(None, map(places.get, term.links)):
            rule.names += term.names
