"""Writes and reads the steps of a stored fight.

A step is its line in the log and the JSON Merge Patch (RFC 7396) that undoes it. No rule is ever
replayed, so correcting a rule cannot change or break a stored fight.
"""

import json
from typing import Any

from .errors import DocumentError
from .fights import compact_json

Json = dict[str, Any]

# How deep objects nest: a state, its combatants, one of them, and his changes to his saved values.
_DEPTH = 4


def write_step(line: str, before: Json, after: Json) -> str:
    """Return the JSON of a step, whose patch leads from the state `after` back to `before`."""
    return compact_json({"text": line, "zurueck": _patch_between(after, before)})


def read_step(text: str) -> tuple[str, Json]:
    """Return a step's line and patch. Raises `DocumentError` if the step is damaged."""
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
        return step["text"], step["zurueck"]
    raise DocumentError("Ein Schritt im Protokoll ist beschädigt.")


def apply_patch(source: object, patch: Json, depth: int = _DEPTH) -> Json:
    """Return `source` with the patch applied. What the patch leaves alone is not copied."""
    result = dict(source) if isinstance(source, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict) and depth > 1:
            result[key] = apply_patch(result.get(key), value, depth - 1)
        else:
            result[key] = value
    return result


def _patch_between(source: Json, target: Json) -> Json:
    """Return the patch that turns `source` into `target`."""
    patch: Json = dict.fromkeys(key for key in source if key not in target)
    for key, value in target.items():
        old = source.get(key)
        if value is not old and value != old:
            nested = isinstance(value, dict) and isinstance(old, dict)
            patch[key] = _patch_between(source[key], value) if nested else value
    return patch
