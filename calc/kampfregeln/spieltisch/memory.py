"""What the Spieltisch remembers besides the fight."""

from typing import NamedTuple

from ..ui.memory import PRIVATE, Memory, kept_flag, kept_json, kept_text


class Draft(NamedTuple):
    """What was entered during one turn."""

    turn: str
    texts: dict[str, str]


class TableMemory(Memory):
    # Counts for as long as nobody is lined up.
    system = kept_text(PRIVATE + "system")
    # What takes the place of the round: the line-up, the whole log, and so on.
    screen = kept_text(PRIVATE + "ansicht")
    # The turn that the entries belong to, and those of the turn before, for undoing it.
    turn = kept_text(PRIVATE + "zug")
    last_draft = kept_json(PRIVATE + "letzter-zug", Draft._make)
    # The moment after a step, and whether that was good or bad for the heroes.
    mood = kept_text(PRIVATE + "stimmung")
    # By the moment after a step, the text of the `Undo` for what it did to the party beyond the
    # fight: resting those who sit it out, or saving a new hero.
    party_undos = kept_json(PRIVATE + "gruppe-rueckgaengig", dict[str, str])
    # The query of a link that brings a line-up, until it is taken or declined.
    offer = kept_text(PRIVATE + "angebot")
    # One side is gone, and the game master goes on all the same.
    plays_on = kept_flag(PRIVATE + "weiterspielen")
