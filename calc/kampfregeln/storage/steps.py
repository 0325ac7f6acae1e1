"""A step of a fight: its line in the log, and the JSON Merge Patch (RFC 7396) that undoes it."""

import json
from typing import Any

from .errors import DocumentError
from .fights import compact

Json = dict[str, Any]

# A state, its fighters, one of them, and what differs from his saved values.
_DEPTH = 4


def write_step(line: str, before: Json, after: Json) -> str:
    return compact({"text": line, "zurueck": _difference(after, before)})


def read_step(text: str) -> tuple[str, Json]:
    """Return the line and the patch. Raises `DocumentError`."""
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


def patched(source: object, patch: Json, depth: int = _DEPTH) -> Json:
    """Apply the patch. What it leaves alone is shared with `source`."""
    result = dict(source) if isinstance(source, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict) and depth > 1:
            result[key] = patched(result.get(key), value, depth - 1)
        else:
            result[key] = value
    return result


def _difference(source: Json, target: Json) -> Json:
    patch: Json = dict.fromkeys(key for key in source if key not in target)
    for key, value in target.items():
        old = source.get(key)
        if value is not old and value != old:
            nested = isinstance(value, dict) and isinstance(old, dict)
            patch[key] = _difference(source[key], value) if nested else value
    return patch
