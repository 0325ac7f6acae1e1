"""What a game system has to say about its saved fighters. `adapters.py` lists the systems."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..calculators.inputs.fields import AnyField, Inputs
from ..calculators.inputs.reader import Parsed
from ..rules.health import Health
from ..rules.readings import Readings
from ..storage.entries import SavedFighter
from ..ui.controls import Part
from ..ui.roles import Role
from .editor.fields import EditedFields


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
    @abstractmethod
    def editor(self, fields: EditedFields) -> Sequence[Part]:
        """Return the controls for his values and his condition, as far as `fields` has them."""

    @abstractmethod
    def harm(self, health: Health) -> str:
        """Describe it. The text is empty for somebody who is unhurt and has no limit."""

    @abstractmethod
    def harm_in_short(self, health: Health) -> str: ...

    def lost(self, fighter: SavedFighter) -> Sequence[str]:
        """Name the gear that he has lost."""
        return ()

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
