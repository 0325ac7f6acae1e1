"""Writes what a share button sends: a passage in plain text, under each reading that it has."""

import re
from collections.abc import Iterator, Mapping
from html import unescape
from itertools import product
from typing import NotRequired, TypedDict
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.util import HTML_PLACEHOLDER_RE

from ...inputs.readings import SWITCHES
from ...ui.variants import NUMBER, VARIANT, house_number, options_of
from .readings import BY_NAME
from .templates import numbers_in, with_holes, with_source_numbers

# This ends a sentence that holds only under the sender's own reading.
_OUR_WAY = " (so spielen wir es)."
_TABLE_ROW = re.compile(r'<tr><th scope="row">.*?</tr>')
_TAG = re.compile(r"<[^>]+>")
_SPACES = re.compile(r"[ \n]+")


class Message(TypedDict):
    """What a button sends while the visitor has all readings in `when`.

    `when` names only readings that differ from the default. `url` leads from the site's root to the
    passage's preview card, which publish/cards.py writes. `opens` is where that leads in turn.

    A text with house numbers also comes as a `template`, and `house` has a template that names each
    of them.
    """

    when: dict[str, str]
    text: str
    url: str
    opens: str
    template: NotRequired[str]
    house: NotRequired[list[str]]


def messages(page: str, anchor: str, texts: list[tuple[dict[str, str], str]]) -> list[Message]:
    """Return a passage's messages, given its text under each choice of readings.

    Those with the most conditions come first, so that a script can take the first that fits.
    """
    found = []
    for readings, text in texts:
        changed = {n: value for n, value in readings.items() if value != BY_NAME[n].default_text}
        card = "-".join([anchor, *changed.values()])
        # The defaults are named too, or a receiver with another reading would see only his own.
        numbers = numbers_in(text)
        named = readings | {number.name: number.default_text for number in numbers}
        query = "&".join(f"{name}={value}" for name, value in named.items())
        opens = f"./{'?' if query else ''}{query}#{anchor}"
        url = f"{page}{card}.html#{anchor}"
        found.append(Message(when=changed, text=with_source_numbers(text), url=url, opens=opens))
        if numbers:
            found[-1]["template"] = text
            found[-1]["house"] = [with_holes(f"{n.label} {house_number(n)}") for n in numbers]
    return sorted(found, key=lambda message: -len(message["when"]))


def reading_combinations(passage: Element) -> list[dict[str, str]]:
    """List every way to choose the readings that the passage's text depends on."""
    named = {each.get("data-reading") for each in passage.iter(VARIANT)}
    choices = [[(r.name, each.id) for each in options_of(r)] for r in SWITCHES if r.name in named]
    return [dict(choice) for choice in product(*choices)]


def plain_text(passage: Element, md: Markdown, readings: Mapping[str, str] | None = None) -> str:
    """Return the passage as a template of one line, as a visitor with these readings sees it."""

    def unstash(token: re.Match[str]) -> str:
        """Return a number, a table's rows as a sentence, and nothing for a badge or the like."""
        markup = str(md.htmlStash.rawHtmlBlocks[int(token[1])])
        if markup.startswith(f"<{NUMBER}"):
            return with_holes(markup)
        rows = _TABLE_ROW.findall(with_holes(markup))
        cells = "; ".join(unescape(_TAG.sub("", row)).strip() for row in rows)
        return f"{cells[0].upper()}{cells[1:]}." if cells else ""

    text = HTML_PLACEHOLDER_RE.sub(unstash, "".join(_pieces(passage, readings or {})))
    return _SPACES.sub(" ", text).strip()


def _pieces(element: Element, readings: Mapping[str, str]) -> Iterator[str]:
    """Yield the text within an element, without the variants for other readings."""
    yield element.text or ""
    for child in element:
        text = "".join(_pieces(child, readings))
        yield _if_played(child, text, readings) if child.tag == VARIANT else text
        yield child.tail or ""
    if element.get("class") == "kr-formula":
        yield ". "


def _if_played(variant: Element, text: str, readings: Mapping[str, str]) -> str:
    """Return a variant's text if it holds under the readings, marked unless it is the default."""
    reading = BY_NAME[variant.attrib["data-reading"]]
    value = variant.get("data-if", reading.default_text)
    if value != readings.get(reading.name, reading.default_text):
        return ""
    return text if value == reading.default_text else f"{text.rstrip().rstrip('.')}{_OUR_WAY} "
