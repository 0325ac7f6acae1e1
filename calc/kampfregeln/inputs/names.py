"""Reads the names that players give their fighters and their equipment, and their own texts."""

import re
import unicodedata

from .errors import UnreadableError
from .kinds import Kind

LONGEST_NAME = 60
# Characters that Unicode counts as letters or symbols although they show nothing.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


class Name(Kind[str]):
    """Any text on one line."""

    def __init__(self, longest: int) -> None:
        self.longest = longest

    @property
    def allowed(self) -> str:
        return f"ein Text mit bis zu {self.longest} Zeichen"

    def read(self, text: str) -> str:
        """Return the name without control characters or extra spaces, or "" if nothing shows."""
        if re.search("[\ud800-\udfff]", text):
            raise UnreadableError("Ein Zeichen darin ist beschädigt.")
        # Control characters would reach a terminal, and direction marks could reverse a chat line.
        name = " ".join(re.sub("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", " ", text).split())
        name = unicodedata.normalize("NFC", name)
        if len(name) > self.longest:
            raise UnreadableError(f"Ein Name hat höchstens {self.longest} Zeichen.")
        return name if any(map(_is_visible, name)) else ""


class Lines(Name):
    """A text that keeps its line breaks, but no empty lines."""

    def read(self, text: str) -> str:
        return "\n".join(filter(None, map(super().read, text.splitlines())))


def _is_visible(char: str) -> bool:
    return unicodedata.category(char) not in ("Cf", "Mn", "Zs") and char not in _BLANK_LETTERS


NAME = Name(LONGEST_NAME)
