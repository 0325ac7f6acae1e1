"""What every calculator provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from ..inputs.fields import Inputs
from ..inputs.schema import Schema
from .answer import Answer

A = TypeVar("A", bound=Answer)


class Calculator(Schema, ABC, Generic[A]):
    title: ClassVar[str]
    example: ClassVar[Mapping[str, str]]

    @abstractmethod
    def answer(self, inputs: Inputs) -> A:
        """The result for inputs that have passed the reader."""

    def prepare(self, inputs: Inputs, seconds: float) -> float:
        """Work towards a slow answer for about this long, and tell the share that is done."""
        return 1

    def answer_so_far(self, inputs: Inputs) -> A | None:
        """What can be said while `prepare` has not finished."""
        return None
