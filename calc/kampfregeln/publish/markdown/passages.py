"""Gives every rule, ruling and example the button that sends it to a chat."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from ...rules import Standing
from ...systems import SYSTEMS
from ...ui.buttons import share_button
from ...ui.variants import VARIANT
from .page import Page
from .readings import BY_NAME

EXAMPLE_PREFIX = "beispiel-"
_HEADINGS = ("h1", "h2", "h3")
_SENTENCE, _TOPIC, _STANDING = "teilen", "thema", "marke"
_SYSTEM_TITLES = {name: each.title for name, each in SYSTEMS.items()} | {"beide": "beide Systeme"}
_OURS = "Unser Beispiel"
_NUMBER_OR_KIND = re.compile(rf"^(?:\d+\.|(?:{_OURS}|Beispiel):)\s")
_SENTENCE_END = re.compile(r"(?<!\d\.)(?<=[.!?])\s|(?<=\d\.) (?=[A-ZÄÖÜ])")


@dataclass(frozen=True)
class _Section:
    """What a heading settles for the text below it, unless a lower one says otherwise."""

    anchor: str = ""
    title: str = ""
    system: str = ""
    ours: bool = False
    optional: bool = False

    def below(self, heading: Element) -> "_Section":
        title = _text(heading)
        return _Section(
            heading.get("id", ""),
            _NUMBER_OR_KIND.sub("", title),
            heading.get("data-system", self.system),
            self.ours or title.startswith(_OURS),
            self.optional or heading.get("id", "").endswith("vorschlaege"),
        )


class AddShareButtons(Treeprocessor):
    """Only a page's own text has passages: a Spickzettel's cards merely repeat them."""

    def run(self, root: Element) -> None:
        self._page = Page.of(self.md)
        folder = self._page.source.partition("/")[0]
        sections = [_Section(system=folder if folder in SYSTEMS else "")]
        previous = root
        for element in list(root):
            if element.tag in _HEADINGS:
                del sections[_HEADINGS.index(element.tag) + 1 :]
                sections.append(sections[-1].below(element))
                if sections[-1].anchor.startswith(EXAMPLE_PREFIX):
                    self._example(root, element, sections[-1])
            elif standing := element.get("data-standing"):
                inherited = sections[-1].anchor if previous.tag in _HEADINGS else ""
                section = replace(sections[-1], anchor=element.get("id", inherited))
                self._add(element, section, standing.capitalize())
            elif element.tag == "dl":
                for term in element.iterfind("dt[@id]"):
                    system = term.get("data-system", sections[-1].system)
                    section = replace(sections[-1], anchor=term.attrib["id"], system=system)
                    standing = term.attrib.pop(_STANDING, Standing.AUSLEGUNG.capitalize())
                    self._add(term, section, standing)
            previous = element

    def _example(self, root: Element, heading: Element, section: _Section) -> None:
        """Its story is the paragraphs between the heading and whatever else comes first."""
        start = list(root).index(heading) + 1
        paragraphs = list(takewhile(_is_plain_prose, root[start:]))
        sentences = [each.attrib.pop(_SENTENCE) for each in paragraphs if _SENTENCE in each.attrib]
        if not sentences:
            reason = f'Dem Beispiel fehlt sein Satz für den Chat: {{{_SENTENCE}="…"}}'
            raise self._page.error_at(f"#{section.anchor}", reason)
        paragraphs[0].set(_SENTENCE, sentences[0])
        self._add(paragraphs[0], section, _OURS if section.ours else "Beispiel der Quelle")
        story = Element("div", {"class": "kr-story"})
        story.extend(paragraphs)
        root[start : start + len(paragraphs)] = [story]

    def _add(self, passage: Element, section: _Section, standing: str) -> None:
        sentence = passage.attrib.pop(_SENTENCE, "") or _SENTENCE_END.split(_text(passage))[0]
        if not section.anchor or not section.system:
            missing = "ein eigener Anker" if section.system else "das System an der Überschrift"
            raise self._page.error_at(sentence[:12], f"Zum Teilen fehlt {missing}: {sentence}")
        topic = passage.attrib.pop(_TOPIC, section.title)
        if section.optional and standing != Standing.VORSCHLAG.capitalize():
            standing += " zu einem Vorschlag"
        if section.anchor in BY_NAME or self._names_the_visitors_reading(passage):
            standing += ", umstellbar"
        source = f"{topic} ({_SYSTEM_TITLES[section.system]}, {standing})"
        button = share_button(
            "",
            class_="kr-send",
            aria_label=f"Teilen: {source}",
            title="Teilen",
            data_text=f"{source}: {sentence}",
            data_url=f"{self._page.address}#{section.anchor}",
        )
        passage.text = self.md.htmlStash.store(button) + (passage.text or "")

    def _names_the_visitors_reading(self, passage: Element) -> bool:
        stashed = HTML_PLACEHOLDER_RE.findall("".join(passage.itertext()))
        return any(VARIANT in self.md.htmlStash.rawHtmlBlocks[int(n)] for n in stashed)


def _is_plain_prose(element: Element) -> bool:
    return element.tag == "p" and "data-standing" not in element.attrib and bool(_text(element))


def _text(element: Element) -> str:
    return HTML_PLACEHOLDER_RE.sub("", "".join(element.itertext())).strip()
