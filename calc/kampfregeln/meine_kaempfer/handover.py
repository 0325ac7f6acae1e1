"""Reads a link that spells out one fighter or item: `typ`, then the parameters of its schema."""

import re
from dataclasses import replace

from ..inputs.mending import mended
from ..inputs.query import CUT_SHORT, LONGEST_LINK, ignored_value_notice, parse_query, valid_params
from ..storage.envelope import VERSION
from ..storage.errors import DocumentError
from ..storage.reading import ParseResult, read_data
from ..storage.schemas.base import NAME
from ..storage.schemas.item import ITEM
from ..storage.schemas.systems import LINK_SCHEMAS

# The link's parameters that belong to no schema.
_LINK_PARAMETERS = re.compile(r"(?<=[?&])(typ|id|geaendert)=([^&]*)", re.IGNORECASE)
_NO_SYSTEM = "Der Link ist beschädigt: Er sagt nicht, zu welchem System der Kämpfer gehört."


def read_link(query: str) -> ParseResult | None:
    """Read the link as a document, or return None if it hands nothing over.

    Raises `DocumentError` if the link is damaged.
    """
    whole = "?" + mended(query[:LONGEST_LINK])
    given = {
        name.lower(): text.strip().lower()
        for name, text in reversed(_LINK_PARAMETERS.findall(whole))
    }
    schema = LINK_SCHEMAS.get(given.get("typ", ""))
    rest = query if len(query) > LONGEST_LINK else _LINK_PARAMETERS.sub("", whole)
    # Without a `typ`, try every schema: parameters that fit one of them mean a damaged link.
    attempts = [parse_query(each, rest) for each in ([schema] if schema else LINK_SCHEMAS.values())]
    parsed = max(attempts, key=lambda attempt: attempt.is_link)
    if parsed.refusal:
        raise DocumentError(parsed.refusal)
    if not schema:
        if "typ" in given or parsed.is_link or parsed.notices:
            raise DocumentError(_NO_SYSTEM)
        return None
    texts, dropped = valid_params(schema, parsed.texts)
    notices = (
        *map(ignored_value_notice, dropped),
        *(parsed.notices if parsed.is_link else [CUT_SHORT]),
    )
    name = texts.pop(NAME.name, "")
    if not name:
        raise DocumentError(" ".join(("Im Link fehlt der Name.", *notices)))
    entry = {"id": given.get("id"), "system": schema.system, "name": name, "werte": texts}
    section = "ausruestung" if schema is ITEM else "kaempfer"
    document = read_data({"version": VERSION, section: [entry]}).document
    # Items that the fighter brings along join the list. Such a link has no history, so no marks.
    entries = [replace(each, listed=True, marks=None) for each in document.entries]
    return ParseResult(document.with_entries(entries), notices)
