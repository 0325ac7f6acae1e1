"""A fighter in a fight as a schema: a saved fighter's fields, and the state he is in.

The game master edits these fields, and the stored fight holds them under the same names.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from ..calculators.inputs.fields import AnyField, Field, Inputs
from ..calculators.inputs.kinds import YES_NO, Whole
from ..calculators.inputs.reader import read
from ..rules.copies import copy_name
from ..rules.table import Origin, Participant
from ..storage.schemas.base import HERO, NAME, NOTE, OUT, FighterSchema, SavedSchema

P = TypeVar("P", bound=Participant)

HIGHEST_ID = 999_999

DONE = Field("war-dran", "War schon dran", YES_NO, False)
FOE = Field("gegner", "Letzter Gegner", Whole(0, HIGHEST_ID), 0)
FLED = Field("geflohen", "Geflohen", YES_NO, False)
NUMBER = Field("nummer", "Nummer", Whole(0, HIGHEST_ID), 0)
_SHARED: Mapping[AnyField, str] = {
    HERO: "hero",
    OUT: "out",
    FLED: "fled",
    DONE: "done",
    NOTE: "note",
    NUMBER: "number",
}
# What a fighter has in any system's fight, and not while he is saved.
IN_A_FIGHT = (FLED, DONE, FOE, NUMBER)


class CombatantSchema(SavedSchema, ABC, Generic[P]):
    """`saved` is the schema of the same fighter outside a fight. `systems.py` lists them."""

    saved: ClassVar[FighterSchema]

    @abstractmethod
    def _combatant(self, name: str, inputs: Inputs, **common: Any) -> P: ...

    @abstractmethod
    def _values(self, combatant: P) -> Mapping[AnyField, object]: ...

    @abstractmethod
    def revised(self, old: P, new: P, edited: Collection[str]) -> P:
        """Return `new` with what follows from the change. `edited` names the changed fields."""

    def combatant(self, inputs: Inputs, id_: int, origin: Origin) -> P:
        common = {name: inputs[field] for field, name in _SHARED.items()}
        common |= {"id": id_, "foe": inputs[FOE] or None, "limit": inputs[self.saved.limit]}
        name = copy_name(inputs[NAME], inputs[NUMBER])
        return self._combatant(name, inputs, origin=origin, **common)

    def params(self, combatant: P) -> dict[str, str]:
        """Return what differs from the defaults, spelled as in a link."""
        values: dict[AnyField, object] = {NAME: combatant.stem, **self._values(combatant)}
        values |= {field: getattr(combatant, name) for field, name in _SHARED.items()}
        values |= {FOE: combatant.foe or 0, self.saved.limit: combatant.limit}
        return {f.name: f.kind.write(value) for f, value in values.items() if value != f.default}

    def saved_params(self, combatant: P) -> dict[str, str]:
        """Return his values and his condition alone. Who has fled is not out afterwards."""
        passed_over = (HERO.name, OUT.name) if combatant.fled else (HERO.name,)
        params = self.params(combatant).items()
        return {n: text for n, text in params if n in self.saved.by_name and n not in passed_over}

    def with_params(self, old: P, params: Mapping[str, str]) -> P:
        """Return him with these parameters in place of all his own, and what follows from that."""
        before = self.params(old)
        edited = {name for name in {*before, *params} if before.get(name) != params.get(name)}
        return self.revised(
            old, self.combatant(read(self, params).inputs, old.id, old.origin), edited
        )
