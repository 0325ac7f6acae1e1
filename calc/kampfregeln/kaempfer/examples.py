"""Offers the fighters of the rules' worked examples as saved fighters."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ..storage.document import Document
from ..storage.entries import SavedFighter
from ..storage.ids import new_id
from ..storage.schemas.base import NAME, FighterSchema
from ..storage.schemas.systems import FIGHTER_SCHEMAS


def _fighters(
    kind: str, schema: FighterSchema, by_name: Mapping[str, Mapping[str, object]]
) -> Iterator[SavedFighter]:
    for number, (name, values) in enumerate(by_name.items(), 1):
        yield SavedFighter.of(
            schema, {NAME.name: name, **values}, f"{kind}-{schema.system}-{number}"
        )


_SCHEMAS = FIGHTER_SCHEMAS.values()
EXAMPLES = tuple(each for s in _SCHEMAS for each in _fighters("beispiel", s, s.examples))
# The Spieltisch also offers the foes of our own examples. They are never saved.
WITH_FOES = (
    *EXAMPLES,
    *(each for s in _SCHEMAS for each in _fighters("gegner", s, s.example_foes)),
)


def missing_examples(
    document: Document, *systems: str, among: Iterable[SavedFighter] = EXAMPLES
) -> list[SavedFighter]:
    """List the examples of these systems whose name no saved fighter has."""
    taken = {(each.system, each.name) for each in document.fighters}
    return [e for e in among if e.system in systems and (e.system, e.name) not in taken]


def with_examples(document: Document, *systems: str) -> Document:
    """Return the document with the missing examples added.

    They get new ids, since two players may each make a hero of their own from the same one.
    """
    examples = (replace(each, id=new_id()) for each in missing_examples(document, *systems))
    return document.with_entries((*document.entries, *examples))
