"""A link that arrives: in the address, or pasted into a field where links do not reach the app."""

import re
from urllib.parse import unquote

from ...calculators.inputs.schema import Schema
from ...calculators.links import LONGEST_LINK, parse_query
from ...calculators.mending import mended, without_entities
from ...saved import runde
from ...saved.errors import DocumentError
from ...ui.html import Html, tag
from . import editor, handover, preview
from .memory import PASTED, FightersDesk

_OPEN_ACTION = "link-oeffnen"
# A mail program may have broken the link into lines.
_PACKED = re.compile(rf"[?&]{runde.PARAMETER}=([^&]*)", re.IGNORECASE)
_QUERY = re.compile(r"\?[\w%-]+(?:=|%3D)\S*", re.IGNORECASE)


class _NoFields(Schema):
    fields = ()


def open_link(desk: FightersDesk, query: str) -> bool:
    """False if it is about nothing that can be saved."""
    packed = _PACKED.search("?" + mended(query[:LONGEST_LINK]))
    if not packed:
        if offer := handover.read_link(query):
            editor.open_offer(desk, offer)
        return bool(offer)
    try:
        if refusal := parse_query(_NoFields(), query).refusal:
            raise DocumentError(refusal)
        preview.show(desk, runde.unpacked(unquote(packed[1])), by_link=True)
    except DocumentError as error:
        desk.complain(f"Nichts wurde übernommen. {error}")
    desk.focus = ""
    return True


def field(desk: FightersDesk) -> Html:
    id_ = desk.id("eingefuegt")
    text = tag(
        "input",
        type="text",
        id=id_,
        name=PASTED,
        value=desk.memory.pasted or "",
        placeholder="https://…",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="done",
    )
    return tag(
        "div",
        tag("label", "Link bekommen? Füge ihn hier ein", for_=id_, class_="kr-label"),
        tag("div", text, desk.button(_OPEN_ACTION, "Öffnen", data_submit=True), class_="kr-inline"),
    )


def _open_pasted(desk: FightersDesk, _: str) -> None:
    """The link may stand within a whole message."""
    text = without_entities(desk.memory.pasted or "")
    joined = "".join(text.split())
    whole = re.search(_PACKED.pattern + r"(?:&v=\d)?", joined, re.IGNORECASE)
    found = whole or _QUERY.search(text)
    query = "?" + found[0][1:].partition("#")[0] if found else ""
    if not query or "/rechner/" in text or not open_link(desk, query):
        raise DocumentError("Darin steht kein Link zu einer Runde, einem Kämpfer oder Ausrüstung.")
    desk.memory.pasted = desk.memory.by_link = None
    screen = "vorschau" if desk.memory.incoming else "blatt" if desk.memory.schema else "meldung"
    desk.focus = desk.id(screen)


ACTIONS = {_OPEN_ACTION: _open_pasted}
