"""What `gefecht` asks of a game system. `calculators/SYSTEM/gefecht.py` has its `TROOPS`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from ...rules.gefecht import Gefecht, Side
from ..answer import Note
from ..inputs.errors import InputError
from ..inputs.fields import AnyField, Inputs
from ..inputs.schema import Lock
from ..systems import system_named

M = TypeVar("M")

HEROES, FOES = "Helden", "Gegner"


class MemberFields(ABC, Generic[M]):
    """The values that the fighters of one group have in common."""

    all: tuple[AnyField, ...]

    def locks(self, inputs: Inputs) -> Iterable[Lock]:
        return ()

    @abstractmethod
    def objections(self, inputs: Inputs) -> Iterable[InputError]: ...

    @abstractmethod
    def member(self, inputs: Inputs) -> M: ...

    @abstractmethod
    def gist(self, inputs: Inputs) -> Iterable[str]:
        """The few values by which a list tells the group. Some may be missing or wrong."""


class Troops(ABC, Generic[M]):
    """`options` are the system's fields that belong to no group, its readings among them."""

    options: ClassVar[tuple[AnyField, ...]] = ()
    example: ClassVar[Mapping[str, str]]

    @abstractmethod
    def member_fields(self, prefix: str, side: str) -> MemberFields[M]: ...

    @abstractmethod
    def gefecht(self, a: Side[M], b: Side[M], inputs: Inputs) -> Gefecht[M]: ...

    def unused(self, inputs: Inputs) -> Iterable[AnyField]:
        return ()

    @abstractmethod
    def notes(self, inputs: Inputs) -> Iterable[Note]: ...


def troops_of(system: str) -> Troops[Any]:
    found: Troops[Any] = import_module(f"..{system_named(system).name}.gefecht", __package__).TROOPS
    return found
