"""Writes the link to a calculator, and evaluates one. Both functions are public."""

import re
from collections.abc import Mapping

from ..german import listed
from ..inputs.errors import InputError
from ..inputs.mending import without_entities
from ..inputs.query import LONGEST_LINK, calculator_page, link_too_long, parse_query, write_query
from ..inputs.reader import read_strictly
from . import NAMES, calculator
from .answer import Answer


def link_to(name: str, params: Mapping[str, object]) -> str:
    """Return the link to a calculator with these inputs, from the site's root."""
    chosen = calculator(name)
    return calculator_page(chosen.name) + write_query(read_strictly(chosen, params).params)


def evaluate_link(url: str) -> tuple[Answer, list[str]]:
    """Return the answer that a link leads to, and notices about what in it was passed over.

    Raises `InputError` if the link leads to no calculator or cannot be answered.
    """
    if len(url) > LONGEST_LINK:
        raise link_too_long()
    address, _, query = without_entities(url).strip().strip("<>").partition("#")[0].partition("?")
    page = re.search(r"(?:^|/)rechner/([^/]+)(?:/|/index\.html)?$", address, re.IGNORECASE)
    if not page:
        raise InputError(
            "link",
            f"Der Link führt zu keinem Rechner. Erwartet wird …/rechner/NAME/?… "
            f"mit {listed(NAMES, 'oder')} als NAME.",
        )
    chosen = calculator(page[1])
    found = parse_query(chosen, query)
    if found.refusal:
        raise found.refusal
    parsed = read_strictly(chosen, found.texts if found.is_link else chosen.example)
    return chosen.answer(parsed.inputs), found.notices
