"""Builds the expressions that calculators/slide-rule.js evaluates, and keeps them short.

Such an expression is a "node": a constant, or a list that starts with the name of an operation.

    ["value", name]                a field's value, or that of an earlier step
    ["pick", key, usual, others]   `others[key]`, or `usual` if the key is not among them
    ["row", key, first, cases]     `cases[key - first]`, or the nearer end if that is outside
    ["sum", ...], ["product", ...], ["quotient", a, b]       arithmetic; a quotient rounds down
    ["number", n], ["signed", n], ["fraction", a, b], ["percent", a, b]       a number as text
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
    """Return the node for a field's value, or for that of an earlier step."""
    return ["value", name]


def total(*parts: Node) -> Node:
    """Return the node that adds up numbers, or joins texts."""
    kept = [part for part in parts if part not in (0, "")] or list(parts[:1])
    return kept[0] if len(kept) == 1 else ["sum", *kept]


def product(factor: Node, other: Node) -> Node:
    """Return the node that multiplies two numbers."""
    return factor if other == 1 else 0 if other == 0 else ["product", factor, other]


def negative(number: Node) -> Node:
    return ["product", -1, number]


def if_given(field: str, then: Node, otherwise: Node) -> Node:
    """Return the node that is `then` if this optional field has a value, and `otherwise` if not."""
    return ["pick", value(field), then, {"": otherwise}]


def pick(key: Node, cases: Mapping[str, Node]) -> Node:
    """Return the node that chooses the case that `key` names. The commonest is not listed."""
    usual = json.loads(Counter(map(json.dumps, cases.values())).most_common(1)[0][0])
    others = {name: case for name, case in cases.items() if case != usual}
    return ["pick", key, usual, others] if others else usual


def over(key: Node, numbers: range, case: Callable[[int], Node]) -> Node:
    """Return a short node that gives `case(n)` when `key` is n, for each of these numbers.

    That is a constant, a linear formula or a phrase if one fits, and otherwise a `row`.
    """
    cases = [case(number) for number in numbers]
    if all(each == cases[0] for each in cases):
        return cases[0]
    return (
        _as_linear(key, numbers, cases)
        or _as_phrase(key, numbers, cases)
        or row(key, numbers, cases)
    )


def row(key: Node, numbers: range, cases: list[Node]) -> Node:
    """Return the node that looks `key` up in a list with one case for each of the numbers.

    Beyond the list its ends repeat, so equal cases at either end are cut off. A key with a fraction
    reads the case of the next higher whole number.
    """
    start = next(n for n, each in enumerate(cases) if each != cases[0]) - 1
    stop = len(cases) - next(n for n, each in enumerate(reversed(cases)) if each != cases[-1]) + 1
    return ["row", key, numbers[start], cases[start:stop]]


def _as_linear(key: Node, numbers: range, cases: list[Any]) -> Node:
    """Return a linear formula, rounded down, that gives all these cases, or None if none does."""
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


def _as_phrase(key: Node, numbers: range, cases: list[Any]) -> Node:
    """Return one text with the number put in, if the cases differ in nothing else, or None."""
    if not all(isinstance(each, str) for each in cases):
        return None
    for name, write in (("signed", german.signed), ("number", german.number)):
        before, _, after = cases[-1].partition(write(numbers[-1]))
        if cases == [before + write(number) + after for number in numbers]:
            return total(before, [name, key], after)
    return None


class Holes:
    """A way to turn markup into a node, so that a view's own function can draw it.

    The function is given `hole`s in place of values, and `filled` puts the nodes into its result.
    """

    def __init__(self) -> None:
        self._nodes: list[Node] = []

    def hole(self, node: Node) -> Html:
        """Return a marker that stands for this node in markup."""
        self._nodes.append(node)
        return Html(f"\0{len(self._nodes) - 1}\0")

    def filled(self, *content: Child) -> Node:
        """Return the node that gives this markup, with each marker replaced by its node's value."""
        parts = _HOLE.split(join(*content))
        return total(*(self._nodes[int(p)] if n % 2 else p for n, p in enumerate(parts)))
