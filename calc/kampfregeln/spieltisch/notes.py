"""The game master's note on a combatant, which may carry a modifier and last a number of rounds."""

import re
from collections.abc import Mapping
from typing import Any

from ..german import counted, listed, quoted, signed
from ..inputs.fields import Field
from ..rules.table import Fight, Participant
from ..storage.schemas.base import NOTE
from ..ui.controls import FormPart, NameText, Stepper
from ..ui.layout import ControlGroup
from .fields import NOTE_MODIFIER, NOTE_ROUNDS

_LAST_ROUND = "bis Rundenende"
# A space does not set a modifier off from dice: in „Gift 1W6 +2“ it belongs to them.
_SPACE_NOT_AFTER_DICE = r"(?<![wd]\d)(?<![wd]\d\d)(?<!\s)\s+"
# A modifier has to be set off from the text, so that „Ork-2“ stays a name.
_MODIFIER = rf"(?:^|\s*[,;]\s*|{_SPACE_NOT_AFTER_DICE})([+\-−–]\s?\d+\s?%?)"
_ROUNDS = rf"(?:^|[\s,;]+)(?:(?:noch\s|für\s)?(\d+)\s?runden?|{_LAST_ROUND})"
# What the end of a typed note looks like if it is meant for one of these fields.
_ENDINGS = {
    field: re.compile(rf"{pattern}[\s.]*$", re.IGNORECASE)
    for field, pattern in ((NOTE_MODIFIER, _MODIFIER), (NOTE_ROUNDS, _ROUNDS))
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
    # The two may come in either order, so a modifier may reach the end only after the rounds left.
    has_modifier = _move_ending(texts, NOTE_MODIFIER)
    _move_ending(texts, NOTE_ROUNDS)
    if not has_modifier:
        _move_ending(texts, NOTE_MODIFIER)


def _move_ending(texts: dict[str, str], field: Field[int]) -> bool:
    """Move the note's ending into the field if it is meant for it, and tell whether it was."""
    note = texts.get(NOTE.name, "")
    found = _ENDINGS[field].search(note)
    if found:
        # „bis Rundenende“ has no number, and means this one round.
        texts[NOTE.name], texts[field.name] = note[: found.start()], found[1] or "1"
    return bool(found)


def endings(before: Fight[Any], after: Fight[Any]) -> str:
    """Return the log's sentence about the notes that have run out, or "" if none has."""
    ended = [
        f"{quoted(each.note) if each.note else 'die Notiz'} bei {each.name}"
        for each in before.fighters
        if text(each) and not text(after[each.id])
    ]
    return f"Vorbei: {listed(ended)}." if ended else ""
