"""Sets each rule in its box: all from the rule's heading down to the fold with its origin."""

from itertools import takewhile
from xml.etree.ElementTree import Element, SubElement

from markdown.treeprocessors import Treeprocessor

from .marks import HEADINGS
from .origins import ORIGIN_CLASS
from .page import Page

BOX_CLASS = "kr-box"


class MakeBoxes(Treeprocessor):
    """The step that wraps a rule's statement and its fold.

    The box has two children: the statement, and the foot with the fold.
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
            SubElement(box, "div", {"class": "kr-box__foot"}).append(fold)
            root[start : start + len(statement) + 1] = [box]
