"""The base class of all calculators."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from ..inputs.fields import AnyField, Inputs
from ..inputs.readings import describe
from ..inputs.schema import Schema
from ..rules import Standing
from .answer import Answer, Note

A = TypeVar("A", bound=Answer)


class Calculator(Schema, ABC, Generic[A]):
    """A set of fields, and the way from their values to an `Answer`.

    `example` has the parameters that its page opens with.
    """

    title: ClassVar[str]
    example: ClassVar[Mapping[str, str]]
    # Whether an answer takes so long that it needs `prepare`.
    slow: ClassVar[bool] = False
    # Each house number that shows beside the answer, with the fields that make it show.
    shown_with: ClassVar[Mapping[AnyField, tuple[AnyField, ...]]] = {}

    @abstractmethod
    def answer(self, inputs: Inputs) -> A:
        """Return the answer for inputs that have passed the reader."""

    def prepare(self, inputs: Inputs, seconds: float) -> float:
        """Work towards a slow answer for about this long, and return the share that is done."""
        return 1

    def answer_so_far(self, inputs: Inputs) -> A | None:
        """Return a partial answer while `prepare` has not finished, if there is one."""
        return None

    def with_house_rules(self, answer: A, inputs: Inputs) -> A:
        """Return the answer with a note on each house number that touches it.

        The summary names them too, unless it does so among the circumstances of an attack.
        """
        rules = {field: describe(field, inputs[field]) for field in self.house_rules(inputs)}
        if not rules:
            return answer
        notes = (Note(f"{text}.", field.rule, Standing.HAUSREGEL) for field, text in rules.items())
        named = "" if self.attacker else f" Nach Hausregel: {'; '.join(rules.values())}."
        return replace(answer, notes=(*answer.notes, *notes), summary=answer.summary + named)
