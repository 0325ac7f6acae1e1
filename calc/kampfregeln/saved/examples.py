"""The characters of the worked examples."""

from .document import Document
from .entries import SavedFighter
from .merge import Merge, merge
from .schema import NAME
from .systems import FIGHTER_SCHEMAS

EXAMPLES = tuple(
    SavedFighter.of(schema, {NAME.name: name, **values}, f"beispiel-{system}-{number}")
    for system, schema in FIGHTER_SCHEMAS.items()
    for number, (name, values) in enumerate(schema.examples.items(), 1)
)


def with_examples(document: Document, *systems: str) -> Merge:
    """One that has been loaded before stays as its owner has made it."""
    missing = (e for e in EXAMPLES if e.system in systems and not document.find(e.id))
    return merge(document, Document(tuple(missing)))
