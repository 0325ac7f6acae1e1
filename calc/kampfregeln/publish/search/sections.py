"""Cuts a built page into search entries: one per heading, ruling and part with a topic."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import product
from urllib.parse import urljoin

from ...systems import SYSTEMS
from ...ui.html import VOID_TAGS
from ...ui.places import READINGS_PAGE
from ..markdown.examples import WRAPPER
from ..markdown.origins import ORIGIN_CLASS
from ..markdown.tables.layout import SORTABLE
from ..markdown.templates import with_holes, with_source_numbers
from .entry import IndexEntry

_HEADINGS = ("h1", "h2", "h3")
# The elements whose text counts as stressed, and those that may hold a question with its links.
_STRESSING = ("strong", "dt")
_ASKING = ("li", "tr")
_QUESTION = re.compile(r"\b(?:Wann|Was|Welche|Wer|Wie) [^.?]*\?")
_QUERY = re.compile(r"\?[^#]*")
_SKIPPED_TAGS = ("button", "script", "style", "svg", "template", "thead", WRAPPER, SORTABLE)
# These are classes because Zensical removes `data-search-exclude` from the built page.
_SKIPPED_CLASSES = {"headerlink", "kr-badge", "kr-go", ORIGIN_CLASS, WRAPPER}
_SYNONYMS_CLASS = "kr-also"
# What stands between blocks once they are one line of text.
_AFTER = {"p": " ", "li": " ", "dd": " ", "dt": ": ", "th": " ", "td": " ", "tr": "· ", "br": " "}
_SPACES = re.compile(r"[ \n]+")


def read_page(address: str, html: str) -> list[IndexEntry]:
    """Return a page's entries that have text. The first falls back on the page's description."""
    reader = _PageReader(address)
    reader.feed(with_holes(html))
    for entry in reader.entries:
        entry.template = _tidy(entry.text).replace(".: ", ". ").rstrip("· ")
        entry.text = with_source_numbers(entry.template)
        entry.stressed = [*map(with_source_numbers, entry.stressed)]
    if reader.entries and not reader.entries[0].text:
        reader.entries[0].text = reader.description
    return [entry for entry in reader.entries if entry.text]


def _tidy(text: str) -> str:
    return _SPACES.sub(" ", text).strip()


@dataclass
class _OpenElement:
    """An element whose closing tag is still to come."""

    tag: str
    system: str = ""
    in_article: bool = False
    skipped: bool = False
    synonyms: bool = False
    is_title: bool = False
    text: str = ""
    first_link: int = 0
    # The entry of a part that has a topic of its own, for as long as that part lasts.
    part: IndexEntry | None = None


class _PageReader(HTMLParser):
    """A parser that collects the entries of one page's `<article>`."""

    def __init__(self, address: str) -> None:
        super().__init__()
        self.address = address
        self.description = ""
        self.entries: list[IndexEntry] = []
        self._open = [_OpenElement("")]
        self._system = ""
        self._section: IndexEntry | None = None

    @property
    def _entry(self) -> IndexEntry | None:
        """The entry that the text at this place belongs to."""
        return self._open[-1].part or self._section

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag == "meta" and attributes.get("name") == "description":
            self.description = attributes["content"]
        if tag in VOID_TAGS:
            self.handle_data(_AFTER.get(tag, ""))
            return
        parent, classes = self._open[-1], set(attributes.get("class", "").split())
        marked = bool(classes & _SKIPPED_CLASSES) or "hidden" in attributes
        element = _OpenElement(
            tag,
            system=attributes.get("data-system", parent.system),
            in_article=parent.in_article or tag == "article",
            skipped=parent.skipped or marked or tag in _SKIPPED_TAGS,
            synonyms=parent.synonyms or _SYNONYMS_CLASS in classes,
            part=parent.part,
        )
        self._open.append(element)
        if not element.in_article or element.skipped:
            return
        if tag in _HEADINGS and "id" in attributes:
            self._system = element.system
        if tag in (*_HEADINGS, "dt") and "id" in attributes and self._may_start_entry(tag):
            element.is_title = True
            self._section = self._new_entry(attributes, element.system or self._system)
        elif "data-topic" in attributes:
            element.part = self._new_entry(attributes, self._system)
            element.part.title = attributes["data-topic"]
        elif tag == "a" and self._entry:
            address = urljoin(f"/{self.address}", attributes.get("href", ""))
            self._entry.links.append(_QUERY.sub("", address.removeprefix("/")))
        elif tag in _ASKING and self._entry:
            element.first_link = len(self._entry.links)

    def _may_start_entry(self, tag: str) -> bool:
        """Tell whether this tag may start an entry. A `dt` may only on the page of readings.

        Elsewhere, the terms after one with an anchor would be taken for a part of it.
        """
        return tag != "dt" or self.address == READINGS_PAGE

    def handle_data(self, data: str) -> None:
        if not self._open[-1].in_article or self._open[-1].skipped or not self._entry:
            return
        for element in self._open:
            if element.tag in (*_HEADINGS, *_STRESSING, *_ASKING) or element.synonyms:
                element.text += data
        if not any(element.is_title for element in self._open):
            self._entry.text += data

    def handle_endtag(self, tag: str) -> None:
        # The theme may leave elements unclosed, as HTML allows.
        while any(element.tag == tag for element in self._open):
            element = self._open.pop()
            if element.in_article and not element.skipped and self._section:
                self._close_element(element, element.part or self._section)
            if element.tag == tag:
                return

    def _new_entry(self, attributes: dict[str, str], system: str) -> IndexEntry:
        """Add and return an entry for the heading, term or part with these attributes."""
        rule = attributes.get("data-rule", "")
        system = system if system in SYSTEMS else ""
        entry = IndexEntry(self.address, attributes["id"], system=system, is_rule=bool(rule))
        entry.page_title = self.entries[0].title if self.entries else ""
        entry.names = [rule] if rule else []
        self.entries.append(entry)
        return entry

    def _close_element(self, element: _OpenElement, entry: IndexEntry) -> None:
        """Add what a finished element gives the entry: title, questions, stress or synonyms."""
        text = _tidy(element.text)
        if element.is_title:
            entry.title = text
            return
        if element.tag in _ASKING:
            links = entry.links[element.first_link :]
            entry.asks += product(_QUESTION.findall(element.text), links)
        elif element.tag in _STRESSING and text:
            entry.stressed.append(text)
        elif element.synonyms and not self._open[-1].synonyms:
            entry.names += text.removeprefix("Auch: ").split(", ")
        self.handle_data(_AFTER.get(element.tag, ""))
