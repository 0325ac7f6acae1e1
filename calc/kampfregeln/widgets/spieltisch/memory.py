"""What the Spieltisch remembers for as long as its tab lives."""

from typing import NamedTuple

from ..kit.memory import PRIVATE, Memory, drop_prefixed, kept_json, kept_text

_DISTANCES = PRIVATE + "entfernung."


class Edited(NamedTuple):
    """`id` is 0 for a new fighter. `before` are his values when the editor was opened."""

    id: int
    system: str
    before: dict[str, str]


class Draft(NamedTuple):
    """What was entered during one turn."""

    turn: str
    texts: dict[str, str]


class TableMemory(Memory):
    # Counts for as long as nobody is lined up.
    system = kept_text(PRIVATE + "system")
    # What takes the place of the round: the line-up, the whole log, and so on.
    screen = kept_text(PRIVATE + "ansicht")
    edited = kept_json(PRIVATE + "bearbeitet", Edited._make)
    # The turn that the entries belong to, and those of the turn before, for undoing it.
    turn = kept_text(PRIVATE + "zug")
    last_draft = kept_json(PRIVATE + "letzter-zug", Draft._make)

    def distance(self, fighter: str, weapon: int) -> str:
        """At which he last used this weapon."""
        return self.texts.get(f"{_DISTANCES}{fighter}.{weapon}", "")

    def note_distance(self, fighter: str, weapon: int, text: str) -> None:
        self.texts[f"{_DISTANCES}{fighter}.{weapon}"] = text

    def forget_distances(self) -> None:
        drop_prefixed(self.texts, _DISTANCES)
