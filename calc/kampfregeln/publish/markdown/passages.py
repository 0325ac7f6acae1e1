"""Gives every passage the button that sends it to a chat, as text and a link.

A "passage" is a rule's box or an example. Outside the rules it is also a paragraph that opens with
a badge, or a defined term with an anchor.
"""

import json
import re
from dataclasses import dataclass, replace
from itertools import takewhile
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from ...german import listed
from ...rules import Standing
from ...systems import SYSTEMS
from ...ui.buttons import share_button
from ...ui.variants import options_of
from .boxes import BOX_CLASS
from .marks import HEADINGS
from .messages import messages, plain_text, reading_combinations
from .page import Page
from .readings import BY_NAME
from .templates import numbers_in

EXAMPLE_PREFIX = "beispiel-"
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

    def below(self, heading: Element, title: str) -> "_Section":
        """Return the section that a heading opens within this one."""
        return _Section(
            heading.get("id", ""),
            _NUMBER_OR_KIND.sub("", title),
            heading.get("data-system", self.system),
            self.ours or title.startswith(_OURS),
            self.optional or heading.get("id", "").endswith("vorschlaege"),
        )


class AddShareButtons(Treeprocessor):
    """The step that gives each passage its messages and a button.

    It looks only at the page's top level, since a Spickzettel's cards merely repeat passages.
    """

    def run(self, root: Element) -> None:
        self._page = Page.of(self.md)
        folder = self._page.source.partition("/")[0]
        sections = [_Section(system=folder if folder in SYSTEMS else "")]
        previous = root
        for element in list(root):
            if element.tag in HEADINGS:
                del sections[HEADINGS.index(element.tag) + 1 :]
                sections.append(sections[-1].below(element, plain_text(element, self.md)))
                if sections[-1].anchor.startswith(EXAMPLE_PREFIX):
                    self._share_example(root, element, sections[-1])
            elif element.get("class") == BOX_CLASS:
                self._share_rule(element, sections[-1])
            elif standing := element.get("data-standing"):
                inherited = sections[-1].anchor if previous.tag in HEADINGS else ""
                section = replace(sections[-1], anchor=element.get("id", inherited))
                self._share_ruling(element, section, standing.capitalize())
            elif element.tag == "dl":
                for term in element.iterfind("dt[@id]"):
                    system = term.get("data-system", sections[-1].system)
                    section = replace(sections[-1], anchor=term.attrib["id"], system=system)
                    standing = term.attrib.pop(_STANDING, Standing.AUSLEGUNG.capitalize())
                    self._share_ruling(term, section, standing)
            previous = element
        # Any other topic makes a part of a section a search result of its own.
        for part in root.iterfind(f".//*[@id][@{_TOPIC}]"):
            part.set("data-topic", part.attrib.pop(_TOPIC))

    def _share_rule(self, box: Element, section: _Section) -> None:
        """Let a box send its whole statement, as it reads under the sender's readings."""
        statement, *_, foot = box
        first, *others = (each.capitalize() for each in box.attrib["data-standings"].split())
        standing = f"{first} samt {listed(others)}" if others else first
        texts = [
            (each, plain_text(statement, self.md, each)) for each in reading_combinations(statement)
        ]
        self._add_button(foot, self._store_messages(box, section, standing, texts), "Teilen")

    def _share_example(self, root: Element, heading: Element, section: _Section) -> None:
        """Wrap an example's story, which is the run of plain paragraphs right below the heading.

        If a calculator follows, its button sends the story until the visitor changes an input.
        """
        start = list(root).index(heading) + 1
        paragraphs = list(takewhile(_is_plain_prose, root[start:]))
        sentences = [each.attrib.pop(_SENTENCE) for each in paragraphs if _SENTENCE in each.attrib]
        if not sentences:
            reason = f'Dem Beispiel fehlt sein Satz für den Chat: {{{_SENTENCE}="…"}}'
            raise self._page.error_at(f"#{section.anchor}", reason)
        story = Element("div", {"class": "kr-story"})
        story.extend(paragraphs)
        if numbers_in(plain_text(story, self.md)) or HTML_PLACEHOLDER_RE.search(sentences[0]):
            reason = "Ein Beispiel behält die Zahlen der Quelle. Nimm quelle.… statt regel.…"
            raise self._page.error_at(f"#{section.anchor}", reason)
        root[start : start + len(paragraphs)] = [story]
        standing = _OURS if section.ours else "Beispiel der Quelle"
        source = self._store_messages(story, section, standing, [({}, sentences[0])])
        is_last = root[-1] is story
        if is_last or not self._is_calculator(root[start + 1]):
            self._add_button(paragraphs[0], source)

    def _share_ruling(self, ruling: Element, section: _Section, standing: str) -> None:
        """Let a paragraph or a term send one sentence. At a switch, that is the sender's choice."""
        sentence = ruling.attrib.pop(_SENTENCE, "")
        sentence = sentence or _SENTENCE_END.split(plain_text(ruling, self.md))[0]
        texts: list[tuple[dict[str, str], str]] = [({}, sentence)]
        if reading := BY_NAME.get(section.anchor):
            options = options_of(reading)
            texts = [({reading.name: o.id}, f"Bei uns gilt „{o.label}“.") for o in options]
        section = replace(section, title=ruling.attrib.pop(_TOPIC, section.title))
        self._add_button(ruling, self._store_messages(ruling, section, standing, texts))

    def _store_messages(
        self,
        passage: Element,
        section: _Section,
        standing: str,
        texts: list[tuple[dict[str, str], str]],
    ) -> str:
        """Store the passage's messages in it, and return the words that they all open with."""
        if not section.anchor or not section.system:
            missing = "ein eigener Anker" if section.system else "das System an der Überschrift"
            text = texts[0][1]
            raise self._page.error_at(text[:12], f"Zum Teilen fehlt {missing}: {text}")
        if section.optional and not standing.startswith(Standing.VORSCHLAG.capitalize()):
            standing += " zu einem Vorschlag"
        source = f"{section.title} ({_SYSTEM_TITLES[section.system]}, {standing})"
        whole = [(readings, f"{source}: {text}") for readings, text in texts]
        sent = messages(self._page.address, section.anchor, whole)
        passage.set("data-messages", json.dumps(sent, ensure_ascii=False, separators=(",", ":")))
        return source

    def _add_button(self, place: Element, source: str, label: str = "") -> None:
        """Put a share button at the start of `place`. Without a `label` it shows only its icon."""
        name = f"Teilen: {source}"
        button = share_button(label, class_="kr-send", aria_label=name, title="Teilen")
        place.text = self.md.htmlStash.store(button) + (place.text or "")

    def _is_calculator(self, element: Element) -> bool:
        """Tell whether the element is the token that stands for a calculator's stashed HTML."""
        token = HTML_PLACEHOLDER_RE.fullmatch(element.text or "")
        html = self.md.htmlStash.rawHtmlBlocks[int(token[1])] if token else ""
        return "<kampf-rechner" in str(html)


def _is_plain_prose(element: Element) -> bool:
    words = HTML_PLACEHOLDER_RE.sub("", "".join(element.itertext())).strip()
    return element.tag == "p" and "data-standing" not in element.attrib and bool(words)
