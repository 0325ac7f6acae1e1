"""All that shared code asks of a game system. `SYSTEM/adapter.py` has its `ADAPTER`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from ..calculators.inputs.fields import AnyField
from ..calculators.inputs.reader import Parsed
from ..calculators.inputs.schema import Schema
from ..calculators.systems import system_named
from ..rules.readings import Readings
from ..saved.entries import SavedFighter
from .kit.controls import Part
from .kit.role import Role

if TYPE_CHECKING:
    from .spieltisch.tracker import Tracker


class Stance(NamedTuple):
    """A fighter in one role, with one of his weapons. `params` are all the role's values."""

    fighter: SavedFighter
    number: int
    detail: str
    params: dict[str, str]


class Adapter(ABC):
    """`editor` edits a saved fighter. `about_the_pair` would mislead once either is replaced."""

    editor: ClassVar[Sequence[Part]]
    about_the_pair: ClassVar[Sequence[AnyField]]

    @abstractmethod
    def gist(self, fighter: SavedFighter, readings: Readings) -> Iterable[str]:
        """The few values by which a list tells him."""

    @abstractmethod
    def order_value(self, fighter: SavedFighter) -> int: ...

    @abstractmethod
    def fields_of(self, role: Role, calculator: Schema) -> Sequence[AnyField]:
        """The calculator's fields that describe whoever has this role."""

    @abstractmethod
    def stances(self, role: Role, fighter: SavedFighter) -> Iterable[Stance]: ...

    @abstractmethod
    def changes(
        self, role: Role, parsed: Parsed, fighter: SavedFighter, held: int | None
    ) -> Mapping[AnyField, object]:
        """What the role's values say about the saved fighter, in his own fields.

        `held` is the number of the stance in which he was chosen for this role, if he was.
        """

    @property
    @abstractmethod
    def tracker(self) -> "Tracker[Any]":
        """Imported on first use, since a calculator has no use for it."""


def adapter_of(system: str) -> Adapter:
    found: Adapter = import_module(f"{__package__}.{system_named(system).name}.adapter").ADAPTER
    return found
