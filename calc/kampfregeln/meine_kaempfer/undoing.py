"""Takes back an import, a deletion or a rest, for as long as the tab lives."""

from ..storage.document import Document
from ..storage.undo import record_change, without_change
from ..ui.html import Child
from ..ui.undo import UndoHistory, UndoStep
from .memory import FightersContext
from .readings import adopt_readings, with_own_readings

IMPORT, DELETION, REST = "import", "loeschen", "rast"
_ACTION = "zurueckholen"


def save_undoably(
    context: FightersContext, before: Document, after: Document, step: UndoStep
) -> None:
    """Save the document `after`, and remember the way back to `before`.

    Deletions can be undone one after the other. Of the other kinds only the last one can.
    """
    context.store.save(after)
    record_change(context.texts, step, before, after, stack=step.kind == DELETION)


def buttons(context: FightersContext) -> list[Child]:
    """Draw a button for the latest step of each kind that can be undone."""
    latest = UndoHistory(context.texts).latest
    return [context.button(_ACTION, step.label, argument=kind) for kind, step in latest.items()]


def _undo(context: FightersContext, kind: str) -> None:
    """Take back the latest step of this kind. An undone import leaves no marks behind."""
    step = UndoHistory(context.texts).latest.get(kind)
    if not step:
        return
    context.store.save(without_change(with_own_readings(context), step, as_change=kind != IMPORT))
    # Drop the step only after saving, so that it stays if there was no room to save.
    UndoHistory(context.texts).take(kind)
    adopt_readings(context)
    context.tell(step.done)
    context.focus = context.id("meldung")


ACTIONS = {_ACTION: _undo}
