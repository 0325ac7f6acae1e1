"""The tables from which a page reads its headline until Python is there. Build time only."""

import json
from functools import cache

from ...ui.html import Html, tag
from . import schlagabtausch, treffer

# Marks the place in a page where `finish` puts first-paint.js.
FIRST_PAINT = Html("<template data-first-paint></template>")
_TABLES = {"treffer": treffer.tables, "schlagabtausch": schlagabtausch.tables}


@cache
def slide_rule(name: str) -> Html | None:
    """What a page with this calculator holds once, if it has tables."""
    if name not in _TABLES:
        return None
    text = json.dumps(_TABLES[name](), ensure_ascii=False, separators=(",", ":"))
    return tag("template", text, data_slide_rule=name)
