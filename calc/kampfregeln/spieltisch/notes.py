"""The game master's note on a combatant, which may carry a modifier and last a number of rounds."""

import re
from collections.abc import Mapping
from typing import Any

from ..german import counted, listed, quoted, signed
from ..rules.table import Fight, Participant
from ..storage.schemas.base import NOTE
from ..ui.controls import FormPart, NameText, Stepper
from ..ui.layout import ControlGroup
from .fields import NOTE_MODIFIER, NOTE_ROUNDS

_LAST_ROUND = "bis Rundenende"
# What the end of a typed note looks like if it is meant for one of these fields. A modifier follows
# a space or a comma, so that „Ork-2“ stays a name, and one right after dice belongs to them.
_ENDINGS = {
    NOTE_MODIFIER: r"(?:^|\s*[,;]\s*|(?<![wd]\d)(?<![wd]\d\d)(?<!\s)\s+)([+\-−–]\s?\d+\s?%?)",
    NOTE_ROUNDS: rf"(?:^|[\s,;]+)(?:(?:noch\s|für\s)?(\d+)\s?runden?|{_LAST_ROUND})",
}


def text(combatant: Participant) -> str:
    """Return the whole note, such as "liegt, −3, noch 2 Runden"."""
    modifier, rounds = combatant.note_modifier, combatant.note_rounds
    duration = _LAST_ROUND if rounds == 1 else f"noch {counted(rounds, 'Runde', 'Runden')}"
    parts = combatant.note, signed(modifier) * bool(modifier), duration * bool(rounds)
    return ", ".join(filter(None, parts))


def controls(hint: str) -> FormPart:
    """Return the editor's controls for the note. `hint` says what its modifier counts for."""
    return ControlGroup(
        "Notiz",
        NameText(NOTE, label="Text"),
        Stepper(NOTE_MODIFIER, label=f"Modifikator {hint}"),
        Stepper(NOTE_ROUNDS, label="Runden, diese mitgezählt (0: ohne Ende)", wide=True),
    )


def take_typed(texts: dict[str, str], before: Mapping[str, str]) -> None:
    """Take in the editor's note, if its text is another than `before`.

    A modifier and a number of rounds at its end move into their fields. Those of the old note end
    with it if it is deleted.
    """
    typed = texts.get(NOTE.name, "")
    if typed == before.get(NOTE.name, ""):
        return
    for each in _ENDINGS:
        if not typed.strip() and texts.get(each.name) == before.get(each.name):
            texts.pop(each.name, None)
    # The two may come in either order, so the first gets another turn.
    open_ = dict(_ENDINGS)
    for field in (*_ENDINGS, NOTE_MODIFIER):
        note = texts.get(NOTE.name, "")
        if field in open_ and (found := re.search(rf"(?i){open_[field]}[\s.]*$", note)):
            texts[NOTE.name], texts[field.name] = note[: found.start()], found[1] or "1"
            del open_[field]


def endings(before: Fight[Any], after: Fight[Any]) -> str:
    """Return the log's sentence about the notes that have run out, or "" if none has."""
    ended = [
        f"{quoted(each.note) if each.note else 'die Notiz'} bei {each.name}"
        for each in before.fighters
        if text(each) and not text(after[each.id])
    ]
    return f"Vorbei: {listed(ended)}." if ended else ""
