"""A line-up says who fights, as a list of groups that refer to saved fighters."""

import json
from typing import NamedTuple

from ..kaempfer.party import heroes, rest_changes
from ..kaempfer.reference import FighterRef
from ..storage.document import Document
from ..storage.entries import SavedFighter


class FighterGroup(NamedTuple):
    """A number of copies of one fighter. `hero` puts them on the heroes' side."""

    ref: FighterRef
    size: int = 1
    hero: bool = False


class LineUp(NamedTuple):
    """The groups of both sides of a fight in one game system."""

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
        """Read what `write` has returned."""
        system, groups = json.loads(text)
        return cls(
            system, tuple(FighterGroup(FighterRef(*ref), n, hero) for ref, n, hero in groups)
        )

    def write(self) -> str:
        return json.dumps(self)

    def with_party(self, document: Document) -> "LineUp":
        """Return the line-up with the party, as it is now, in front."""
        return LineUp(self.system, self.of_party(document, self.system).groups + self.groups)

    def without_party(self, document: Document) -> "LineUp":
        """Return the line-up without the groups whose fighter belongs to the party."""
        party = {id_ for hero in heroes(document, self.system) for id_ in hero.ids}
        return LineUp(self.system, tuple(g for g in self.groups if g.ref.id not in party))

    def groups_with_fighters(self, document: Document) -> list[tuple[FighterGroup, SavedFighter]]:
        """Pair each group with its fighter as he is now, skipping those who have been deleted."""
        found = ((group, group.ref.fighter(document, self.system)) for group in self.groups)
        return [(group, fighter) for group, fighter in found if fighter]
