"""Resolves the placeholders in prose, which have the form `{{ group.key name=value | filter }}`."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import partial
from typing import TypeVar

from ... import InputError
from ...german import MINUS, NBSP
from ...rules import Standing
from ...ui.html import Html
from ...ui.places import badge
from . import house_rules
from .examples import Example, pairs
from .facts import FACTS
from .page import Mistake, Page
from .tables import TABLES

T = TypeVar("T")


def _badge(standing: Standing, root: str) -> Html:
    """Draw a badge. It takes `root` only because every entry of `MARKUP` is called with it."""
    return badge(standing)


# A plain rule needs no label.
_LABELLED = [standing for standing in Standing if standing is not Standing.REGEL]
# Groups that give markup instead of text. Each entry is called with the way to the site's root.
MARKUP: dict[str, Mapping[str, Callable[[str], Html]]] = {
    "tabelle": TABLES,
    "hausregeln": house_rules.PARTS,
    "marke": {standing.value: partial(_badge, standing) for standing in _LABELLED},
}
GROUPS = (*FACTS, *MARKUP)
_SIGN = re.compile(f"^([+{MINUS}])")
FILTERS: dict[str, Callable[[str], str]] = {
    "betrag": lambda text: _SIGN.sub("", text),
    "summand": lambda text: _SIGN.sub(rf"\1{NBSP}", text if _SIGN.match(text) else f"+{text}"),
}


def resolve(placeholder: str, examples: Mapping[str, Example], page: Page) -> str:
    """Return the text, or the `Html`, for what stands between the braces."""
    request, *filters = (piece.strip() for piece in placeholder.split("|"))
    name, *changes = request.split() or [""]
    group, _, key = name.partition(".")
    _look_up(dict.fromkeys([*GROUPS, *examples]), group, "als Beispiel oder Gruppe")
    if changes and group not in examples:
        raise Mistake("Nur ein Beispiel nimmt name=wert.")
    if group in MARKUP:
        if filters:
            raise Mistake(f"{name} nimmt keinen Filter.")
        return _look_up(MARKUP[group], key, f"in „{group}“")(page.root)
    if group in FACTS:
        text = _look_up(FACTS[group], key, f"in „{group}“")
    else:
        try:
            example = examples[group].varied(pairs(changes)) if changes else examples[group]
        except InputError as error:
            raise Mistake(str(error)) from error
        text = _look_up(example.quotable(page), key, f"in „{group}“")
    if filters and isinstance(text, Html):
        raise Mistake(f"{name} folgt den Hausregeln und nimmt keinen Filter. Nimm quelle.{key}.")
    for each in filters:
        text = _look_up(FILTERS, each, "als Filter")(text)
    return text


def _look_up(choices: Mapping[str, T], key: str, where: str) -> T:
    """Return the entry with this key, or raise a `Mistake` that suggests a similar key."""
    if key not in choices:
        near = get_close_matches(key, choices, n=1)
        raise Mistake(
            f"„{key}“ gibt es nicht {where}." + (f" Meintest du „{near[0]}“?" if near else "")
        )
    return choices[key]
