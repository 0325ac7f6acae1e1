"""Models ReKa's die, the ±W6, plain or with critical chains (R1)."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from ..readings import DieKind
from ..working import RuleError

FACES = range(1, 7)
CHAINING_FACES = (5, 6)
LONGEST_CHAIN = 3


def signed(face: int) -> int:
    """Return what a face counts: even faces add, odd faces subtract."""
    return -face if face % 2 else face


@dataclass(frozen=True)
class Roll:
    """The faces of one roll, in the order they fell."""

    faces: tuple[int, ...]

    def __post_init__(self) -> None:
        if not self.faces or any(face not in FACES for face in self.faces):
            raise RuleError("Ein W6 zeigt 1 bis 6", "R1")

    def __str__(self) -> str:
        return "".join(map(str, self.faces))

    @property
    def value(self) -> int:
        """What the roll adds: the first face with its sign, once for each time that it fell."""
        return signed(self.faces[0]) * self.faces.count(self.faces[0])

    @property
    def critical(self) -> bool:
        """Whether the same face fell three times, which is the longest chain."""
        return self.faces.count(self.faces[0]) == LONGEST_CHAIN

    def continues(self, kind: DieKind) -> bool:
        """Tell whether the die has to be rolled once more."""
        return (
            kind == "krit"
            and self.faces[0] in CHAINING_FACES
            and len(set(self.faces)) == 1
            and len(self.faces) < LONGEST_CHAIN
        )

    def check(self, kind: DieKind) -> None:
        """Raise `RuleError` if the roll is unfinished, or goes on after its end."""
        if any(not Roll(self.faces[:n]).continues(kind) for n in range(1, len(self.faces))):
            if kind == "einfach":
                raise RuleError("Ohne kritische Würfe zählt genau eine Augenzahl", "R1")
            raise RuleError(
                "Nachgewürfelt wird nur bei 5 oder 6, solange dieselbe Zahl fällt, "
                "und höchstens zweimal",
                "R1",
            )
        if self.continues(kind):
            raise RuleError(
                f"Nach einer {self.faces[0]} würfelst du noch einmal: "
                f"Gib die Augenzahlen hintereinander an, etwa {self}3",
                "R1",
            )


def roll_die(kind: DieKind, throw: Callable[[], int], begun: Roll | None = None) -> Roll:
    """Finish one roll, taking each face that is still missing from `throw`."""
    roll = begun or Roll((throw(),))
    while roll.continues(kind):
        roll = Roll((*roll.faces, throw()))
    return roll


def _finished_rolls(kind: DieKind, so_far: tuple[int, ...] = ()) -> Iterator[Roll]:
    """Yield every complete roll that starts with the faces `so_far`."""
    for face in FACES:
        roll = Roll((*so_far, face))
        if roll.continues(kind):
            yield from _finished_rolls(kind, roll.faces)
        else:
            yield roll


@cache
def value_weights(kind: DieKind) -> tuple[tuple[int, int], ...]:
    """Return each value of one roll, with its weight out of 216."""
    weights: Counter[int] = Counter()
    for roll in _finished_rolls(kind):
        weights[roll.value] += len(FACES) ** (LONGEST_CHAIN - len(roll.faces))
    return tuple(sorted(weights.items()))


@cache
def difference_weights(kind: DieKind) -> tuple[tuple[int, int], ...]:
    """Return each value of one roll minus another, with its weight out of 216²."""
    weights: Counter[int] = Counter()
    for first, first_weight in value_weights(kind):
        for second, second_weight in value_weights(kind):
            weights[first - second] += first_weight * second_weight
    return tuple(sorted(weights.items()))
