"""What `gefecht`'s form asks of a game system. `widgets/SYSTEM/gefecht.py` has its `EDITOR`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar

from ...calculators.gefecht.troops import MemberFields
from ...calculators.inputs.fields import AnyField
from ...calculators.systems import system_named
from ...rules.readings import Readings
from ...storage.entries import SavedFighter
from ...storage.values import Params, Values
from ...ui.controls import Part


class GroupEditor(ABC):
    """`options` are the folds for what belongs to no group.

    A group's parameters are spelled as in a link here, but without the prefix of their slot.
    """

    options: ClassVar[Sequence[Part]] = ()

    @abstractmethod
    def fields(self, member: MemberFields[Any]) -> Mapping[str, AnyField]:
        """Return the group's fields by the parameters of a saved fighter that they stand for."""

    def further_parts(self, member: MemberFields[Any]) -> Sequence[Part]:
        """Return the controls for what only a group has."""
        return ()

    @abstractmethod
    def weapons(self, fighter: SavedFighter) -> Mapping[str, str]:
        """Name the weapons that he could fight with, by the ids of their rows."""

    @abstractmethod
    def params(self, fighter: SavedFighter, readings: Readings) -> dict[str, str]:
        """Return all of a group's parameters but its name and size, for this fighter."""

    @abstractmethod
    def changes(self, fighter: SavedFighter, params: Params, readings: Readings) -> Values:
        """Return the changes that give the fighter these parameters, which differ from his own."""


def editor_of(system: str) -> GroupEditor:
    found: GroupEditor = import_module(f"..{system_named(system).name}.gefecht", __package__).EDITOR
    return found
