"""Defines one thing that the search can find, and how much it counts in the ranking."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

GLOSSARY = "glossar/"
# An ordinary entry weighs 1. These pages repeat what the rules say, or only point to it.
_PAGE_WEIGHTS = {GLOSSARY: 0.5, "": 0.6, "auslegungen/": 0.7, "reka/taktik/": 0.7}
# These are about the site, not the games.
_PAGE_WEIGHTS |= dict.fromkeys(
    ("quellen/", "offline/", "datenschutz/", "kaempfer/", "spieltisch/"), 0.55
)
_RULE_WEIGHT = 1.2
_EXAMPLE_WEIGHT = 0.5
_CALCULATOR_HELP_WEIGHT = 0.45


class Span(NamedTuple):
    """A range of rolls, distances or numbers of foes. A number within it finds the entry."""

    kind: Literal["roll", "metres", "foes"]
    lowest: int
    highest: int


@dataclass
class IndexEntry:
    """One search result: a section of a page, a ruling or a piece of equipment."""

    page: str
    anchor: str
    title: str = ""
    # Empty for a page's first entry, which stands for the page itself.
    page_title: str = ""
    system: str = ""
    text: str = ""
    # The text with holes for house numbers, as `markdown/templates.py` describes.
    template: str = ""
    is_rule: bool = False
    # The addresses that the text links to, from the site's root.
    links: list[str] = field(default_factory=list)
    # Other words for the title: a rule's number, and words from the glossary and the thesaurus.
    names: list[str] = field(default_factory=list)
    # What the text defines or sets in bold.
    stressed: list[str] = field(default_factory=list)
    # Each question in one of the text's lists or tables, paired with each link beside it.
    asks: list[tuple[str, str]] = field(default_factory=list)
    # The questions, on any page, that lead to this entry.
    questions: list[str] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)

    @property
    def url(self) -> str:
        return f"{self.page}#{self.anchor}" if self.page_title else self.page

    @property
    def weight(self) -> float:
        """How much a match counts. Rules outrank examples, the glossary and help on the site."""
        if self.is_rule:
            return _RULE_WEIGHT
        if self.anchor.startswith("beispiel-") and self.page_title:
            return _EXAMPLE_WEIGHT
        if self.page.startswith("rechner/") and self.page_title:
            return _CALCULATOR_HELP_WEIGHT
        return _PAGE_WEIGHTS.get(self.page, 1)

    def published(self) -> dict[str, object]:
        """Return the entry as it stands in the index file."""
        return {
            "url": self.url,
            "title": self.title,
            "page": self.page_title,
            "system": self.system,
            "text": self.text,
            **({"template": self.template} if self.template not in ("", self.text) else {}),
            "names": list(dict.fromkeys(self.names)),
            "stressed": list(dict.fromkeys(self.stressed)),
            "questions": self.questions,
            "spans": self.spans,
            "weight": self.weight,
        }


def by_address(entries: list[IndexEntry]) -> dict[str, IndexEntry]:
    """Return the entries by address. A page's first entry has two: with its anchor and without."""
    places = {f"{entry.page}#{entry.anchor}": entry for entry in entries}
    return places | {entry.url: entry for entry in entries}
