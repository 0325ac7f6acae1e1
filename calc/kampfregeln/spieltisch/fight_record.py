"""Writes a fight as JSON and reads it back: its state, and each step's log line and way back.

The way back is a patch that turns the state after a step into the state before it. No step is ever
replayed, so a fight opens as it was left even after a rule has been corrected. docs/dev/storage.md
describes the format.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..german import quoted
from ..inputs.reader import read
from ..rules.table import MAX_FIGHTERS, Fight, Options, Origin, Participant
from ..storage.errors import DocumentError
from ..storage.fights import FightRecord
from ..storage.schemas.base import NAME
from ..storage.steps import Json, apply_patch, read_step, write_step
from ..storage.values import is_valid
from ..systems import SYSTEMS
from .combatants import combatant_of, params_of
from .fields import HIGHEST_ID
from .systems import SCHEMAS

# The stored name of each option, with the attribute of `Options` that it stands for.
OPTIONS = {
    "in-wuerfeln": "rolled_initiative",
    "zurueckdraengen": "driven_back",
    "ausweichbonus": "dodge_bonus",
    "relative-waffen": "relative_weapons",
}
_STATE_KEYS = {"system", "runde", "dran", "beendet", "regeln", "reihenfolge", "kaempfer"}
_ORIGIN_KEYS = _SAVED, _CHANGES, _MEMBER, _GUEST = "vorlage", "abweichend", "mitglied", "gast"
_LAST_ROUND = 999_999
EMPTY_RECORD = FightRecord((), {})


def with_step(record: FightRecord, system: str, fight: Fight[Any], line: str) -> FightRecord:
    """Return the record with one more step, which leads to `fight` and is told by `line`."""
    state = _state_of(system, fight)
    step = write_step(line, record.state, state)
    return replace(record, steps=(*record.steps, step), state=state)


def with_state(record: FightRecord, fight: Fight[Any]) -> FightRecord:
    """Return the record with another state, to which no step has led and which no undo reverts."""
    return (
        replace(record, state=_state_of(record.state["system"], fight)) if record.state else record
    )


def without_last_step(record: FightRecord) -> FightRecord:
    """Return the record without its last step. Before the first one it has no state.

    Raises `DocumentError` if the state before that step is not valid.
    """
    state = apply_patch(record.state, read_step(record.steps[-1])[1])
    earlier = replace(record, steps=record.steps[:-1], state=state)
    fight_of(earlier)
    return earlier


def log_lines(steps: Iterable[str]) -> list[str]:
    return [read_step(step)[0] for step in steps]


def fight_of(record: FightRecord) -> Fight[Any]:
    """Return the fight in the record's state. Raises `DocumentError` if that is not valid."""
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
    """Raise `DocumentError`, a `ValueError`, unless every step can be undone to a valid state."""
    fight_of(record)
    state = record.state
    for left in reversed(range(len(record.steps))):
        patch = read_step(record.steps[left])[1]
        before, state = state, apply_patch(state, patch)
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
    """Return a fight's state as JSON. It holds no null, which means "absent" in a patch."""
    optional = {
        "dran": fight.acting,
        "beendet": fight.ended,
        "regeln": [name for name, option in OPTIONS.items() if getattr(fight.options, option)],
    }
    return {
        "system": system,
        "runde": fight.round,
        **{key: value for key, value in optional.items() if value},
        "reihenfolge": [combatant.id for combatant in fight.fighters],
        "kaempfer": {str(combatant.id): _entry_of(combatant) for combatant in fight.fighters},
    }


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _entry_of(combatant: Participant) -> Json:
    """Return what is stored of one combatant: his parameters and his origin."""
    id_, changes, member, guest = combatant.origin
    origin = {_SAVED: id_, _CHANGES: dict(changes), _MEMBER: "ja" * member, _GUEST: "ja" * guest}
    return {**params_of(combatant), **{k: v for k, v in origin.items() if v}}


def _check_frame(state: Json) -> None:
    """Raise `DocumentError` if anything in the state but the combatants' entries is invalid."""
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
    valid_ids = all(_is_whole(id_, 1, HIGHEST_ID) for id_ in order)
    if not valid_ids or len(order) != len(entries) or set(map(str, order)) != entries.keys():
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
    """Raise `DocumentError` if a combatant's entry in this state is invalid.

    `later` is his entry one step later, which is known to be valid. Most steps change a count or
    two, and reading just those is far quicker.
    """
    entry = state["kaempfer"][id_]
    if later and isinstance(entry, dict) and entry.get(NAME.name) == later[NAME.name]:
        _origin_of(entry)
        changed = (
            p for p in entry.items() if later.get(p[0], p) != p[1] and p[0] not in _ORIGIN_KEYS
        )
        if all(isinstance(t, str) and _is_valid_param(state["system"], n, t) for n, t in changed):
            return
    _combatant(state, id_)


@lru_cache(maxsize=1024)
def _is_valid_param(system: str, name: str, text: str) -> bool:
    """Tell whether this is a combatant's parameter with a text that it accepts."""
    schema = SCHEMAS[system]
    return name in schema.by_name and not read(schema, {name: text}).errors


def _combatant(state: Json, id_: str) -> Any:
    """Read the combatant with this id from a state, or raise `DocumentError`."""
    entry = state["kaempfer"][id_]
    if not isinstance(entry, dict):
        raise DocumentError("Der Aufbau eines Kämpfers ist unbekannt.")
    params = tuple(item for item in entry.items() if item[0] not in _ORIGIN_KEYS)
    if not _is_texts([text for _, text in params]):
        raise DocumentError("Ein Wert eines Kämpfers ist kein Text.")
    return _read_combatant(state["system"], int(id_), params, _origin_of(entry))


def _origin_of(entry: Json) -> Origin:
    """Read the origin from a combatant's entry, or raise `DocumentError`."""
    id_, changes = entry.get(_SAVED, ""), entry.get(_CHANGES, {})
    if not (
        isinstance(changes, dict) and _is_texts([id_, *changes.values()]) and is_valid(changes)
    ):
        raise DocumentError("Woher ein Kämpfer seine Werte hat, ist unlesbar.")
    return Origin(id_, tuple(sorted(changes.items())), _MEMBER in entry, _GUEST in entry)


@lru_cache(maxsize=4 * MAX_FIGHTERS)
def _read_combatant(
    system: str, id_: int, params: tuple[tuple[str, str], ...], origin: Origin
) -> Any:
    """Build a combatant from his stored parameters, or raise `DocumentError`.

    A combination that a later rule forbids is mended by the schema's locks, not refused.
    """
    schema, texts = SCHEMAS[system], dict(params)
    if unknown := texts.keys() - schema.by_name.keys():
        raise DocumentError(f"Der Wert {quoted(min(unknown))} ist unbekannt.")
    parsed = read(schema, texts)
    for error in parsed.errors.values():
        raise DocumentError(str(error))
    if not parsed.inputs[NAME]:
        raise DocumentError("Ein Name fehlt.")
    return combatant_of(system, parsed.inputs, id_, origin)
