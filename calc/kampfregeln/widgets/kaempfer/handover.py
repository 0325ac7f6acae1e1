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
from ...saved.identity import is_unique
from ...saved.schema import SavedSchema
from ...saved.systems import SCHEMAS
from ...ui.places import FIGHTERS_PAGE

_OURS = re.compile(r"(?<=[?&])(typ|id|geaendert)=([^&]*)", re.IGNORECASE)


class Offer(NamedTuple):
    """Without a `schema`, the link could not be used, and `notices` say why."""

    schema: SavedSchema | None
    texts: dict[str, str]
    notices: list[str]
    id: str = ""
    edited: int = 0


def link_of(entry: Entry, saved: Entry | None = None) -> str:
    """With the identity of the `saved` entry, by which another device knows it again."""
    params = {"typ": entry.schema.name, **entry.params}
    if saved and is_unique(saved.id):
        params |= {"id": saved.id, **({"geaendert": str(saved.edited)} if saved.edited else {})}
    return FIGHTERS_PAGE + write_query(params)


def read_link(query: str) -> Offer | None:
    """None if the query is not about handing anything over."""
    whole = "?" + mended(query[:LONGEST_LINK])
    given = {name.lower(): text.strip().lower() for name, text in reversed(_OURS.findall(whole))}
    named, schema = "typ" in given, SCHEMAS.get(given.get("typ", ""))
    rest = query if len(query) > LONGEST_LINK else _OURS.sub("", whole)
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
    id_, edited = given.get("id", ""), given.get("geaendert", "")
    return Offer(
        schema,
        texts,
        [*map(passed_over, dropped), *parsed.notices],
        id_ if is_unique(id_) else "",
        int(edited) if re.fullmatch("[0-9]{1,11}", edited) else 0,
    )
