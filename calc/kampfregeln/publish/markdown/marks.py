"""Adds the attributes that the style sheet, the share buttons and the search need to a page."""

from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from ...rules import Standing
from ...ui.places import RULE_PAGES, badge

HEADINGS = ("h1", "h2", "h3")
_STANDING_OF_BADGE: dict[str, Standing] = {badge(standing): standing for standing in Standing}


class MarkForStyling(Treeprocessor):
    """The step that marks rules' headings, paragraphs that open with a badge, and plain tables."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            rule = element.get("id", "").upper()
            if element.tag in HEADINGS and rule in RULE_PAGES:
                element.set("data-rule", rule)
            elif element.tag == "p" and (standing := self._opening_badge(element)):
                element.set("data-standing", standing.value)
            elif element.tag == "table" and "class" not in element.attrib:
                element.set("class", "kr-table")

    def _opening_badge(self, paragraph: Element) -> Standing | None:
        """Return the standing of the badge that the paragraph opens with, if there is one."""
        stashed = HTML_PLACEHOLDER_RE.match(paragraph.text or "")
        if stashed is None:
            return None
        return _STANDING_OF_BADGE.get(str(self.md.htmlStash.rawHtmlBlocks[int(stashed[1])]))
