"""Keeps the visitor's readings in step with their copy in the document, where they have marks.

A page switches a reading without Python, so the document learns of it only when it is next needed.
"""

from ..inputs.fields import as_params
from ..inputs.readings import values_of
from ..storage.document import Document
from ..ui.state import valid_readings
from .memory import FightersContext


def with_own_readings(context: FightersContext) -> Document:
    """Return the stored document with the visitor's present readings, without saving it."""
    return context.store.document.with_readings(valid_readings(context.own))


def ready_to_send(context: FightersContext) -> Document:
    """Return the document once the marks of its readings are saved, since others will see them."""
    document = with_own_readings(context)
    if document is not context.store.document and not context.store.newer:
        context.store.save(document)
    return document


def adopt_readings(context: FightersContext) -> None:
    """Make the document's readings the visitor's own."""
    own = as_params(values_of(context.readings))
    readings = context.store.document.all_readings.items()
    context.own |= {name: text for name, text in readings if text != own[name]}


def recover_readings(context: FightersContext) -> None:
    """Bring back the readings that the browser has lost while it kept the document."""
    context.own = {**context.store.document.readings.values, **context.own}
