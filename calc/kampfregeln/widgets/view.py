"""How one calculator looks. A module in `views/` holds its `VIEW`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from ..calculators.answer import Answer
from .controls import Control, Part
from .form import Form
from .html import Child
from .results import Results
from .state import State

A = TypeVar("A", bound=Answer)


class View(ABC, Generic[A]):
    """Between them, `main`, `dice` and `folds` hold one control for every field."""

    main: ClassVar[Sequence[Part]]
    dice: ClassVar[Sequence[Part]] = ()
    folds: ClassVar[Sequence[Part]] = ()
    has_lookup_table: ClassVar[bool] = False

    @abstractmethod
    def verdict(self, form: Form, results: Results[A]) -> Child:
        """The answer in two lines."""

    def outcome(self, form: Form, results: Results[A]) -> Child:
        """What stands right under the first inputs, such as what the dice decided."""
        return None

    def findings(self, form: Form, results: Results[A]) -> Child:
        """What stands between the inputs and the working. An embedded example folds it away."""
        return None

    def pictures(self, form: Form, results: Results[A]) -> Child:
        """What follows the working. An embedded example folds it away."""
        return None

    def act(self, state: State, action: str, argument: str) -> None:
        """Carry out what an `action_button` asks for."""
        raise LookupError(f"{state.calculator.name} has no action {action!r}")

    def controls(self) -> Iterator[Control]:
        for part in (*self.main, *self.dice, *self.folds):
            yield from part.controls()


def view_of(name: str) -> View[Any]:
    found: View[Any] = import_module(f"{__package__}.views.{name}").VIEW
    return found
