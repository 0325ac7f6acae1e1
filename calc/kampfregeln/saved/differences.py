"""What tells two versions of an entry apart, in words."""

from collections.abc import Iterator

from ..calculators.german import listed
from ..calculators.inputs.fields import AnyField, Inputs
from .document import Document
from .encounters import SavedEncounter
from .entries import Entry


def difference(field: AnyField, before: str, after: str) -> str:
    return f"{field.full_label}: {before or '–'} → {after or '–'}"


def differences(before: Entry, after: Entry) -> Iterator[str]:
    for field in before.schema.fields:
        if before.params.get(field.name) != after.params.get(field.name):
            yield difference(field, _shown(field, before), _shown(field, after))


def lineup_text(document: Document, encounter: SavedEncounter) -> str:
    """Such as "8 × Räuber und Hauptmann"."""
    return counted_names([(each.name, size) for each, size in document.members(encounter)])


def counted_names(groups: list[tuple[str, int]]) -> str:
    return listed([f"{size}\u00a0×\u00a0{name}" if size > 1 else name for name, size in groups])


def _shown(field: AnyField, entry: Entry) -> str:
    """A value in a row that he does not have is none, not its default."""
    row = next((row for row in entry.schema.rows if field in row), (field,))
    inputs: Inputs = entry.inputs
    return field.kind.show(inputs[field]) if len(row) == 1 or any(map(inputs.changed, row)) else ""
