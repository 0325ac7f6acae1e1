"""Controls for a choice among what only this form has, such as a fighter's weapons."""

from dataclasses import dataclass
from typing import Any

from ..calculators.inputs.kinds import Option
from .controls import Chips, Select
from .form import Form
from .html import Child, tag


@dataclass(frozen=True)
class Offered(Chips):
    offers: tuple[Option[int], ...] = ()

    def options(self, form: Form) -> tuple[Option[Any], ...]:
        return self.offers

    def draw(self, form: Form) -> Child:
        return tag("div", super().draw(form), class_="kr-chips--wrapping")


@dataclass(frozen=True)
class OfferedList(Select):
    offers: tuple[Option[int], ...] = ()

    def options(self, form: Form) -> tuple[Option[Any], ...]:
        return self.offers
