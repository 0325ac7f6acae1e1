"""A link that holds one fighter or piece of equipment: `typ`, then its sheet's parameters."""

import re
from typing import NamedTuple

from ....calculators.base import Sheet
from ....calculators.links import LONGEST_LINK, parse_query, passed_over, sound_part, write_query
from ....saved.fighters import Entry
from ....saved.sheets import SHEETS, TALADAS
from ...keeping import FIGHTERS_PAGE

PAGE = FIGHTERS_PAGE
_TYPE = re.compile(r"(?<=[?&])(?:amp;)?typ=([^&]*)", re.IGNORECASE)


class Offer(NamedTuple):
    """Without a `sheet`, the link could not be used, and `notices` say why."""

    sheet: Sheet | None
    texts: dict[str, str]
    notices: list[str]


def link_of(entry: Entry) -> str:
    return PAGE + write_query({"typ": entry.sheet.name, **entry.params})


def read_link(query: str) -> Offer | None:
    """None if the query is not about handing anything over."""
    named = _TYPE.search("?" + query[:LONGEST_LINK].removeprefix("?"))
    sheet = SHEETS.get(named[1].strip().lower()) if named else None
    rest = query if len(query) > LONGEST_LINK else _TYPE.sub("", "?" + query.removeprefix("?"))
    parsed = parse_query(sheet or TALADAS, rest)
    if parsed.refusal:
        return Offer(None, {}, [str(parsed.refusal)])
    if not sheet:
        unknown = "Der Link ist beschädigt: Er sagt nicht, zu welchem System der Kämpfer gehört."
        return Offer(None, {}, [unknown]) if named or parsed.is_link else None
    texts, dropped = sound_part(sheet, parsed.texts)
    return Offer(sheet, texts, [*map(passed_over, dropped), *parsed.notices])
