"""The fields that a combatant and his editor have in both systems."""

from typing import NamedTuple

from ..inputs.fields import Field
from ..inputs.kinds import PERCENT, YES_NO, Whole
from ..rules.table import MAX_FIGHTERS, Participant

HIGHEST_ID = 999_999

HAS_ACTED = Field("war-dran", "War schon dran", YES_NO, False)
FOE = Field("gegner", "Letzter Gegner", Whole(0, HIGHEST_ID), 0)
FLED = Field("geflohen", "Geflohen", YES_NO, False)
NUMBER = Field("nummer", "Nummer", Whole(0, HIGHEST_ID), 0)
NOTE_MODIFIER = Field("notiz-mod", "Modifikator der Notiz", Whole(-300, 300, PERCENT), 0)
NOTE_ROUNDS = Field("notiz-runden", "Runden der Notiz", Whole(0, 99, "runden?"), 0)
# The fields that a combatant has in any system, and that a saved fighter lacks.
IN_A_FIGHT = (FLED, HAS_ACTED, FOE, NUMBER, NOTE_MODIFIER, NOTE_ROUNDS)

# Only the editor for a new combatant and the line-up screen ask for these.
ALSO_SAVE = Field("merken", "Auch unter „Meine Kämpfer“ speichern", YES_NO, False)
COUNT = Field("anzahl", "Anzahl", Whole(1, MAX_FIGHTERS), 1)


class Effect(NamedTuple):
    """A combatant after damage or healing, with a `gist` for its button and a log `line`."""

    combatant: Participant
    gist: str
    line: str
