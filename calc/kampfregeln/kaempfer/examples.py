"""Offers the fighters of the rules' worked examples as saved fighters."""

from dataclasses import replace

from ..storage.document import Document
from ..storage.entries import SavedFighter
from ..storage.ids import new_id
from ..storage.schemas.base import NAME
from ..storage.schemas.systems import FIGHTER_SCHEMAS

EXAMPLES = tuple(
    SavedFighter.of(schema, {NAME.name: name, **values}, f"beispiel-{system}-{number}")
    for system, schema in FIGHTER_SCHEMAS.items()
    for number, (name, values) in enumerate(schema.examples.items(), 1)
)


def missing_examples(document: Document, *systems: str) -> list[SavedFighter]:
    """List the examples of these systems whose name no saved fighter has."""
    taken = {(each.system, each.name) for each in document.fighters}
    return [e for e in EXAMPLES if e.system in systems and (e.system, e.name) not in taken]


def with_examples(document: Document, *systems: str) -> Document:
    """Return the document with the missing examples added.

    They get new ids, since two players may each make a hero of their own from the same one.
    """
    examples = (replace(each, id=new_id()) for each in missing_examples(document, *systems))
    return document.with_entries((*document.entries, *examples))
