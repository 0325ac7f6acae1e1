"""Builds the "slide rule": tables from which a page reads its headline until Python runs.

The headlines of `treffer` and `schlagabtausch` are sums and look-ups. The build asks the rules for
their tables, and calculators/slide-rule.js reads those and knows no rule. It fills the elements
with a `data-slot`, and locks the controls that a weapon rules out. Whatever the tables do not
cover, such as own equipment or an unusual spelling, waits for Python.
"""

import json
from functools import cache

from ...ui.html import Html, tag
from . import schlagabtausch, treffer

# Marks the place in a page where `publish/finish.py` puts first-paint.js.
FIRST_PAINT = Html("<template data-first-paint></template>")
_TABLES = {"treffer": treffer.tables, "schlagabtausch": schlagabtausch.tables}


@cache
def slide_rule(name: str, *, standalone: bool) -> Html | None:
    """Return the `<template>` with a calculator's tables, if it has any. A page needs it once.

    They are for its own page if `standalone`, and else for the examples in a rules page.
    """
    if name not in _TABLES:
        return None
    text = json.dumps(
        _TABLES[name](standalone=standalone), ensure_ascii=False, separators=(",", ":")
    )
    return tag("template", text, data_slide_rule=name)
