"""The expressions that calculator/slide-rule.js works out, and how to keep them short.

A node is a constant, or a list that starts with the name of an operation.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from ... import german
from ...ui.html import Child, Html, join

Node = int | str | list[Any] | None

_DIVISORS = (1, 2, 4)
_HOLE = re.compile("\0([0-9]+)\0")


def value(name: str) -> Node:
    """A field's value, or that of an earlier step."""
    return ["value", name]


def total(*parts: Node) -> Node:
    """Numbers added up, or texts joined."""
    kept = [part for part in parts if part not in (0, "")] or list(parts[:1])
    return kept[0] if len(kept) == 1 else ["sum", *kept]


def negative(number: Node) -> Node:
    return ["product", -1, number]


def pick(key: Node, cases: Mapping[str, Node]) -> Node:
    """The case that `key` names. The commonest need not be listed."""
    usual = json.loads(Counter(map(json.dumps, cases.values())).most_common(1)[0][0])
    others = {name: case for name, case in cases.items() if case != usual}
    return ["pick", key, usual, others] if others else usual


def over(key: Node, numbers: range, case: Callable[[int], Node]) -> Node:
    """`case` of each of these numbers. Beyond them, a row repeats its ends."""
    cases = [case(number) for number in numbers]
    if all(each == cases[0] for each in cases):
        return cases[0]
    return _line(key, numbers, cases) or _phrase(key, numbers, cases) or row(key, numbers, cases)


def row(key: Node, numbers: range, cases: list[Node]) -> Node:
    """A fraction reads the case of the next whole number."""
    start = next(n for n, each in enumerate(cases) if each != cases[0]) - 1
    stop = len(cases) - next(n for n, each in enumerate(reversed(cases)) if each != cases[-1]) + 1
    return ["row", key, numbers[start], cases[start:stop]]


def _line(key: Node, numbers: range, cases: list[Any]) -> Node:
    if not all(isinstance(each, int) for each in cases):
        return None
    for divisor in _DIVISORS:
        slope = round(divisor * (cases[-1] - cases[0]) / (numbers[-1] - numbers[0]))
        lowest = divisor * cases[0] - slope * numbers[0]
        for offset in range(lowest, lowest + divisor):
            if cases == [(slope * number + offset) // divisor for number in numbers]:
                line = total(key if slope == 1 else ["product", slope, key], offset)
                return line if divisor == 1 else ["quotient", line, divisor]
    return None


def _phrase(key: Node, numbers: range, cases: list[Any]) -> Node:
    """One text that differs only in the number itself."""
    if not all(isinstance(each, str) for each in cases):
        return None
    for name, write in (("signed", german.signed), ("number", german.number)):
        before, _, after = cases[-1].partition(write(numbers[-1]))
        if cases == [before + write(number) + after for number in numbers]:
            return total(before, [name, key], after)
    return None


class Holes:
    """Lets a view's own function draw the markup, with holes where nodes go."""

    def __init__(self) -> None:
        self._nodes: list[Node] = []

    def hole(self, node: Node) -> Html:
        self._nodes.append(node)
        return Html(f"\0{len(self._nodes) - 1}\0")

    def filled(self, *content: Child) -> Node:
        parts = _HOLE.split(join(*content))
        return total(*(self._nodes[int(p)] if n % 2 else p for n, p in enumerate(parts)))
