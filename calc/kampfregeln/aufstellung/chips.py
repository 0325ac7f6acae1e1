"""Draws the party and the encounters as chips, with which a calculator takes a whole line-up."""

from ..kaempfer.party import heroes, needs_rest
from ..storage.document import Document
from ..systems import SYSTEMS
from ..ui.buttons import action_button
from ..ui.controls import chip_text
from ..ui.form import Form
from ..ui.html import Child, Html, tag
from ..ui.save_fold import ROSTER_ACTION
from .encounters import playable

PARTY_ACTION, ENCOUNTER_ACTION = ROSTER_ACTION + "gruppe", ROSTER_ACTION + "begegnung"
RESTED = "ausgeruht"
# With more encounters than this, a drop-down list replaces their chips.
_MOST_CHIPS = 5


def line_up_chips(form: Form, document: Document, system: str, *, offer_rest: bool) -> Child:
    """Draw a chip for the system's party and one for each encounter of any system.

    With `offer_rest`, a party that needs a rest gets a second chip that takes it as if rested.
    """
    party, encounters = heroes(document, system), playable(document)
    is_worn = any(map(needs_rest, party))
    chips = [_chip(form, PARTY_ACTION, "", "Eure Gruppe", "angeschlagen" * is_worn)] * bool(party)
    chips += [_chip(form, PARTY_ACTION, RESTED, "Eure Gruppe", RESTED)] * (is_worn and offer_rest)
    if len(encounters) <= _MOST_CHIPS:
        chips += [
            _chip(form, ENCOUNTER_ACTION, each.id, each.name, SYSTEMS[line_up.system].title)
            for each, line_up in encounters
        ]
    else:
        options = [tag("option", each.name, value=each.id) for each, _ in encounters]
        title = tag("option", "Begegnung", value="", selected=True)
        chips += [
            tag("select", title, options, data_action=ENCOUNTER_ACTION, aria_label="Begegnung")
        ]
    if not chips:
        return None
    return tag(
        "div",
        chips,
        class_="kr-chips kr-chips--names kr-chips--wrapping",
        role="group",
        aria_label="Eure Gruppe oder eine Begegnung übernehmen",
    )


def _chip(form: Form, action: str, argument: str, label: str, detail: str) -> Html:
    content = chip_text(label, detail)
    return action_button(form, action, content, argument=argument, class_="kr-chip")
