"""„Unsere Runde“: a document with readings, packed into one parameter of a link."""

import binascii
import zlib
from collections.abc import Mapping

from . import codec
from .codec import Salvage
from .document import Document
from .errors import DocumentError

PARAMETER = "runde"
# Servers refuse an address beyond 8 kB.
LONGEST = 7500
_IN_LINK, _AS_BASE64 = bytes.maketrans(b"+/", b"-."), bytes.maketrans(b"-.", b"+/")
_DAMAGED = "Der Link ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal schicken."


def packed(document: Document, readings: Mapping[str, str]) -> str:
    """Without the underscore of base64url, a pair of which chats turn into italics."""
    deflated = zlib.compress(codec.write(document, readings).encode(), 9)
    return binascii.b2a_base64(deflated, newline=False).translate(_IN_LINK, b"=").decode()


def unpacked(text: str) -> Salvage:
    """Raises `DocumentError`. zlib's checksum tells any damage."""
    inflater = zlib.decompressobj()
    try:
        deflated = binascii.a2b_base64(text.encode().translate(_AS_BASE64) + b"==")
        content = inflater.decompress(deflated, codec.MOST_BYTES)
    except (ValueError, zlib.error):
        raise DocumentError(_DAMAGED) from None
    if not inflater.eof:
        raise DocumentError(_DAMAGED)
    salvage = codec.read(content)
    document = Document(salvage.document.fighters, salvage.document.equipment)
    return Salvage(document, salvage.losses, salvage.readings)
