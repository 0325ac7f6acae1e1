"""Records a change to the document so that „Rückgängig“ can take it back, and takes it back."""

from ..ui.undo import UndoHistory, UndoStep
from .document import Document
from .reversal import Reversal


def record_change(
    texts: dict[str, str], step: UndoStep, before: Document, after: Document, *, stack: bool = False
) -> None:
    """Remember among a form's `texts` how to get from the document `after` back to `before`."""
    way_back = Reversal.between(before, after).as_text()
    UndoHistory(texts).record(step._replace(way_back=way_back), stack=stack)


def without_change(document: Document, step: UndoStep, *, as_change: bool = True) -> Document:
    """Return the document with the step taken back. `Reversal.apply_to` explains `as_change`."""
    return Reversal.from_text(step.way_back).apply_to(document, as_change=as_change)
