"""A system's controls in `gefecht`. `widgets/SYSTEM/gefecht.py` has its `EDITOR`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import Any, ClassVar

from ...calculators.gefecht.troops import MemberFields
from ...calculators.systems import system_named
from ...ui.controls import Part


class GroupEditor(ABC):
    """`options` are the folds for what belongs to no group."""

    options: ClassVar[Sequence[Part]] = ()

    @abstractmethod
    def parts(self, member: MemberFields[Any]) -> Sequence[Part]: ...


def editor_of(system: str) -> GroupEditor:
    found: GroupEditor = import_module(f"..{system_named(system).name}.gefecht", __package__).EDITOR
    return found
