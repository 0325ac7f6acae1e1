"""The running fight as JSON: its state, and for each step a log line and the way back.

No step is ever replayed, so a fight opens as it was left even after a rule has been corrected.
docs/dev/storage.md describes the format.
"""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ...calculators.german import quoted
from ...calculators.inputs.names import LONGEST_NAME
from ...calculators.inputs.reader import read
from ...calculators.systems import SYSTEMS
from ...rules.table import MAX_FIGHTERS, Fight, Options, Participant
from ..errors import DocumentError
from ..fights import FightRecord, compact
from ..schema import NAME
from .combatants import HIGHEST_ID, combatant_schema

Json = dict[str, Any]

OPTIONS = {
    "in-wuerfeln": "rolled_initiative",
    "zurueckdraengen": "driven_back",
    "ausweichbonus": "dodge_bonus",
    "relative-waffen": "relative_weapons",
}
_STATE_KEYS = {"system", "runde", "dran", "beendet", "regeln", "reihenfolge", "kaempfer"}
_LOST = "verloren"
_LAST_ROUND = 999_999
NOTHING = FightRecord((), {})


def extended(record: FightRecord, system: str, fight: Fight[Any], line: str) -> FightRecord:
    """With one more step, which leads to `fight` and is told by `line`."""
    state = _state_of(system, fight)
    step = compact({"text": line, "zurueck": _difference(state, record.state)})
    return FightRecord((*record.steps, step), state)


def undone(record: FightRecord) -> FightRecord:
    """Without its last step. Before the first one there is `NOTHING`."""
    state = _patched(record.state, _step(record.steps[-1])["zurueck"])
    earlier = FightRecord(record.steps[:-1], state)
    fight_of(earlier)
    return earlier


def lines(steps: Iterable[str]) -> list[str]:
    return [_step(step)["text"] for step in steps]


def fight_of(record: FightRecord) -> Fight[Any]:
    """Raises `DocumentError` if the state is not sound."""
    state = record.state
    if not state and not record.steps:
        return Fight()
    _check_frame(state)
    return Fight(
        tuple(_combatant(state, str(id_)) for id_ in state["reihenfolge"]),
        state["runde"],
        state.get("dran"),
        Options(**{OPTIONS[name]: True for name in state.get("regeln", ())}),
        state.get("beendet", False),
    )


def check(record: FightRecord) -> None:
    """Raises `DocumentError`, a `ValueError`, unless every step can be undone to a sound state."""
    fight_of(record)
    state = record.state
    for left in reversed(range(len(record.steps))):
        patch = _step(record.steps[left])["zurueck"]
        before, state = state, _patched(state, patch)
        if state or left:
            if patch.keys() - {"kaempfer"} or _changes_who_is_there(before, state):
                _check_frame(state)
            known = before["kaempfer"] if state["system"] == before["system"] else {}
            for id_ in patch.get("kaempfer", ()) if known else state["kaempfer"]:
                if id_ in state["kaempfer"]:
                    _check_combatant(state, id_, known.get(id_))


def _changes_who_is_there(before: Json, state: Json) -> bool:
    entries = state.get("kaempfer")
    return not isinstance(entries, dict) or entries.keys() != before["kaempfer"].keys()


def _state_of(system: str, fight: Fight[Any]) -> Json:
    """It holds no null, which a difference needs to mean "absent"."""
    optional = {
        "dran": fight.floor,
        "beendet": fight.ended,
        "regeln": [name for name, option in OPTIONS.items() if getattr(fight.options, option)],
    }
    return {
        "system": system,
        "runde": fight.round,
        **{key: value for key, value in optional.items() if value},
        "reihenfolge": [fighter.id for fighter in fight.fighters],
        "kaempfer": {str(fighter.id): _entry_of(system, fighter) for fighter in fight.fighters},
    }


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _entry_of(system: str, fighter: Participant) -> Json:
    schema = combatant_schema(system)
    lost = list(schema.lost(fighter))
    return {**schema.params(fighter), **({_LOST: lost} if lost else {})}


