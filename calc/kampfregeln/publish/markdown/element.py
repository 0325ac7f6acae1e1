"""Renders a whole `<kampf-rechner>` element as it stands in a built page, before Python runs."""

import json
from collections.abc import Mapping, Sequence

from ...bridge import panel_named
from ...calculators import calculator
from ...calculators.body import CalculatorBody
from ...calculators.views import view_of
from ...inputs.fields import Lifetime
from ...inputs.query import IGNORED_NAMES, LONGEST_LINK, VERSION
from ...inputs.reader import read_strictly
from ...inputs.readings import READINGS
from ...inputs.schema import fields_with_lifetime
from ...kaempfer.panel import panel_body
from ...ui.controls import is_proposal
from ...ui.form import Form, Placement
from ...ui.html import Html, join, tag
from ...ui.state import FormState
from .lookup import LOOKUP_TABLES

# What query.js needs to read the page's address.
LINK_RULES = {"version": VERSION, "ignored": IGNORED_NAMES, "longestLink": LONGEST_LINK}


def render_static(
    name: str,
    params: Mapping[str, str],
    *,
    root: str,
    uid: str,
    focus: Sequence[str] = (),
    standalone: bool = False,
) -> Html:
    """Render the calculator with its result for `params`. Raises `InputError` if they are wrong."""
    chosen = calculator(name)
    answer = chosen.answer(read_strictly(chosen, params).inputs)
    state, view = FormState(chosen), view_of(chosen.name)
    (state.open_own_example if standalone else state.open_example)(params)
    state.suggest()
    # An example's pictures lie two folds deep, and would be a sixth of the heaviest page.
    placement = Placement(uid, root, tuple(focus), standalone, skip_pictures=not standalone)
    form = Form(state, placement)
    config = {
        "example": {"texts": state.texts, "pinned": state.pinned},
        "root": root,
        "focus": list(focus),
        "link": form.link,
        "summary": answer.summary,
        "version": VERSION,
    }
    if standalone:
        rolls = [field.name for field in fields_with_lifetime(chosen, Lifetime.ROLL)]
        proposals = [field.name for field in chosen.fields if is_proposal(field)]
        config |= {"rolls": rolls, "proposals": proposals, **LINK_RULES}
    if view.shaped_by_inputs:
        config["parameters"] = [field.name for field in chosen.fields if field not in READINGS]
    element = tag(
        "kampf-rechner",
        CalculatorBody(view, form, answer).render(),
        name=chosen.name,
        id=uid,
        role="group",
        aria_label=f"Rechner: {chosen.title}",
        data_state="static",
        data_system=chosen.system,
        data_standalone=standalone,
        data_columns=standalone and view.side_by_side,
        data_config=json.dumps(config, ensure_ascii=False, separators=(",", ":")),
    )
    table = LOOKUP_TABLES[chosen.name]() if standalone and view.has_lookup_table else None
    return join(element, table)


def render_panel(name: str, *, root: str, uid: str) -> Html:
    """Render a panel's element with a placeholder.

    A panel shows what the device has stored, so it has no content at build time.
    """
    config = {
        "example": {"texts": {}},
        "root": root,
        "focus": [],
        "panel": True,
        "lasting": panel_named(name).lasting,
        **LINK_RULES,
    }
    waiting = tag("p", "Was du gespeichert hast, erscheint hier, sobald der Rechner läuft.")
    return tag(
        "kampf-rechner",
        panel_body(None, tag("div", waiting, class_="kr-stack kr-message")),
        name=name,
        id=uid,
        role="group",
        aria_label=panel_named(name).title,
        data_state="static",
        data_standalone=True,
        data_config=json.dumps(config, ensure_ascii=False, separators=(",", ":")),
    )
