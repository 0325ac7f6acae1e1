"""The base class of the calculators' views. Each calculator's own `view.py` holds its `VIEW`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from ..inputs.fields import AnyField
from ..inputs.schema import fighter_fields
from ..ui.controls import FormPart
from ..ui.form import Form, Placement
from ..ui.html import Child
from ..ui.layout import SideParts, first_controls, grid
from ..ui.roles import Role
from ..ui.state import FormState
from .answer import Answer
from .results import Results

if TYPE_CHECKING:
    from ..kaempfer.roster import Roster

A = TypeVar("A", bound=Answer)


class View(ABC, Generic[A]):
    """How one calculator looks: its controls, its answer's markup, and what its buttons do.

    Between them, `sides`, `main`, `dice` and `folds` hold a control for every field. Only an attack
    has `sides`: its fighters' first values, which are folded away when saved fighters are on offer.
    `roles` are the places in the form that a saved fighter can take.
    """

    sides: ClassVar[Sequence[FormPart]] = ()
    main: ClassVar[Sequence[FormPart]]
    dice: ClassVar[Sequence[FormPart]] = ()
    folds: ClassVar[Sequence[FormPart]] = ()
    roles: ClassVar[Sequence[Role]] = ()
    # Whether its page has a table (`#tabelle`) to consult while there is no answer.
    has_lookup_table: ClassVar[bool] = False
    # Whether its own page may put the inputs and the results in two columns.
    side_by_side: ClassVar[bool] = True
    # Whether the inputs decide which controls it has. A built page then has only the example's.
    shaped_by_inputs: ClassVar[bool] = False

    @abstractmethod
    def verdict(self, form: Form, results: Results[A]) -> Child:
        """Draw the answer in two lines."""

    def point(self, form: Form, results: Results[A]) -> Child:
        """Draw what heads an embedded example in place of the verdict, such as the outcome."""
        return None

    def outcome(self, form: Form, results: Results[A]) -> Child:
        """Draw what stands right under the first inputs, such as what the dice decided."""
        return None

    def findings(self, form: Form, results: Results[A]) -> Child:
        """Draw what stands between the inputs and the working. An example folds it away."""
        return None

    def pictures(self, form: Form, results: Results[A]) -> Child:
        """Draw what follows the working. An embedded example folds it away."""
        return None

    def label(self, form: Form, field: AnyField) -> str:
        """Return the name by which the answer refers to a field that is wrong."""
        return field.full_label

    def side(self, form: Form, role: Role, *, folded: bool) -> SideParts:
        """Draw one fighter's part of `sides`. It is `folded` if saved fighters are on offer."""
        own = fighter_fields(form.state.calculator, role.key)
        controls = first_controls(*self.sides).values()
        return SideParts(grid(form, *(each for each in controls if each.field in own)))

    def typed_sides(self, form: Form) -> Child:
        """Draw `sides` while no saved fighter is on offer."""
        return grid(form, *self.sides)

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        """Take in an input, with what follows from it for other fields."""
        state.set(name, text)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        """Carry out what an `action_button` asks for."""
        raise LookupError(f"{state.calculator.name} has no action {action!r}")

    def roster(self) -> type["Roster"]:
        """Return the class that puts saved fighters into its `roles`.

        It is imported here, so that only visitors who save fighters load that code.
        """
        from ..kaempfer.roster import Roster

        return Roster
