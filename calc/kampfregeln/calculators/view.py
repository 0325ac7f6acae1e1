"""How one calculator looks. `view.py` in its folder holds its `VIEW`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from ..inputs.fields import AnyField
from ..ui.controls import FormPart
from ..ui.form import Form, Placement
from ..ui.html import Child
from ..ui.roles import Role
from ..ui.state import FormState
from .answer import Answer
from .results import Results

if TYPE_CHECKING:
    from ..kaempfer.roster import Roster

A = TypeVar("A", bound=Answer)


class View(ABC, Generic[A]):
    """Between them, `sides`, `main`, `dice` and `folds` hold a control for every field.

    An attack has `sides`: its fighters' first values, which give way to saved fighters.
    """

    sides: ClassVar[Sequence[FormPart]] = ()
    main: ClassVar[Sequence[FormPart]]
    dice: ClassVar[Sequence[FormPart]] = ()
    folds: ClassVar[Sequence[FormPart]] = ()
    roles: ClassVar[Sequence[Role]] = ()
    has_lookup_table: ClassVar[bool] = False
    side_by_side: ClassVar[bool] = True
    # Its inputs decide which controls it has, so a built page has only those of the example.
    shaped_by_inputs: ClassVar[bool] = False

    @abstractmethod
    def verdict(self, form: Form, results: Results[A]) -> Child:
        """The answer in two lines."""

    def brief(self, form: Form, results: Results[A]) -> Child:
        """One line more for an embedded example, whose `outcome` is folded away."""
        return None

    def outcome(self, form: Form, results: Results[A]) -> Child:
        """What stands right under the first inputs, such as what the dice decided."""
        return None

    def findings(self, form: Form, results: Results[A]) -> Child:
        """What stands between the inputs and the working. An embedded example folds it away."""
        return None

    def pictures(self, form: Form, results: Results[A]) -> Child:
        """What follows the working. An embedded example folds it away."""
        return None

    def label(self, form: Form, field: AnyField) -> str:
        """How the answer names a field that is wrong."""
        return field.full_label

    def between_sides(self, form: Form) -> Child:
        """What stands between the saved fighters of one side and those of the other."""
        return None

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        """Take in an input, with what follows from it for other fields."""
        state.set(name, text)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        """Carry out what an `action_button` asks for."""
        raise LookupError(f"{state.calculator.name} has no action {action!r}")

    def roster(self) -> type["Roster"]:
        """How saved fighters take its `roles`. Only visitors who save any load that code."""
        from ..kaempfer.roster import Roster

        return Roster
