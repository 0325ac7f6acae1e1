"""Opens a link that hands something over, from the address or from the field for pasting.

The field is for places that a tapped link does not reach, such as an app on the home screen.
"""

import re
from urllib.parse import unquote

from ..inputs.mending import mended, without_entities
from ..inputs.query import LONGEST_LINK, parse_query
from ..inputs.schema import Schema
from ..storage.errors import DocumentError
from ..storage.packing import ENTRY_PARAMETER, GROUP_PARAMETER, unpack_document
from ..ui.html import Html, tag
from . import handover, preview
from .memory import PASTED, FightersContext

_OPEN_ACTION = "link-oeffnen"
# A mail program may have broken the link into lines.
_PACKED = re.compile(rf"(?:[?&#]|%23)({GROUP_PARAMETER}|{ENTRY_PARAMETER})=([^&]*)", re.IGNORECASE)
_QUERY = re.compile(r"\?[\w%-]+(?:=|%3D)\S*", re.IGNORECASE)


class _NoFields(Schema):
    """A schema for checking only what all links share, such as their version."""

    fields = ()


def open_link(context: FightersContext, query: str, *, in_address: bool) -> bool:
    """Preview what a query or a fragment brings. Return False if it is about nothing to save."""
    query = "?" + query.lstrip("?#")
    packed = _PACKED.search("?" + mended(query[:LONGEST_LINK]))
    try:
        if packed and (refusal := parse_query(_NoFields(), query).refusal):
            raise DocumentError(refusal)
        result = unpack_document(unquote(packed[2])) if packed else handover.read_link(query)
        if not result:
            return False
        is_group = packed and packed[1].lower() == GROUP_PARAMETER
        preview.show(
            context, result, preview.GROUP if is_group else preview.ENTRY, in_address=in_address
        )
    except DocumentError as error:
        context.complain(f"Nichts wurde übernommen. {error}")
    context.focus = ""
    return True


def paste_field(context: FightersContext) -> Html:
    """Draw the field into which a link can be pasted."""
    id_ = context.id("eingefuegt")
    text = tag(
        "input",
        type="text",
        id=id_,
        name=PASTED,
        value=context.memory.pasted or "",
        placeholder="https://…",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="done",
    )
    return tag(
        "div",
        tag("label", "Link bekommen? Füge ihn hier ein", for_=id_, class_="kr-label"),
        tag(
            "div",
            text,
            context.button(_OPEN_ACTION, "Öffnen", data_submit=True),
            class_="kr-inline",
        ),
    )


def _open_pasted(context: FightersContext, _: str) -> None:
    """Find the link in the pasted text, which may be a whole message, and preview it."""
    text = without_entities(context.memory.pasted or "")
    joined = "".join(text.split())
    whole = re.search(_PACKED.pattern + r"(?:&v=\d)?", joined, re.IGNORECASE)
    found = whole or _QUERY.search(text)
    query = found[0].removeprefix("%23").lstrip("?&#").partition("#")[0] if found else ""
    if not query or "/rechner/" in text or not open_link(context, query, in_address=False):
        raise DocumentError("Darin steht kein Link, der Kämpfer, Ausrüstung oder Regeln enthält.")
    context.memory.pasted = None
    context.focus = context.id("vorschau" if context.memory.incoming else "meldung")


ACTIONS = {_OPEN_ACTION: _open_pasted}
