"""What players call their fighters and their equipment."""

import unicodedata

from .errors import UnreadableError
from .kinds import Kind

LONGEST_NAME = 60


class Name(Kind[str]):
    """Any text on one line. It is kept as it is, apart from its spaces."""

    longest = LONGEST_NAME
    allowed = f"ein Text mit bis zu {LONGEST_NAME} Zeichen"

    def read(self, text: str) -> str:
        name = " ".join(text.split())
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
            raise UnreadableError("Darin steckt ein Steuerzeichen.")
        return name


NAME = Name()
