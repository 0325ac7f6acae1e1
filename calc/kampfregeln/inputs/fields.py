"""A calculator's parameters, and their values once read."""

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
    """What a value belongs to, and so what ends it."""

    GROUP = auto()
    FIGHTER = auto()
    ROUND = auto()
    ATTACK = auto()
    ROLL = auto()


@dataclass(frozen=True, eq=False)
class Field(Generic[T]):
    """One parameter. `name` and `default` are public and never change.

    `role` says whose value it is. Without one, it is about both fighters.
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
        return kind(self.name, f"{self.full_label}: {reason}")


AnyField = Field[Any]


def written(values: Mapping[AnyField, object]) -> dict[str, str]:
    """As parameters of a link."""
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
        return bool(self[field] != field.default)

    def without(self, field: AnyField) -> "Inputs":
        return Inputs(pair for pair in self._values.items() if pair[0] is not field)
