"""Migrates a document of format version 1 or 2 to version 3.

Version 2 only added to version 1, so both take the same steps. The reader has already given every
entry a unique id, and has turned the items that fighters spelled out into entries. What is left to
do concerns what version 2 kept in its fights. A stored document passes here once.
"""

from collections.abc import Mapping
from dataclasses import replace

from ..document import Document
from ..entries import Entry, SavedEncounter
from ..schemas.base import NAME
from ..values import Params
from .fights import with_new_fights
from .old_fighters import OldFighters
from .party import with_party

# Version 2 left the text of version 1 in place. If the browser has since lost IndexedDB, that
# text is all there is, and nothing tells it from one that was never taken in.
_MAY_BE_OUTDATED = (
    "Diese Daten stammen aus der ersten Version der Website. Hast du seitdem Neueres gespeichert, "
    "hat dein Browser es gelöscht. Importiere dann deine letzte Sicherung."
)


def migrated(
    document: Document, version: int, as_given: Mapping[str, tuple[Entry, Params]]
) -> Document:
    """Return the document as version 3 has it: with a stored party, and with rewritten fights.

    `as_given` has each entry and its parameters by its old id.
    """
    old = OldFighters(document, as_given)
    document, members = with_party(
        document.with_entries([*map(_without_generated_name, document.entries)]), old
    )
    if version == 1:
        notes = _MAY_BE_OUTDATED, *document.device.notes
        document = replace(document, device=replace(document.device, notes=notes))
    return with_new_fights(document, old, members)


def _without_generated_name(entry: Entry) -> Entry:
    """Drop an encounter's name if it only lists the groups, so that it follows them from now on."""
    if isinstance(entry, SavedEncounter) and entry.name == NAME.read(entry.listing[:60] or " "):
        return replace(entry, values={k: t for k, t in entry.values.items() if k != NAME.name})
    return entry
