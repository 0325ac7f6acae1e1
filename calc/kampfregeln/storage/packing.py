"""Packs a document into one parameter of a link, and unpacks it again."""

import binascii
import zlib
from dataclasses import replace

from ..inputs.query import VERSION
from ..ui.places import FIGHTERS_PAGE
from .document import Document
from .errors import DocumentError
from .reading import ParseResult, read_text
from .writing import MOST_BYTES, portable_text

GROUP_PARAMETER, ENTRY_PARAMETER = "runde", "eintrag"
_IN_LINK, _AS_BASE64 = bytes.maketrans(b"+/", b"-."), bytes.maketrans(b"-.", b"+/")
_DAMAGED = "Der Link ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal schicken."


def link_with(parameter: str, document: Document) -> str:
    """Return a link with the document in its fragment, which a browser sends to no host."""
    return f"{FIGHTERS_PAGE}#{parameter}={pack_document(document)}&v={VERSION}"


def pack_document(document: Document) -> str:
    """Return the document compressed by zlib, in base64 with `-` and `.` for `+` and `/`.

    That avoids the underscore of base64url, a pair of which chats turn into italics.
    """
    deflated = zlib.compress(portable_text(document).encode(), 9)
    return binascii.b2a_base64(deflated, newline=False).translate(_IN_LINK, b"=").decode()


def unpack_document(text: str) -> ParseResult:
    """Read the fighters, items, house texts and readings from what `pack_document` has returned.

    Raises `DocumentError` if the text is damaged, which zlib's checksum tells.
    """
    inflater = zlib.decompressobj()
    try:
        deflated = binascii.a2b_base64(text.encode().translate(_AS_BASE64) + b"==")
        content = inflater.decompress(deflated, MOST_BYTES)
    except (ValueError, zlib.error):
        raise DocumentError(_DAMAGED) from None
    if not inflater.eof:
        raise DocumentError(_DAMAGED)
    result = read_text(content)
    whole = result.document
    sent = Document.of((*whole.fighters, *whole.items, *whole.house_texts))
    return replace(result, document=replace(sent, readings=whole.readings))
