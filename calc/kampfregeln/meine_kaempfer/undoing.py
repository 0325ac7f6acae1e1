"""Taking back an import, a deletion or a rest, for as long as the tab lives."""

from ..storage.document import Document
from ..storage.undo import Undo
from ..ui.html import Child
from .memory import FightersDesk, Undoable
from .readings import adopt_readings, with_own_readings

IMPORT, DELETION, REST = "import", "loeschen", "rast"
_ACTION = "zurueckholen"
_MOST_KEPT = 30


def save_undoably(desk: FightersDesk, before: Document, after: Document, step: Undoable) -> None:
    """Deletions can be undone one after the other. Of the other kinds only the last one can."""
    desk.store.save(after)
    kept = (s for s in desk.memory.undoable or () if s.kind != step.kind or s.kind == DELETION)
    undo = step._replace(text=Undo.between(before, after).as_text())
    desk.memory.undoable = [*kept, undo][-_MOST_KEPT:]


def buttons(desk: FightersDesk) -> list[Child]:
    latest = {step.kind: step for step in desk.memory.undoable or ()}
    return [desk.button(_ACTION, step.label, argument=kind) for kind, step in latest.items()]


def _undo(desk: FightersDesk, kind: str) -> None:
    steps = desk.memory.undoable or []
    index = max((n for n, step in enumerate(steps) if step.kind == kind), default=None)
    if index is None:
        return
    step = steps.pop(index)
    document = Undo.from_text(step.text).applied(with_own_readings(desk), as_change=kind != IMPORT)
    desk.store.save(document)
    adopt_readings(desk)
    desk.memory.undoable = steps or None
    desk.tell(step.done)
    desk.focus = desk.id("meldung")


ACTIONS = {_ACTION: _undo}
