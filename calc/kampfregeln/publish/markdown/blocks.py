"""Cuts a page into prose, code, and `rechner`, `schalter` and `herkunft` blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .page import Mistake

_OPENING = re.compile(r"(?P<indent> *)(?P<fence>`{3,}|~{3,}) *(?P<info>[^`]*)")


class Prose(NamedTuple):
    """One line outside any fenced block. Here and below, `line` counts from 0."""

    line: int
    text: str


class Code(NamedTuple):
    """A fenced block that is not ours. It passes through untouched."""

    lines: list[str]


class Assignment(NamedTuple):
    """The value of one `name: value` line in a block."""

    line: int
    value: str


@dataclass(frozen=True)
class CalculatorBlock:
    """A block fenced as `rechner NAME`, which embeds a calculator or a panel."""

    line: int
    indent: str
    calculator: str
    settings: dict[str, Assignment]


class SwitchBlock(NamedTuple):
    """A block fenced as `schalter READING`, which explains each of the reading's values."""

    line: int
    reading: str
    explanations: dict[str, Assignment]


class OriginBlock(NamedTuple):
    """A block fenced as `herkunft`, which ends a rule's box and says where the rule comes from."""

    line: int
    settings: dict[str, Assignment]


Piece = Prose | Code | CalculatorBlock | SwitchBlock | OriginBlock


def split(lines: list[str]) -> Iterator[Piece]:
    """Yield the pieces of a page in order. Raises `Mistake` for a malformed block."""
    index = 0
    while index < len(lines):
        opening = _OPENING.fullmatch(lines[index])
        if opening is None:
            yield Prose(index, lines[index])
            index += 1
            continue
        end = _closing_line(lines, index, opening["fence"])
        words = opening["info"].split()
        if words[:1] == ["schalter"]:
            yield SwitchBlock(index, " ".join(words[1:]), _settings(lines, range(index + 1, end)))
        elif words == ["herkunft"]:
            yield OriginBlock(index, _settings(lines, range(index + 1, end)))
        elif words[:1] != ["rechner"]:
            yield Code(lines[index : end + 1])
        elif len(words) != 2:
            raise Mistake("Nenne genau einen Rechner, etwa ```rechner treffer", index)
        else:
            settings = _settings(lines, range(index + 1, end))
            yield CalculatorBlock(index, opening["indent"], words[1], settings)
        index = end + 1


def _closing_line(lines: list[str], start: int, fence: str) -> int:
    """Return the index of the line that closes the fence opened at `start`."""
    for index in range(start + 1, len(lines)):
        text = lines[index].strip()
        if text.startswith(fence) and not text.strip(fence[0]):
            return index
    raise Mistake("Dieser Block wird nie geschlossen.", start)


def _settings(lines: list[str], body: range) -> dict[str, Assignment]:
    """Read the `name: value` lines of a block's body."""
    settings: dict[str, Assignment] = {}
    for index in body:
        if not lines[index].strip():
            continue
        name, _, value = (piece.strip() for piece in lines[index].partition(":"))
        if not name or not value:
            raise Mistake(f"„{lines[index].strip()}“ hat nicht die Form „name: wert“.", index)
        if name in settings:
            raise Mistake(f"„{name}“ ist doppelt angegeben.", index)
        settings[name] = Assignment(index, value)
    return settings
