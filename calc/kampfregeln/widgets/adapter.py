"""All that shared code asks of a game system. `SYSTEM/adapter.py` has its `ADAPTER`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from ..calculators.inputs.fields import AnyField, Inputs
from ..calculators.inputs.reader import Parsed
from ..calculators.systems import system_named
from ..rules.readings import Readings
from ..saved.entries import SavedFighter
from ..ui.controls import Part
from ..ui.roles import Role

if TYPE_CHECKING:
    from .spieltisch.tracker import Tracker


class Stance(NamedTuple):
    """A fighter in one role, with one of his weapons. `params` are all the role's values.

    Those named in `state`, such as his wounds, can change without making him another.
    """

    fighter: SavedFighter
    number: int
    detail: str
    params: dict[str, str]
    state: tuple[str, ...] = ()


class Adapter(ABC):
    """`editor` edits a saved fighter."""

    editor: ClassVar[Sequence[Part]]

    @abstractmethod
    def gist(self, fighter: SavedFighter, readings: Readings) -> Iterable[str]:
        """The few values by which a list tells him."""

    @abstractmethod
    def order_value(self, fighter: SavedFighter) -> int: ...

    @abstractmethod
    def line(self, role: Role, inputs: Inputs, *, chosen: bool) -> Iterable[str]:
        """An attack's side in brief. Unless a saved fighter is `chosen`, it says what counts."""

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
