"""Who fights: a list of groups."""

import json
from typing import NamedTuple

from ..kaempfer.party import heroes, rest_changes
from ..kaempfer.reference import FighterRef
from ..storage.document import Document
from ..storage.entries import SavedFighter


class FighterGroup(NamedTuple):
    """So many of one fighter. `hero` puts them on the heroes' side."""

    ref: FighterRef
    size: int = 1
    hero: bool = False


class LineUp(NamedTuple):
    system: str
    groups: tuple[FighterGroup, ...] = ()

    @classmethod
    def of_party(cls, document: Document, system: str, *, rested: bool = False) -> "LineUp":
        """Line up the heroes as they are, or to see how they would fare if they were `rested`."""
        refs = (
            FighterRef(h.id, rest_changes(h) if rested else {}) for h in heroes(document, system)
        )
        return cls(system, tuple(FighterGroup(ref, hero=True) for ref in refs))

    @classmethod
    def read(cls, text: str) -> "LineUp":
        system, groups = json.loads(text)
        return cls(
            system, tuple(FighterGroup(FighterRef(*ref), n, hero) for ref, n, hero in groups)
        )

    def write(self) -> str:
        return json.dumps(self)

    def with_party(self, document: Document) -> "LineUp":
        return LineUp(self.system, self.of_party(document, self.system).groups + self.groups)

    def without_party(self, document: Document) -> "LineUp":
        party = {id_ for hero in heroes(document, self.system) for id_ in hero.ids}
        return LineUp(self.system, tuple(g for g in self.groups if g.ref.id not in party))

    def groups_with_fighters(self, document: Document) -> list[tuple[FighterGroup, SavedFighter]]:
        """Pair each group with its fighter as he is now. Who has been deleted is passed over."""
        found = ((group, group.ref.fighter(document, self.system)) for group in self.groups)
        return [(group, fighter) for group, fighter in found if fighter]
