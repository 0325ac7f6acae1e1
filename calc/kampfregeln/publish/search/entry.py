"""One thing that the search can find, and how much it counts."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

GLOSSARY = "glossar/"
# These pages repeat what the rules say, or only point to it.
_PAGE_WEIGHTS = {GLOSSARY: 0.5, "": 0.6, "auslegungen/": 0.7, "reka/taktik/": 0.7}
# These are about the site, not the games.
_PAGE_WEIGHTS |= dict.fromkeys(
    ("quellen/", "offline/", "datenschutz/", "kaempfer/", "spieltisch/"), 0.55
)
_RULE_WEIGHT = 1.2
_EXAMPLE_WEIGHT = 0.5
_CALCULATOR_HELP_WEIGHT = 0.45


class Span(NamedTuple):
    kind: Literal["roll", "metres"]
    lowest: int
    highest: int


@dataclass
class IndexEntry:
    """`names` are other words for the title. `stressed` is what the text defines or sets in bold.

    `links` are the addresses in the text, from the site's root. A page's first entry has no
    `page_title`. `asks` pairs each question in a list or table with a link beside it, and
    `questions` are those that lead here.
    """

    page: str
    anchor: str
    title: str = ""
    page_title: str = ""
    system: str = ""
    text: str = ""
    is_rule: bool = False
    links: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    stressed: list[str] = field(default_factory=list)
    asks: list[tuple[str, str]] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)

    @property
    def url(self) -> str:
        return f"{self.page}#{self.anchor}" if self.page_title else self.page

    @property
    def weight(self) -> float:
        if self.is_rule:
            return _RULE_WEIGHT
        if self.anchor.startswith("beispiel-") and self.page_title:
            return _EXAMPLE_WEIGHT
        if self.page.startswith("rechner/") and self.page_title:
            return _CALCULATOR_HELP_WEIGHT
        return _PAGE_WEIGHTS.get(self.page, 1)

    def published(self) -> dict[str, object]:
        return {
            "url": self.url,
            "title": self.title,
            "page": self.page_title,
            "system": self.system,
            "text": self.text,
            "names": list(dict.fromkeys(self.names)),
            "stressed": list(dict.fromkeys(self.stressed)),
            "questions": self.questions,
            "spans": self.spans,
            "weight": self.weight,
        }


def by_address(entries: list[IndexEntry]) -> dict[str, IndexEntry]:
    """A page's first entry has two: with its anchor and without."""
    places = {f"{entry.page}#{entry.anchor}": entry for entry in entries}
    return places | {entry.url: entry for entry in entries}
