"""What the Spieltisch asks of a game system. `SYSTEM/tracker.py` has its `TRACKER`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from ..calculators.inputs.fields import AnyField, Field
from ..calculators.inputs.kinds import YES_NO, Whole
from ..kaempfer.adapters import ADAPTERS
from ..rules.readings import Readings
from ..rules.table import MAX_FIGHTERS, Fight, Options, Participant
from ..rules.table.fight import Roller
from ..storage.schemas.base import SavedSchema
from ..ui.controls import Part
from ..ui.html import Child

if TYPE_CHECKING:
    from .table import Action, Table

P = TypeVar("P", bound=Participant)

KEEP = Field("merken", "Auch unter „Meine Kämpfer“ speichern", YES_NO, False)
COUNT = Field("anzahl", "Anzahl", Whole(1, MAX_FIGHTERS), 1)


@dataclass(frozen=True)
class Effect(Generic[P]):
    """What damage or healing makes of a fighter: `gist` for its button, `line` for the log."""

    fighter: P
    gist: str
    line: str


class Tracker(ABC, Generic[P]):
    """`actions` are the buttons of the system's own screens, `readings` those that bear on it.

    `editor_schema` is a combatant's with `KEEP` and `COUNT`. `editor_hint` is shown for a new
    fighter. `of_the_target` are the entries that end when another target is chosen. `units`
    say what a number of damage and of healing counts, where the two differ.
    """

    actions: ClassVar[Mapping[str, "Action"]]
    readings: ClassVar[Sequence[AnyField]]
    editor_schema: ClassVar[SavedSchema]
    editor_hint: ClassVar[str] = "Trag ein, was du weißt."
    of_the_target: ClassVar[Sequence[AnyField]] = ()
    units: ClassVar[tuple[str, str]] = ("", "")

    def arrival_remark(self, fighter: P) -> str:
        """Return what the log has to say about values that he lacks."""
        return ""

    @abstractmethod
    def order_value(self, fighter: P) -> int: ...

    def harm(self, fighter: P) -> str:
        return ADAPTERS[self.editor_schema.system].harm(fighter.health)

    def harm_in_short(self, fighter: P) -> str:
        return ADAPTERS[self.editor_schema.system].harm_in_short(fighter.health)

    @abstractmethod
    def hurt(self, fighter: P, damage: int, readings: Readings) -> Effect[P]:
        """By damage of any cause."""

    @abstractmethod
    def healed(self, fighter: P, amount: int) -> Effect[P]: ...

    @abstractmethod
    def state(self, fighter: P, options: Options, readings: Readings) -> Iterable[str]:
        """All else that is worth knowing about one who stands."""

    def condition(self, fighter: P, options: Options, readings: Readings) -> Iterable[str]:
        if fighter.out:
            return ["geflohen" if fighter.fled else "ausgeschieden"]
        return self.state(fighter, options, readings)

    @abstractmethod
    def turn(self, table: "Table") -> Child:
        """The current fighter's choices."""

    def turn_stage(self, fighter: P) -> int:
        """Tells apart the attacks of one turn."""
        return 0

    def turn_remark(self, fighter: P) -> str:
        """Takes the place of who is next."""
        return ""

    @abstractmethod
    def passing(self, fighter: P) -> str:
        """The log's line for a turn that he ends without an attack."""

    def dice(self, table: "Table") -> Roller | None:
        """For an order that is rolled."""
        return None

    def round_remark(self, fight: Fight[P]) -> str:
        """What the log adds when a round begins."""
        return ""

    def options(self, table: "Table") -> Child:
        """The switches that hold for one fight."""
        return None

    @abstractmethod
    def editor(self, table: "Table") -> Sequence[Part]:
        """Return the editor's controls for what a fighter has only in a fight."""

    def hidden(self, fight: Fight[P]) -> Iterable[AnyField]:
        """Fields that the editor does not show, so that a mistake in them could not be mended."""
        return ()

    def logged(self, fight: Fight[P], field: AnyField, fighter: P, value: str) -> str | None:
        """How the log tells a changed value, or None to pass over it."""
        return value
