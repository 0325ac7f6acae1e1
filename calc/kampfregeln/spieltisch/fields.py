"""What a combatant has in the fights of both systems."""

from typing import NamedTuple

from ..inputs.fields import Field
from ..inputs.kinds import YES_NO, Whole
from ..rules.table import MAX_FIGHTERS, Participant

HIGHEST_ID = 999_999

DONE = Field("war-dran", "War schon dran", YES_NO, False)
FOE = Field("gegner", "Letzter Gegner", Whole(0, HIGHEST_ID), 0)
FLED = Field("geflohen", "Geflohen", YES_NO, False)
NUMBER = Field("nummer", "Nummer", Whole(0, HIGHEST_ID), 0)
# What a fighter has in any system's fight, and not while he is saved.
IN_A_FIGHT = (FLED, DONE, FOE, NUMBER)

KEEP = Field("merken", "Auch unter „Meine Kämpfer“ speichern", YES_NO, False)
COUNT = Field("anzahl", "Anzahl", Whole(1, MAX_FIGHTERS), 1)


class Effect(NamedTuple):
    """What damage or healing makes of a fighter: `gist` for its button, `line` for the log."""

    fighter: Participant
    gist: str
    line: str