def _check_frame(state: Json) -> None:
    """All but the fighters themselves."""
    system, order, entries = state.get("system"), state.get("reihenfolge"), state.get("kaempfer")
    options = state.get("regeln", [])
    if unknown := state.keys() - _STATE_KEYS:
        raise DocumentError(f"Der Eintrag {quoted(min(unknown))} ist unbekannt.")
    if not isinstance(system, str) or system not in SYSTEMS:
        raise DocumentError("Das Spielsystem ist unbekannt.")
    if not _is_whole(state.get("runde"), 0, _LAST_ROUND):
        raise DocumentError("Die Nummer der Runde ist ungültig.")
    if not isinstance(order, list) or not isinstance(entries, dict):
        raise DocumentError("Die Kämpfer oder ihre Reihenfolge fehlen.")
    if len(order) > MAX_FIGHTERS:
        raise DocumentError(f"Er hat mehr als {MAX_FIGHTERS} Kämpfer.")
    sound_ids = all(_is_whole(id_, 1, HIGHEST_ID) for id_ in order)
    if not sound_ids or len(order) != len(entries) or set(map(str, order)) != entries.keys():
        raise DocumentError("Die Reihenfolge passt nicht zu den Kämpfern.")
    if "dran" in state and not (type(state["dran"]) is int and state["dran"] in order):
        raise DocumentError("Wer dran ist, fehlt unter den Kämpfern.")
    if not _is_texts(options) or not OPTIONS.keys() >= set(options):
        raise DocumentError("Eine der gewählten Regeln ist unbekannt.")
    if not isinstance(state.get("beendet", False), bool):
        raise DocumentError("Ob er beendet ist, lässt sich nicht lesen.")


def _is_whole(value: object, lowest: int, highest: int) -> bool:
    return type(value) is int and lowest <= value <= highest


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(text, str) for text in value)


def _check_combatant(state: Json, id_: str, later: Json | None) -> None:
    """`later` is sound. Most steps change a count or two, and reading just those is far quicker."""
    entry = state["kaempfer"][id_]
    if later and isinstance(entry, dict) and entry.get(NAME.name) == later[NAME.name]:
        changed = (pair for pair in entry.items() if later.get(pair[0], pair) != pair[1])
        if all(isinstance(t, str) and _is_sound(state["system"], n, t) for n, t in changed):
            return
    _combatant(state, id_)


@lru_cache(maxsize=1024)
def _is_sound(system: str, name: str, text: str) -> bool:
    schema = combatant_schema(system)
    return name in schema.by_name and not read(schema, {name: text}).errors


def _combatant(state: Json, id_: str) -> Any:
    entry = state["kaempfer"][id_]
    if not isinstance(entry, dict):
        raise DocumentError("Der Aufbau eines Kämpfers ist unbekannt.")
    params, lost = [item for item in entry.items() if item[0] != _LOST], entry.get(_LOST, [])
    if not _is_texts(lost) or not _is_texts([text for _, text in params]):
        raise DocumentError("Ein Wert eines Kämpfers ist kein Text.")
    return _read_combatant(state["system"], int(id_), tuple(params), tuple(lost))


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _read_combatant(
    system: str, id_: int, params: tuple[tuple[str, str], ...], lost: tuple[str, ...]
) -> Any:
    """A combination that a later rule forbids is mended by the schema's locks, not refused."""
    schema, texts = combatant_schema(system), dict(params)
    if unknown := texts.keys() - schema.by_name.keys():
        raise DocumentError(f"Der Wert {quoted(min(unknown))} ist unbekannt.")
    parsed = read(schema, texts)
    for error in parsed.errors.values():
        raise DocumentError(str(error))
    if not parsed.inputs[NAME] or not all(0 < len(name) <= LONGEST_NAME for name in lost):
        raise DocumentError("Ein Name fehlt oder ist zu lang.")
    return schema.combatant(parsed.inputs, id_, lost)


def _step(text: str) -> Json:
    try:
        step = json.loads(text)
    except (ValueError, RecursionError):
        step = None
    if (
        isinstance(step, dict)
        and step.keys() == {"text", "zurueck"}
        and isinstance(step["text"], str)
        and isinstance(step["zurueck"], dict)
    ):
        return step
    raise DocumentError("Ein Schritt im Protokoll ist beschädigt.")


def _difference(source: Json, target: Json) -> Json:
    """The JSON Merge Patch (RFC 7396) that turns `source` into `target`."""
    patch: Json = dict.fromkeys(key for key in source if key not in target)
    for key, value in target.items():
        old = source.get(key)
        if value != old:
            nested = isinstance(value, dict) and isinstance(old, dict)
            patch[key] = _difference(source[key], value) if nested else value
    return patch


def _patched(source: object, patch: Json, depth: int = 3) -> Json:
    """What the patch leaves alone is shared with `source`. A state is three levels deep."""
    result = dict(source) if isinstance(source, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict) and depth > 1:
            result[key] = _patched(result.get(key), value, depth - 1)
        else:
            result[key] = value
    return result
