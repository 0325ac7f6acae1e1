"""The base class of all calculators."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from ..inputs.fields import AnyField, Inputs
from ..inputs.schema import Schema
from .answer import Answer

A = TypeVar("A", bound=Answer)


class Calculator(Schema, ABC, Generic[A]):
    """A set of fields, and the way from their values to an `Answer`.

    `example` has the parameters that its page opens with.
    """

    title: ClassVar[str]
    example: ClassVar[Mapping[str, str]]
    # Whether an answer takes so long that it needs `prepare`.
    slow: ClassVar[bool] = False
    # The readings that it accepts although they never change its answer.
    idle_readings: ClassVar[tuple[AnyField, ...]] = ()

    @abstractmethod
    def answer(self, inputs: Inputs) -> A:
        """Return the answer for inputs that have passed the reader."""

    def prepare(self, inputs: Inputs, seconds: float) -> float:
        """Work towards a slow answer for about this long, and return the share that is done."""
        return 1

    def answer_so_far(self, inputs: Inputs) -> A | None:
        """Return a partial answer while `prepare` has not finished, if there is one."""
        return None
