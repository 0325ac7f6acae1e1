"""Carries house numbers through plain text, for a shared message and for the search index.

In a "template", each number that follows a house number stands as `{formula|source's text}`.
hausregeln/numbers.js fills in the visitor's.
"""

import re

from ...inputs.fields import AnyField
from ...inputs.readings import HOUSE_NUMBERS
from ...ui.variants import NUMBER

_ELEMENT = re.compile(rf'<{NUMBER} data-formula="([^"]+)"[^>]*><span>([^<]+)</span></{NUMBER}>')
_HOLE = re.compile(r"\{(haus-[^|]+)\|([^}]+)\}")


def with_holes(html: str) -> str:
    """Return the markup with each following number turned into the text of a template."""
    return _ELEMENT.sub(r"{\1|\2}", html)


def with_source_numbers(template: str) -> str:
    return _HOLE.sub(r"\2", template)


def numbers_in(template: str) -> list[AnyField]:
    """List the house numbers that a template follows."""
    names = {formula.split()[0] for formula, _ in _HOLE.findall(template)}
    return [number for number in HOUSE_NUMBERS if number.name in names]
