"""The parameters of `gefecht`: two sides, each with eight numbered slots for a group."""

from collections.abc import Iterator
from typing import Any

from ...rules.gefecht import MOST_FIGHTERS, Gefecht, Group, Side, Targeting
from ..inputs.fields import AnyField, Field, Inputs
from ..inputs.kinds import NO, Choice, Option, Whole
from ..inputs.names import NAME
from ..systems import SYSTEMS
from .troops import FOES, HEROES, MemberFields, troops_of

MOST_GROUPS = 8
TOO_MANY_GROUPS = f"Jede Seite hat höchstens {MOST_GROUPS} Gruppen."
TROOPS = {system: troops_of(system) for system in SYSTEMS}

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
    """One group's fields, for every system. `stand_in` is its name while it has none."""

    def __init__(self, key: str, title: str, stand_in: str) -> None:
        self.key, self.prefix, self.stand_in = key, f"{key}-", stand_in
        self.name = Field(f"{key}-name", "Name", NAME, "", side=title, hint=stand_in)
        self.size = Field(f"{key}-anzahl", "Anzahl", _SIZE, 1, side=title)
        self.members: dict[str, MemberFields[Any]] = {
            system: troops.member_fields(self.prefix, title) for system, troops in TROOPS.items()
        }
        self.all: tuple[AnyField, ...] = (
            *(self.name, self.size),
            *(field for member in self.members.values() for field in member.all),
        )

    def fields(self, system: str) -> tuple[AnyField, ...]:
        return self.name, self.size, *self.members[system].all

    def called(self, inputs: Inputs) -> str:
        return inputs[self.name] or self.stand_in


class SideFields:
    def __init__(self, key: str, title: str, one: str) -> None:
        self.key, self.title = key, title
        self.slots = tuple(
            Slot(f"{key}{number}", f"{title}gruppe {number}", f"{one} {number}")
            for number in range(1, MOST_GROUPS + 1)
        )
        self.targeting = Field(
            f"{key}-ziel", "Wahl des Ziels", _TARGETINGS, Targeting.SPREAD, side=title
        )

    def taken(self, inputs: Inputs) -> Iterator[Slot]:
        """A group exists if any of its parameters is given."""
        system = inputs[SYSTEM]
        return (slot for slot in self.slots if any(f in inputs for f in slot.fields(system)))

    def side(self, inputs: Inputs) -> Side[Any]:
        groups = (
            Group(slot.members[inputs[SYSTEM]].member(inputs), inputs[slot.size])
            for slot in self.taken(inputs)
        )
        return Side(tuple(groups), inputs[self.targeting])


A, B = SIDES = SideFields("a", HEROES, "Held"), SideFields("b", FOES, "Gegner")
SLOTS = {slot.key: slot for side in SIDES for slot in side.slots}
VARIED = Field[Slot | None](
    "staffel",
    "Mehr und weniger von",
    Choice(
        (
            Option("keine", None, "keine", aliases=NO),
            *(Option[Slot | None](key, slot, slot.name.side) for key, slot in SLOTS.items()),
        )
    ),
    None,
)


def taken_slots(inputs: Inputs) -> list[Slot]:
    """In the order of `Gefecht.groups`."""
    return [slot for side in SIDES for slot in side.taken(inputs)]


def gefecht_of(inputs: Inputs) -> Gefecht[Any]:
    return TROOPS[inputs[SYSTEM]].gefecht(A.side(inputs), B.side(inputs), inputs)
