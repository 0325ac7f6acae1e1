"""Turns a `herkunft` block into the fold that says where each part of a rule comes from.

The reasons for our readings stand once, on the page of readings, and the fold quotes them.
"""

import posixpath
import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from ...rules import Standing
from ..project import ROOT
from . import blocks, placeholders
from .examples import read_example
from .page import Mistake, Page

ORIGIN_CLASS = "kr-origin"
_RULINGS_PAGE = "auslegungen.md"
# The line of a `herkunft` block that lists anchors of that page.
_QUOTED = "auslegungen"
_MISPRINT = "druckfehler"
# The fold's headings, in their order.
_HEADINGS = {
    Standing.REGEL: "Aus der Quelle",
    Standing.VORSCHLAG: "Aus der Diskussion zu ReKa",
    Standing.GRUNDSYSTEM: "Aus dem Grundsystem 1w6",
    Standing.AUSLEGUNG: "Unsere Auslegung",
    _MISPRINT: "Fehler der Quelle",
}
# A ruling without a switch: a term with an anchor, whose definition is the reason.
_FIXED = re.compile(
    r"^(?:\[(?P<ruling>.+)\]\(\S+\)|[^#\n]+) \{#(?P<anchor>[\w-]+)(?P<more>.*)\n: +(?P<why>.+)",
    re.MULTILINE,
)
# A ruling with a switch: a heading, then the reason in a paragraph that opens with a badge.
_SWITCHED = re.compile(
    r"^### .+ \{#(?P<anchor>[\w-]+).*\n\n\{\{ marke\.(?P<standing>\w+) \}\} (?P<why>.+)",
    re.MULTILINE,
)
_PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")
_RULE_FACT = re.compile(r"\{\{ *regel\.")
_LINK = re.compile(r"\[(?P<text>[^\]]+)\]\((?P<file>[^)#]*)(?P<anchor>[^)]*)\)")


class Ruling(NamedTuple):
    """One of our readings or a source's misprint, as Markdown, and the heading it goes under."""

    standing: str
    text: str


def rulings() -> dict[str, Ruling]:
    """Return all that the page of readings lists, by anchor."""
    # The file is read anew each time, because `make serve` rebuilds within one process.
    return _rulings_in((ROOT / "docs" / _RULINGS_PAGE).read_text("utf-8-sig"))


@cache
def _rulings_in(source: str) -> dict[str, Ruling]:
    """Return the rulings in the page's Markdown, with their placeholders filled."""
    found: dict[str, Ruling] = {}
    for match in _FIXED.finditer(source):
        standing = _MISPRINT if "marke=Druckfehler" in match["more"] else Standing.AUSLEGUNG
        ruling = f"**{match['ruling']}** " if match["ruling"] else ""
        found[match["anchor"]] = Ruling(standing, ruling + match["why"])
    for match in _SWITCHED.finditer(source):
        switch = f"[Ihr könnt es anders halten.](#{match['anchor']})"
        found[match["anchor"]] = Ruling(match["standing"], f"{match['why']} {switch}")
    pieces = blocks.split(source.splitlines())
    read = [read_example(each) for each in pieces if isinstance(each, blocks.CalculatorBlock)]
    examples = {example.id: example for example in read}

    def fill(placeholder: re.Match[str]) -> str:
        return placeholders.resolve(placeholder[1], examples, Page(_RULINGS_PAGE))

    return {
        anchor: Ruling(standing, _PLACEHOLDER.sub(fill, text))
        for anchor, (standing, text) in found.items()
    }


def fold(block: blocks.OriginBlock, page: Page) -> list[str]:
    """Return the fold as lines of Markdown, which may still hold the page's placeholders."""
    parts = _parts(block, page)
    standings = [each for each in _HEADINGS if each in parts and each != _MISPRINT]
    if not standings:
        raise Mistake("Der Block nennt keine Herkunft.", block.line)
    names = ", ".join("Quelle" if s == Standing.REGEL else s.capitalize() for s in standings)
    opening = f'<details class="kr-fold {ORIGIN_CLASS}" data-standings="{" ".join(standings)}"'
    lines = ["", f"{opening} markdown>", f"<summary><span>Herkunft: {names}</span></summary>"]
    for standing, heading in _HEADINGS.items():
        if standing in parts:
            lines += ["", heading, *(f":   {text}" for text in parts[standing])]
    return [*lines, "", "</details>", ""]


def _parts(block: blocks.OriginBlock, page: Page) -> dict[str, list[str]]:
    """Return the block's own texts and the rulings that it quotes, by their standing."""
    parts, known = defaultdict(list), rulings()
    for name, (line, text) in block.settings.items():
        if name == _QUOTED:
            for anchor in text.split():
                if anchor not in known:
                    raise Mistake(f"In {_RULINGS_PAGE} steht keine Auslegung „{anchor}“.", line)
                parts[known[anchor].standing].append(_relinked(known[anchor].text, page))
        elif name in (Standing.REGEL, Standing.VORSCHLAG, Standing.GRUNDSYSTEM):
            # What a source says does not follow a group's house numbers.
            parts[name].append(_RULE_FACT.sub("{{ quelle.", text))
        else:
            raise Mistake(f"Erlaubt sind regel, vorschlag, grundsystem und {_QUOTED}.", line)
    return parts


def _relinked(text: str, page: Page) -> str:
    """Make a ruling's links work from `page`. One to that page itself becomes plain text."""

    def moved(link: re.Match[str]) -> str:
        file = link["file"] or _RULINGS_PAGE
        path = posixpath.relpath(file, posixpath.dirname(page.source) or ".")
        return link["text"] if file == page.source else f"[{link['text']}]({path}{link['anchor']})"

    return _LINK.sub(moved, text)
