"""Sets each rule in its box: all from the rule's heading down to the fold with its origin."""

from itertools import takewhile
from xml.etree.ElementTree import Element, SubElement

from markdown.treeprocessors import Treeprocessor

from ...ui.html import join
from ...ui.variants import own_part
from . import house_rules
from .marks import HEADINGS
from .messages import plain_text
from .origins import ORIGIN_CLASS
from .page import Page
from .templates import numbers_in

BOX_CLASS = "kr-box"


class MakeBoxes(Treeprocessor):
    """The step that wraps a rule's statement and its fold.

    The box's children are the statement, the place for a group's own words on it, and the foot with
    the fold. The way to a house rule follows the box.
    """

    def run(self, root: Element) -> None:
        for heading in root.findall("*[@data-rule]"):
            start = list(root).index(heading) + 1
            section = list(takewhile(lambda each: each.tag not in HEADINGS, root[start:]))
            folds = [each for each in section if ORIGIN_CLASS in each.get("class", "").split()]
            if len(folds) != 1:
                reason = "Eine Regel endet mit genau einem Block ```herkunft."
                raise Page.of(self.md).error_at(f"{{#{heading.get('id')}", reason)
            (fold,) = folds
            statement = section[: section.index(fold)]
            standings = fold.attrib.pop("data-standings")
            box = Element("div", {"class": BOX_CLASS, "data-standings": standings})
            SubElement(box, "div", {"class": "kr-box__rule"}).extend(statement)
            self._add_foot(box, heading.attrib["data-rule"], fold)
            root[start : start + len(statement) + 1] = [box, self._way_in(heading)]

    def _way_in(self, heading: Element) -> Element:
        page, place = Page.of(self.md), Element("div", {"class": "kr-below-box kr-unindexed"})
        markup = house_rules.way_in(heading.attrib["data-rule"], page.root)
        place.text = self.md.htmlStash.store(page.for_generator(markup))
        return place

    def _add_foot(self, box: Element, rule: str, fold: Element) -> None:
        """Add the place for a group's text, and the foot, whose fold names any changed number."""
        stash = self.md.htmlStash.store
        numbers = numbers_in(plain_text(box, self.md))
        own = house_rules.senders_numbers(numbers) if numbers else None
        SubElement(box, "div").text = stash(join(own, own_part(rule)))
        SubElement(box, "div", {"class": "kr-box__foot"}).append(fold)
        if numbers:
            opening = "Diese Zahlen stammen von euch, nicht aus der Quelle:"
            fold[0].tail = stash(house_rules.departures(opening, numbers))
