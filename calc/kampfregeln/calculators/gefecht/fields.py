"""The parameters of `gefecht`: two sides, each with eight numbered slots.

A slot, such as `a1`, is the place for one group of equal fighters, and the prefix of that group's
parameters.
"""

from collections.abc import Iterator
from typing import Any

from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import NO, Choice, Option, Whole
from ...inputs.names import NAME
from ...rules.gefecht import MOST_FIGHTERS, Gefecht, Group, Side, Targeting
from ...systems import FOES, HEROES, SYSTEMS
from .systems import MODELS, GroupValues

MOST_GROUPS = 8
TOO_MANY_GROUPS = f"Jede Seite hat höchstens {MOST_GROUPS} Gruppen."

SYSTEM = Field(
    "system", "System", Choice(Option(s.name, s.name, s.title) for s in SYSTEMS.values()), "reka"
)
_SIZE = Whole(1, MOST_FIGHTERS - 1, "x|×")
_TARGETINGS = Choice(
    (
        Option("verteilt", Targeting.SPREAD, "verteilt", "jeder sucht sich einen"),
        Option("gemeinsam", Targeting.FOCUSED, "gemeinsam", "alle auf den ersten"),
    )
)


class Slot:
    """The fields of one group, for every system. `stand_in` is its name while it has none."""

    def __init__(self, key: str, title: str, stand_in: str) -> None:
        self.key, self.prefix, self.stand_in = key, f"{key}-", stand_in
        self.name = Field(f"{key}-name", "Name", NAME, "", side=title, hint=stand_in)
        self.size = Field(f"{key}-anzahl", "Anzahl", _SIZE, 1, side=title)
        self.values: dict[str, GroupValues] = {
            system: model.group_values(self.prefix, title) for system, model in MODELS.items()
        }
        self.all: tuple[AnyField, ...] = (
            *(self.name, self.size),
            *(field for values in self.values.values() for field in values.all),
        )

    def fields(self, system: str) -> tuple[AnyField, ...]:
        return self.name, self.size, *self.values[system].all

    def called(self, inputs: Inputs) -> str:
        """Return the group's name, or its stand-in."""
        return inputs[self.name] or self.stand_in


class SideFields:
    """The slots of one side, and the field for how that side chooses its targets."""

    def __init__(self, key: str, title: str, singular: str) -> None:
        self.key, self.title = key, title
        self.slots = tuple(
            Slot(f"{key}{number}", f"{title}gruppe {number}", f"{singular} {number}")
            for number in range(1, MOST_GROUPS + 1)
        )
        self.targeting = Field(
            f"{key}-ziel", "Wahl des Ziels", _TARGETINGS, Targeting.SPREAD, side=title
        )

    def taken(self, inputs: Inputs) -> Iterator[Slot]:
        """Return the slots that hold a group. A group exists if any of its parameters is given."""
        system = inputs[SYSTEM]
        return (slot for slot in self.slots if any(f in inputs for f in slot.fields(system)))

    def side(self, inputs: Inputs) -> Side[Any]:
        """Return this side as the simulation takes it."""
        groups = (
            Group(slot.values[inputs[SYSTEM]].fighter_of(inputs), inputs[slot.size])
            for slot in self.taken(inputs)
        )
        return Side(tuple(groups), inputs[self.targeting])


A, B = SIDES = SideFields("a", HEROES, "Held"), SideFields("b", FOES, "Gegner")
SLOTS = {slot.key: slot for side in SIDES for slot in side.slots}
# The group whose size the Staffel varies.
VARIED = Field[Slot | None](
    "staffel",
    "Anzahl durchspielen für",
    Choice(
        (
            Option("keine", None, "keine", aliases=NO),
            *(Option[Slot | None](key, slot, slot.name.side) for key, slot in SLOTS.items()),
        )
    ),
    None,
)


def taken_slots(inputs: Inputs) -> list[Slot]:
    """List the slots that hold a group, in the order of `Gefecht.groups`."""
    return [slot for side in SIDES for slot in side.taken(inputs)]


def gefecht_of(inputs: Inputs) -> Gefecht[Any]:
    return MODELS[inputs[SYSTEM]].gefecht(A.side(inputs), B.side(inputs), inputs)
