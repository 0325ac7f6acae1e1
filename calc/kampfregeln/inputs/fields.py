"""Defines a calculator's parameters (`Field`), and their values once read (`Inputs`)."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, Generic, TypeVar

from ..german import quoted
from .errors import InputError, UnreadableError
from .kinds import Kind

T = TypeVar("T")


class Lifetime(Enum):
    """What a value belongs to, and so when a form clears it.

    A fighter ends when a saved fighter or a link takes his place. Typing a value only corrects him.
    """

    # The gaming group's choices, such as readings. They stay whoever fights.
    GROUP = auto()
    # A fighter's values, such as his weapon. They end with him, and go with him when roles swap.
    FIGHTER = auto()
    # What a fighter has done, such as his defences so far. It ends with him, or when roles swap.
    ROUND = auto()
    # Range, aim and the like. They end with a new attacker or a swap, and the target's with him.
    ATTACK = auto()
    # The dice. They end with either fighter or a swap, and are not kept for the next visit.
    ROLL = auto()


@dataclass(frozen=True, eq=False)
class Field(Generic[T]):
    """One parameter of a calculator. `name` and `default` are public and never change.

    `rule` is the number of the rule that it belongs to, and `hint` the placeholder of its input.
    `role` says whose value it is, such as the attacker's, and `side` says so to players. A field
    without a role is about both fighters.
    """

    name: str
    label: str
    kind: Kind[T]
    default: T
    rule: str = ""
    side: str = ""
    hint: str = ""
    _: KW_ONLY
    lifetime: Lifetime = Lifetime.GROUP
    role: str = ""

    @property
    def allowed(self) -> str:
        return self.kind.allowed

    @cached_property
    def default_text(self) -> str:
        return self.kind.write(self.default)

    @property
    def full_label(self) -> str:
        return f"{self.side}, {self.label}" if self.side else self.label

    def read(self, text: str) -> T:
        """Return the value of this text, or raise an `InputError` that says what is allowed."""
        if len(text) > self.kind.longest:
            raise self.error(f"Das ist zu lang (höchstens {self.kind.longest} Zeichen).")
        try:
            return self.kind.read(text)
        except UnreadableError as cause:
            parts = (
                f"{quoted(text.strip())} geht nicht.",
                str(cause),
                f"Erlaubt ist {self.allowed}.",
            )
            raise self.error(" ".join(filter(None, parts))) from None

    def error(self, reason: object, kind: type[InputError] = InputError) -> InputError:
        """Return an error about this field, whose message starts with the field's label."""
        return kind(self.name, f"{self.full_label}: {reason}")


AnyField = Field[Any]


def as_params(values: Mapping[AnyField, object]) -> dict[str, str]:
    """Return the values as the parameters of a link."""
    return {field.name: field.kind.write(value) for field, value in values.items()}


class Inputs:
    """The value of each field. One that was not given has its default."""

    def __init__(self, values: Iterable[tuple[AnyField, object]] = ()) -> None:
        self._values: dict[AnyField, Any] = dict(values)

    def __getitem__(self, field: Field[T]) -> T:
        value: T = self._values.get(field, field.default)
        return value

    def __setitem__(self, field: Field[T], value: T) -> None:
        self._values[field] = value

    def __contains__(self, field: AnyField) -> bool:
        return field in self._values

    def changed(self, field: AnyField) -> bool:
        """Tell whether the field's value differs from its default."""
        return bool(self[field] != field.default)

    def without(self, field: AnyField) -> "Inputs":
        """Return a copy in which this field has its default."""
        return Inputs(pair for pair in self._values.items() if pair[0] is not field)
