"""The controls for what only the Spieltisch asks about a fighter: his side, and his limit."""

from dataclasses import dataclass

from ...rules import Standing
from ...saved.schema import HERO
from ...ui.controls import OptionalNumber, Toggle
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.places import badge

SIDE = Toggle(HERO, label="Held: gehört zu eurer Gruppe", wide=True)


@dataclass(frozen=True)
class Limit(OptionalNumber):
    """How much a fighter can take, which neither source says."""

    remark: str = ""
    always_wide = True

    def draw(self, form: Form) -> Child:
        remark = tag("p", badge(Standing.AUSLEGUNG), " ", self.remark, class_="kr-message")
        return tag("div", tag("div", super().draw(form)), remark, class_="kr-remarked")
