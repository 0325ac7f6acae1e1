"""Anchors for German headings."""

from markdown.extensions import toc

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def slugify(heading: str, separator: str) -> str:
    """Return a heading's anchor. „Größe“ becomes `groesse`, not Python-Markdown's `groe`."""
    return toc.slugify(heading.lower().translate(_SPELLED_OUT), separator)
