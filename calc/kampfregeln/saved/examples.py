"""The characters of the worked examples. What the sources do not tell keeps its default."""

from .document import Document
from .fighters import SavedFighter
from .merge import Merge, merge
from .sheets import REKA, TALADAS

_TALADAS: dict[str, dict[str, object]] = {
    "Arrakh": {"st": 66, "mu": 83, "ge": 78, "waffe1": "Kurzschwert", "fertigkeit1": 85},
    "Sandora": {"waffe1": "Bogen", "kw1": 92},
    "Gnaffut": {"rp": 36, "waffe1": "Dolch", "fertigkeit1": 45},
    "Gavin": {"mu": 83},
    "Straßenräuber": {"mu": 71},
    "Meltrett": {"mu": 46},
}
_REKA: dict[str, dict[str, object]] = {
    "Fortunatus": {"fertigkeit": 9, "waffe": "sax"},
    "Barbatus": {"fertigkeit": 15, "in": 13, "au": 14, "waffe": "breitaxt"},
}

EXAMPLES = tuple(
    SavedFighter.of(sheet, {"name": name, **values}, f"beispiel-{sheet.name}-{number}")
    for sheet, characters in ((TALADAS, _TALADAS), (REKA, _REKA))
    for number, (name, values) in enumerate(characters.items(), 1)
)


def with_examples(document: Document, *systems: str) -> Merge:
    """One that has been loaded before stays as its owner has made it."""
    missing = (e for e in EXAMPLES if e.system in systems and not document.find(e.id))
    return merge(document, Document(tuple(missing)))
