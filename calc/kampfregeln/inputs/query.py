"""Writes the query string of a link, and reads one that may have been damaged on its way."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, quote, urlencode

from ..german import quoted
from .errors import InputError, OverallError
from .mending import decoded_again, is_encoded_twice, looks_encoded, mended, protect_percent_signs
from .reader import is_blank, nearest_name, parameter_name, read
from .schema import Schema

VERSION = 1
LONGEST_LINK = 16_000
_MOST_NOTICES = 6
CUT_SHORT = (
    "Dieser Link ist vielleicht abgeschnitten, denn am Ende fehlt „v=1“. "
    "Prüfe die Werte oder lass ihn dir noch einmal schicken."
)

# Parameters that get no notice: the theme's search, and what platforms append to count clicks.
IGNORED_NAMES = (
    r"q|h|utm_.*|(?:mc|pk|mtm|hsa|vero|oly|gad)_.*|_(?:ga|gl|hs|branch|openstat).*|.*clk?id"
    r"|igsh(?:id)?|[gw]braid|gclsrc|mibextid|mkt_tok|ref|ref_src|ref_url|si|srsltid|s_cid|rdt"
    r"|epik|li_fat_id|share_id|trk|sfnsn|xmt"
)


@dataclass
class ParsedQuery:
    """The known parameters of a query, as text, with notices about anything odd in it.

    `is_link` is false if the query has neither a known parameter nor a version. `refusal` says why
    none of it can be trusted.
    """

    texts: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    is_link: bool = False
    refusal: InputError | None = None


def write_query(params: Mapping[str, str]) -> str:
    """Return the query string for these parameters, with its question mark.

    It ends in the version, so a chat app that cuts trailing punctuation cuts nothing.
    """
    return "?" + protect_percent_signs(
        urlencode({**params, "v": VERSION}, quote_via=quote, safe=",:")
    )


def calculator_page(name: str) -> str:
    """Return the address of a calculator's own page, from the site's root."""
    return f"rechner/{name}/"


def parse_query(schema: Schema, query: str) -> ParsedQuery:
    """Mend a query and split it into the schema's parameters. Their values are not checked yet."""
    if len(query) > LONGEST_LINK:
        return ParsedQuery(is_link=True, refusal=link_too_long())
    found, seen = ParsedQuery(), set[str]()
    # A „v“ without its = may be what is left of „vorteil“.
    query = re.sub(r"&v$", "", mended(query), flags=re.IGNORECASE)
    spaced, literal = (parse_qsl(q, True) for q in (query, query.replace("+", "%2B")))
    for (given, text), (_, with_pluses) in zip(spaced, literal, strict=True):
        name = parameter_name(given)
        if name != "v" and name not in schema.by_name:
            if not re.fullmatch(IGNORED_NAMES, name) and len(found.notices) < _MOST_NOTICES:
                found.notices.append(_unknown_name_notice(schema, given))
            continue
        found.is_link = True
        if name in seen:
            found.notices.append(f"{quoted(name)} steht mehrmals im Link. Es gilt der erste Wert.")
        elif name == "v":
            _check_version(text, found)
        elif not is_blank(text):
            kind = schema.by_name[name].kind
            found.texts[name] = kind.from_link(text, with_pluses)
            found.notices += filter(None, [kind.doubt_in_link(found.texts[name], with_pluses)])
        seen.add(name)
    if is_encoded_twice(query):
        _decode_again(schema, found)
    if found.is_link and "v" not in seen:
        found.notices.insert(0, CUT_SHORT)
    found.notices = list(dict.fromkeys(found.notices))
    return found


def valid_params(
    schema: Schema, texts: Mapping[str, str]
) -> tuple[dict[str, str], list[InputError]]:
    """Return the usable parameters, spelled as we write them, and the errors of the others."""
    kept, dropped = dict(texts), list[InputError]()
    while True:
        try:
            parsed = read(schema, {**kept, **schema.implied(kept)})
            problems = parsed.problems
        except InputError as conflict:
            problems = [conflict]
        invalid = [p for p in problems if p.field in kept and not isinstance(p, OverallError)]
        if not invalid:
            given = [f for f in schema.fields if f in parsed.inputs and f not in parsed.locked]
            return {f.name: f.kind.write(parsed.inputs[f]) for f in given}, dropped
        for problem in invalid:
            kept.pop(problem.field, None)
        dropped += invalid


def ignored_value_notice(error: InputError) -> str:
    """Return the notice that a link's value is ignored because of this error."""
    return f"{error} Diese Angabe im Link zählt nicht."


def _decode_again(schema: Schema, found: ParsedQuery) -> None:
    """Decode the values of a link that was encoded twice, with a notice where in doubt."""
    for name, text in found.texts.items():
        text = found.texts[name] = decoded_again(schema.by_name[name], text)
        if looks_encoded(text):
            found.notices.append(f"{quoted(text)} im Link wurde vielleicht unterwegs verändert.")


def link_too_long() -> InputError:
    return InputError("link", f"Der Link ist zu lang (höchstens {LONGEST_LINK} Zeichen).")


def _unknown_name_notice(schema: Schema, name: str) -> str:
    if limit := schema.beyond_limit(parameter_name(name)):
        return f"{limit} Was im Link darüber hinausgeht, zählt nicht."
    nearest = nearest_name(schema, name)
    return f"Die Angabe {quoted(name)} im Link ist hier unbekannt und zählt nicht." + (
        f" Vielleicht ist „{nearest}“ gemeint." if nearest else ""
    )


def _check_version(text: str, found: ParsedQuery) -> None:
    """Add a notice if the link's version is unreadable, or a refusal if it is newer than ours."""
    # A link at the end of a sentence often takes the punctuation along.
    digits = text.strip().rstrip(".,;:!?)]>\"'“")
    if not digits:
        return
    if not (digits.isascii() and digits.isdigit() and digits.strip("0")):
        found.notices.append(f"Die Version des Links („v“) ist unlesbar: {quoted(text)}.")
    elif int(digits.lstrip("0")[:9]) > VERSION:
        found.refusal = InputError(
            "v",
            "Dieser Link stammt von einer neueren Version der Website. "
            "Aktualisiere die Seite, damit sie ihn richtig liest.",
        )
