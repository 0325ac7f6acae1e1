"""Undoes what mail programs, chats and redirects do to a link on its way."""

import re
from urllib.parse import unquote

from .errors import InputError
from .fields import AnyField

_ENTITY = re.compile(r"&(?:(?:amp|(?:#|%23)0*38|(?:#|%23)x0*26)(?:;|%3B))+", re.IGNORECASE)
# An encoded & before `name=`. Our links encode every = within a value, so it is not part of one.
_AMPERSAND = re.compile(r"%26(?=(?:amp(?:;|%3B))*[\w-]+=)", re.IGNORECASE)
_ENCODED_NAME = re.compile(r"[^=]*%(?:25)*3D", re.IGNORECASE)
_ENCODED_VERSION = re.compile(r"%(?:25)*26(?:amp%(?:25)*3B)*v%(?:25)*3D", re.IGNORECASE)
_VERSION = re.compile(r"(?:^|&)v=", re.IGNORECASE)
_STRUCTURE = re.compile(r"%(?:25|26|3D)", re.IGNORECASE)
_ESCAPE = re.compile(r"%[0-9A-F]{2}", re.IGNORECASE)
_ESCAPED_ESCAPE = re.compile(r"%25([0-9A-F])([0-9A-F])", re.IGNORECASE)
# How many rounds of encoding are undone.
_MOST_LAYERS = 3


def without_entities(link: str) -> str:
    """Replace `&amp;` and its variants with `&`.

    `html.unescape` would not do, since it makes „¶de“ of „&parade“.
    """
    return _ENTITY.sub("&", link)


def mended(query: str) -> str:
    """Return the query with its & and = as they were sent. An undamaged one stays as it is."""
    query = query.removeprefix("?")
    for _ in range(_MOST_LAYERS):
        query = without_entities(_AMPERSAND.sub("&", query))
        has_version = bool(_VERSION.search(query))
        query = "&".join(_with_structure_decoded(part, has_version) for part in query.split("&"))
    return query


def _with_structure_decoded(part: str, has_version: bool) -> str:
    """Decode %, & and = once, if this part of a query holds parameters that were encoded whole."""
    # A tracking parameter may hold a whole address, whose ? gives it away.
    rest_of_link = not has_version and _ENCODED_VERSION.search(part) and "%3F" not in part.upper()
    if _ENCODED_NAME.match(part) or rest_of_link:
        return _STRUCTURE.sub(lambda escape: unquote(escape[0]), part)
    return part


def is_encoded_twice(query: str) -> bool:
    """Tell whether the query holds an escape that was itself escaped, such as `%2520`."""
    return bool(_ESCAPED_ESCAPE.search(query))


def protect_percent_signs(query: str) -> str:
    """Respell an encoded query so that a name such as „A%20B“ does not look encoded twice."""
    return _ESCAPED_ESCAPE.sub(lambda found: f"%25%{ord(found[1]):X}{found[2]}", query)


def looks_encoded(text: str) -> bool:
    return bool(_ESCAPE.search(text))


def decoded_again(field: AnyField, text: str) -> str:
    """Decode a value such as `1W6%2B2` further, but only if that is what makes it readable.

    Any other text stays as it is, since a name may hold a real %.
    """
    candidate = text
    for _ in range(_MOST_LAYERS):
        try:
            field.read(candidate)
        except InputError:
            candidate = unquote(candidate)
        else:
            return candidate
    return text
