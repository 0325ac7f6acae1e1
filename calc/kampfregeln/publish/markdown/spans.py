"""Reads `[some words]{#anchor}`, which gives attributes to a part of a paragraph."""

import re
from xml.etree.ElementTree import Element

from markdown.inlinepatterns import LinkInlineProcessor


class BracketedSpan(LinkInlineProcessor):
    """The pattern that makes a `span` of the brackets. `attr_list` then applies the braces."""

    def handleMatch(  # type: ignore[override]  # The stubs misdeclare the base class's signature.
        self, m: re.Match[str], data: str
    ) -> tuple[Element | None, int | None, int | None]:
        text, end, closed = self.getText(data, m.end())
        if not (closed and data.startswith("{", end)):
            return None, None, None
        span = Element("span")
        span.text = text
        return span, m.start(), end
