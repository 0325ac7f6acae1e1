"""A fighter in a fight as a schema: his own values, and the state he is in.

The game master edits these fields, and the stored fight holds them under the same names.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from ...calculators.inputs.fields import AnyField, Field, Inputs
from ...calculators.inputs.kinds import YES_NO, Whole
from ...calculators.inputs.names import Name
from ...calculators.systems import system_named
from ...rules.readings import Readings
from ...rules.table import Participant
from ..schema import HERO, NAME, SavedSchema

P = TypeVar("P", bound=Participant)

HIGHEST_ID = 999_999

OUT = Field("ausgeschieden", "Ausgeschieden", YES_NO, False)
DONE = Field("war-dran", "War schon dran", YES_NO, False)
FOE = Field("gegner", "Letzter Gegner", Whole(0, HIGHEST_ID), 0)
FLED = Field("geflohen", "Geflohen", YES_NO, False)
NOTE = Field("notiz", "Notiz", Name(40), "", hint="z.\u00a0B. liegt, rote Figur")
ORIGIN = Field("vorlage", "Vorlage", Name(80), "")
_SHARED: Mapping[AnyField, str] = {
    HERO: "hero",
    OUT: "out",
    FLED: "fled",
    DONE: "done",
    NOTE: "note",
    ORIGIN: "origin",
}
# What a fighter has in any system's fight, and not while he is saved.
IN_A_FIGHT = (OUT, FLED, DONE, FOE, NOTE, ORIGIN)


class CombatantSchema(SavedSchema, ABC, Generic[P]):
    """`saved/spieltisch/SYSTEM.py` has its `SCHEMA`. `limit` says what puts him out."""

    limit: ClassVar[Field[int | None]]

    @abstractmethod
    def combatant(self, inputs: Inputs, id_: int = 0, lost: tuple[str, ...] = ()) -> P: ...

    @abstractmethod
    def _values(self, combatant: P) -> Mapping[AnyField, object]: ...

    @abstractmethod
    def as_group(self, combatant: P, readings: Readings) -> list[tuple[str, dict[str, str]]]:
        """As a group of `gefecht`: each weapon's name and his values, the likeliest first."""

    @abstractmethod
    def of_group(
        self, name: str, params: Mapping[str, str], known: P | None, readings: Readings
    ) -> P:
        """One of a group of `gefecht`, from all its values. A `known` fighter keeps the rest."""

    def lost(self, combatant: P) -> tuple[str, ...]:
        """The names of gear that he has lost, which no field holds."""
        return ()

    def params(self, combatant: P) -> dict[str, str]:
        """What differs from the defaults, spelled as in a link."""
        values: dict[AnyField, object] = {NAME: combatant.name, **self._values(combatant)}
        values |= {field: getattr(combatant, name) for field, name in _SHARED.items()}
        values |= {FOE: combatant.foe or 0, self.limit: combatant.limit}
        return {f.name: f.kind.write(value) for f, value in values.items() if value != f.default}

    def _common(self, inputs: Inputs, id_: int) -> dict[str, Any]:
        shared = {name: inputs[field] for field, name in _SHARED.items()}
        return {**shared, "id": id_, "foe": inputs[FOE] or None, "limit": inputs[self.limit]}


def combatant_schema(system: str) -> CombatantSchema[Any]:
    found: CombatantSchema[Any] = import_module(f"{__package__}.{system_named(system).name}").SCHEMA
    return found
