"""Undoes what phone keyboards and pasting do to text."""

import re
import unicodedata

_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2796"), "-")
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_DOTLESS = str.maketrans("äöü", "aou")
_SEPARATORS = re.compile(r"[\s_().,-]")


def tidy(text: str) -> str:
    """Return the text in lower case, with plain digits, dashes and spaces and nothing invisible."""
    if not text.isascii():
        # NFKC would turn 1² into 12, so such numerals stay as they are and get refused.
        text = "".join(
            char if unicodedata.category(char) == "No" else unicodedata.normalize("NFKC", char)
            for char in unicodedata.normalize("NFC", text)
            if unicodedata.category(char) != "Cf"
        ).translate(_DASHES)
    return " ".join(text.casefold().split())


def word(tidied: str) -> str:
    """Reduce a tidied name to the form in which names are compared: no separators, and ä as ae.

    Text with a digit stays as it is, since a hyphen in it may be a sign.
    """
    if any(char.isdigit() for char in tidied):
        return tidied
    return _SEPARATORS.sub("", tidied).translate(_SPELLED_OUT)


def spellings(name: str) -> set[str]:
    """Return each `word` that stands for a name: one with ä as ae, and one with ä as a."""
    tidied = tidy(name)
    return {word(tidied), word(tidied.translate(_DOTLESS))}
