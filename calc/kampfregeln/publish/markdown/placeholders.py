"""`{{ group.key name=value | filter }}` in prose."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import partial
from typing import TypeVar

from ... import InputError
from ...calculators.german import MINUS, NBSP
from ...rules import Standing
from ...widgets.html import Html
from ...widgets.places import badge
from .examples import Example, pairs
from .facts import FACTS
from .page import Mistake, Page
from .tables import TABLES

T = TypeVar("T")


def _badge(standing: Standing, root: str) -> Html:
    return badge(standing)


# Groups that give markup instead of text. Each entry is called with the way to the site's root.
MARKUP: dict[str, Mapping[str, Callable[[str], Html]]] = {
    "tabelle": TABLES,
    "marke": {standing.value: partial(_badge, standing) for standing in Standing},
}
GROUPS = (*FACTS, *MARKUP)
_SIGN = re.compile(f"^([+{MINUS}])")
FILTERS: dict[str, Callable[[str], str]] = {
    "betrag": lambda text: _SIGN.sub("", text),
    "summand": lambda text: _SIGN.sub(rf"\1{NBSP}", text if _SIGN.match(text) else f"+{text}"),
}


def resolve(placeholder: str, examples: Mapping[str, Example], page: Page) -> str:
    """The text, or `Html`, for what stands between the braces."""
    request, *filters = (piece.strip() for piece in placeholder.split("|"))
    name, *changes = request.split() or [""]
    group, _, key = name.partition(".")
    _pick(dict.fromkeys([*GROUPS, *examples]), group, "example or group")
    if changes and group not in examples:
        raise Mistake("only an example takes name=value")
    if group in MARKUP:
        if filters:
            raise Mistake(f"{name} takes no filter")
        return _pick(MARKUP[group], key, group)(page.root)
    if group in FACTS:
        text = _pick(FACTS[group], key, f"fact of {group}")
    else:
        try:
            example = examples[group].varied(pairs(changes)) if changes else examples[group]
        except InputError as error:
            raise Mistake(str(error)) from error
        text = _pick(example.quotable(page), key, f"value of {group}")
    for each in filters:
        text = _pick(FILTERS, each, "filter")(text)
    return text


def _pick(choices: Mapping[str, T], key: str, kind: str) -> T:
    if key not in choices:
        near = get_close_matches(key, choices, n=1)
        raise Mistake(f"unknown {kind} {key!r}" + (f"; did you mean {near[0]!r}?" if near else ""))
    return choices[key]
