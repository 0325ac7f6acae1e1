"""A link that holds one fighter or piece of equipment: `typ`, then its schema's parameters."""

import re
from typing import NamedTuple

from ...calculators.links import (
    CUT_SHORT,
    LONGEST_LINK,
    parse_query,
    passed_over,
    sound_part,
    write_query,
)
from ...calculators.mending import mended
from ...saved.entries import Entry
from ...saved.schema import SavedSchema
from ...saved.systems import SCHEMAS
from ..places import FIGHTERS_PAGE

_TYPE = re.compile(r"(?<=[?&])typ=([^&]*)", re.IGNORECASE)


class Offer(NamedTuple):
    """Without a `schema`, the link could not be used, and `notices` say why."""

    schema: SavedSchema | None
    texts: dict[str, str]
    notices: list[str]


def link_of(entry: Entry) -> str:
    return FIGHTERS_PAGE + write_query({"typ": entry.schema.name, **entry.params})


def read_link(query: str) -> Offer | None:
    """None if the query is not about handing anything over."""
    whole = "?" + mended(query[:LONGEST_LINK])
    named = _TYPE.search(whole)
    schema = SCHEMAS.get(named[1].strip().lower()) if named else None
    rest = query if len(query) > LONGEST_LINK else _TYPE.sub("", whole)
    # Without a `typ`, it is a damaged link if it would be one for any.
    attempts = [parse_query(each, rest) for each in ([schema] if schema else SCHEMAS.values())]
    parsed = max(attempts, key=lambda attempt: attempt.is_link)
    if parsed.refusal:
        return Offer(None, {}, [str(parsed.refusal)])
    if not schema:
        unknown = "Der Link ist beschädigt: Er sagt nicht, zu welchem System der Kämpfer gehört."
        return Offer(None, {}, [unknown]) if named or parsed.is_link or parsed.notices else None
    if not parsed.is_link:
        parsed.notices.insert(0, CUT_SHORT)
    texts, dropped = sound_part(schema, parsed.texts)
    return Offer(schema, texts, [*map(passed_over, dropped), *parsed.notices])
