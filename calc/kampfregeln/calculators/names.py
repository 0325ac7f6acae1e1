"""What players call their fighters and their equipment."""

import re

from .errors import UnreadableError
from .kinds import Kind

LONGEST_NAME = 60


class Name(Kind[str]):
    """Any text on one line."""

    def __init__(self, longest: int) -> None:
        self.longest = longest

    @property
    def allowed(self) -> str:
        return f"ein Text mit bis zu {self.longest} Zeichen"

    def read(self, text: str) -> str:
        if re.search("[\ud800-\udfff]", text):
            raise UnreadableError("Ein Zeichen darin ist beschädigt.")
        # Control characters would reach a terminal, and direction marks would turn a chat line.
        return " ".join(re.sub("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", " ", text).split())


NAME = Name(LONGEST_NAME)
