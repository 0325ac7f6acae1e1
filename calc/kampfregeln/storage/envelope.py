"""Parses a text into a document's JSON object, and checks its format and version.

A person may have typed the text, so the spelling of keys is forgiven and each error says why.
"""

import json
from typing import Any, NoReturn

from ..german import quoted
from ..inputs.typed import tidy, word
from .errors import DocumentError, NewerDocumentError

FORMAT = "kampfregeln"
VERSION = 3
_DAMAGED = "Die Daten sind beschädigt oder unvollständig."
_FOREIGN = "Das sind keine Daten von Kampfregeln"


def parse_envelope(text: str | bytes) -> dict[str, Any]:
    """Return the document's JSON object. Raises `DocumentError` if the text is none of ours."""
    try:
        data = json.loads(text, parse_constant=_refuse_constant, object_pairs_hook=_joined_object)
    except UnicodeDecodeError:
        raise DocumentError("Die Datei ist kein Text in UTF-8 oder UTF-16.") from None
    except json.JSONDecodeError as error:
        raise DocumentError(_why_no_json(error)) from None
    except DocumentError:
        raise
    except (ValueError, RecursionError):
        raise DocumentError(_DAMAGED) from None
    data = _with_plain_keys(data) if isinstance(data, dict) else {}
    if plain_key(data.get("format")) != FORMAT:
        raise DocumentError(f"{_FOREIGN}.")
    version = data.get("version")
    version = int(version) if isinstance(version, str) and version in ("1", "2", "3") else version
    if not isinstance(version, int | float) or isinstance(version, bool) or version < 1:
        raise DocumentError("Den Daten fehlt eine gültige Versionsangabe.")
    if version > VERSION:
        raise NewerDocumentError(
            "Die Daten stammen von einer neueren Version der Website. Aktualisiere erst die Seite."
        )
    return data | {"version": version}


def plain_key(typed: object) -> str:
    """Return a typed key in its plain spelling: „Kämpfer“ as `kaempfer`, „ReKa“ as `reka`."""
    return word(tidy(typed[:60])) if isinstance(typed, str) else ""


def _with_plain_keys(data: dict[str, Any]) -> dict[str, Any]:
    return _joined_object([(plain_key(key) or key, value) for key, value in data.items()])


def _joined_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a JSON object in which lists under a repeated key are joined.

    Other values that differ under one key are refused, since nobody can tell which is meant.
    """
    found = dict(pairs)
    if len(found) == len(pairs):
        return found
    joined: dict[str, Any] = {}
    for key, value in pairs:
        if isinstance(joined.get(key), list) and isinstance(value, list):
            joined[key] += value
        elif joined.setdefault(key, value) != value:
            name = found.get("name")
            place = f" bei {quoted(name)}" if isinstance(name, str) else ""
            values = (quoted(str(each)) for each in (joined[key], value))
            raise DocumentError(f"{quoted(key)} steht{place} doppelt: {' und '.join(values)}.")
    return joined


def _refuse_constant(name: str) -> NoReturn:
    """Refuse `NaN` and `Infinity`, which Python's parser would accept."""
    raise ValueError(name)


def _why_no_json(error: json.JSONDecodeError) -> str:
    """Explain in German why the text is no JSON, with the line and column where that helps."""
    text = error.doc
    if not text.strip():
        return "Die Datei ist leer."
    if not text.lstrip().startswith("{") and FORMAT not in text[:200].lower():
        return f"{_FOREIGN} (kein JSON)."
    place = f"Zeile {error.lineno}, Spalte {error.colno}"
    rest = text[error.pos : error.pos + 20].strip().partition("\n")[0].strip()
    if not rest:
        return f"{_DAMAGED} Sie brechen in {place} ab."
    return (
        f"{_DAMAGED} Prüfe Kommas, Klammern und Anführungszeichen in {place}, bei {quoted(rest)}."
    )
