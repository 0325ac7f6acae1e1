"""One thing that the search can find, and how much it counts."""

from dataclasses import dataclass, field

GLOSSARY = "glossar/"
# These pages repeat what the rules say, or only point to it.
_PAGE_WEIGHTS = {GLOSSARY: 0.55, "": 0.6, "auslegungen/": 0.7, "quellen/": 0.7}
_RULE_WEIGHT = 1.2
_EXAMPLE_WEIGHT = 0.65
_CALCULATOR_HELP_WEIGHT = 0.55


@dataclass
class IndexEntry:
    """`names` are other words for the title. `stressed` is what the text defines or sets in bold.

    `links` are the addresses in the text, from the site's root. A page's first entry has no
    `page_title`.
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
            "weight": self.weight,
        }
