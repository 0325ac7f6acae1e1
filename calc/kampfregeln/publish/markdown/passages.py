"""Gives every passage the button that sends it to a chat, as one sentence and a link.

A "passage" is a paragraph that opens with a badge, an example, or a defined term with an anchor.
"""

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
# The attributes by which a page sets a passage's sentence, topic and standing.
_SENTENCE, _TOPIC, _STANDING = "teilen", "thema", "marke"
_SYSTEM_TITLES = {name: each.title for name, each in SYSTEMS.items()} | {"beide": "beide Systeme"}
_OURS = "Unser Beispiel"
_NUMBER_OR_KIND = re.compile(rf"^(?:\d+\.|(?:{_OURS}|Beispiel):)\s")
_SENTENCE_END = re.compile(r"(?<!\d\.)(?<=[.!?])\s|(?<=\d\.) (?=[A-ZÄÖÜ])")


@dataclass(frozen=True)
class _Section:
    """What a heading settles for the text below it, unless a lower heading says otherwise.

    `ours` says that we made the example up, and `optional` that the text belongs to a Vorschlag.
    """

    anchor: str = ""
    title: str = ""
    system: str = ""
    ours: bool = False
    optional: bool = False

    def below(self, heading: Element) -> "_Section":
        """Return the section that a heading opens within this one."""
        title = _text(heading)
        return _Section(
            heading.get("id", ""),
            _NUMBER_OR_KIND.sub("", title),
            heading.get("data-system", self.system),
            self.ours or title.startswith(_OURS),
            self.optional or heading.get("id", "").endswith("vorschlaege"),
        )


class AddShareButtons(Treeprocessor):
    """The step that adds a share button to each passage.

    It looks only at the page's top level, since a Spickzettel's cards merely repeat passages.
    """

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
                    self._add_to_example(root, element, sections[-1])
            elif standing := element.get("data-standing"):
                inherited = sections[-1].anchor if previous.tag in _HEADINGS else ""
                section = replace(sections[-1], anchor=element.get("id", inherited))
                self._add_button(element, section, standing.capitalize())
            elif element.tag == "dl":
                for term in element.iterfind("dt[@id]"):
                    system = term.get("data-system", sections[-1].system)
                    section = replace(sections[-1], anchor=term.attrib["id"], system=system)
                    standing = term.attrib.pop(_STANDING, Standing.AUSLEGUNG.capitalize())
                    self._add_button(term, section, standing)
            previous = element

    def _add_to_example(self, root: Element, heading: Element, section: _Section) -> None:
        """Wrap an example's story in a box, and give it the button.

        The story is the run of plain paragraphs right below the heading.
        """
        start = list(root).index(heading) + 1
        paragraphs = list(takewhile(_is_plain_prose, root[start:]))
        sentences = [each.attrib.pop(_SENTENCE) for each in paragraphs if _SENTENCE in each.attrib]
        if not sentences:
            reason = f'Dem Beispiel fehlt sein Satz für den Chat: {{{_SENTENCE}="…"}}'
            raise self._page.error_at(f"#{section.anchor}", reason)
        paragraphs[0].set(_SENTENCE, sentences[0])
        self._add_button(paragraphs[0], section, _OURS if section.ours else "Beispiel der Quelle")
        story = Element("div", {"class": "kr-story"})
        story.extend(paragraphs)
        root[start : start + len(paragraphs)] = [story]

    def _add_button(self, passage: Element, section: _Section, standing: str) -> None:
        """Put the button at the start of a passage, or raise if it lacks an anchor or a system."""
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
        """Tell whether the passage holds text that follows a reading, as `{{ eigene.… }}` does."""
        stashed = HTML_PLACEHOLDER_RE.findall("".join(passage.itertext()))
        return any(VARIANT in self.md.htmlStash.rawHtmlBlocks[int(n)] for n in stashed)


def _is_plain_prose(element: Element) -> bool:
    return element.tag == "p" and "data-standing" not in element.attrib and bool(_text(element))


def _text(element: Element) -> str:
    """Return the element's text, without the tokens that stand for stashed HTML."""
    return HTML_PLACEHOLDER_RE.sub("", "".join(element.itertext())).strip()
