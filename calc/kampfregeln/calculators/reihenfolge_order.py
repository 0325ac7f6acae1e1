"""An order of action, as `reihenfolge` hands it to its sentences and its view."""

from typing import NamedTuple

from ..rules.order import Place
from ..rules.reka import Roll


class Entrant(NamedTuple):
    """`number` is his row, and `value` his Mut or IN."""

    number: int
    name: str
    value: int
    roll: Roll | None

    @property
    def result(self) -> int:
        return self.value + (self.roll.value if self.roll else 0)


class Waiting(NamedTuple):
    """A fighter who has no place until his value, or else his roll, is known."""

    name: str
    has_value: bool


class Order(NamedTuple):
    places: tuple[Place[Entrant], ...]
    waiting: tuple[Waiting, ...]
    is_reka: bool
    rolled: bool

    @property
    def won_by_initiative(self) -> set[int]:
        """The rows of those who are ahead of somebody with the same result."""
        last = {place.entry.result: place.rank for place in self.places}
        return {p.entry.number for p in self.places if p.rank < last[p.entry.result]}
