"""Defines the kinds of value that a field can hold: how each is read, written and described."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from .. import german
from .errors import UnreadableError
from .typed import spellings, tidy, word

T = TypeVar("T")

# The `unit` of a `Whole` that players may type with a percent sign.
PERCENT = "%|prozent"


class Kind(ABC, Generic[T]):
    """A type of value, with the ways to turn text into it and back."""

    # The most characters that a text may have.
    longest = 200
    # Whether a form gets the value from what the visitor has saved.
    from_device = False

    @property
    @abstractmethod
    def allowed(self) -> str:
        """What may be entered, as the German words that complete „Erlaubt ist …“."""

    @abstractmethod
    def read(self, text: str) -> T:
        """Return the value of text that is not blank, or raise `UnreadableError`."""

    def write(self, value: T) -> str:
        """Write the value as it stands in a link."""
        return "" if value is None else str(value)

    def show(self, value: T) -> str:
        """Write the value as a player reads it."""
        return self.write(value)

    def from_link(self, text: str, literal: str) -> str:
        """Return the text to read of a link's value.

        `text` has each plus as a space, as URLs define it, and `literal` has it as a plus.
        """
        return text

    def doubt_in_link(self, text: str, literal: str) -> str:
        """Return a notice if the two texts of `from_link` leave its meaning open, and else ""."""
        return ""

    def as_typed(self, written: str) -> str:
        """Turn the text that `write` gives into the text that a form's input shows."""
        return written


def parts_of(pattern: str, text: str) -> tuple[str, ...]:
    """Match the whole tidied text and return the groups, or raise `UnreadableError`."""
    match = re.fullmatch(pattern, tidy(text))
    if not match:
        raise UnreadableError
    return match.groups("")


@dataclass(frozen=True)
class Whole(Kind[int]):
    """A whole number within limits. `unit` is a pattern for what may follow the number."""

    lowest: int
    highest: int
    unit: str = ""

    @property
    def allowed(self) -> str:
        return f"eine ganze Zahl von {german.number(self.lowest)} bis {self.highest}"

    def read(self, text: str) -> int:
        sign, digits = parts_of(rf"([+-]?) ?(\d+)(?:[.,]00?)? ?(?:{self.unit})?", text)
        value = int(sign + digits)
        if not self.lowest <= value <= self.highest:
            raise UnreadableError
        return value

    def show(self, value: int) -> str:
        return german.signed(value) if self.lowest < 0 else str(value)


@dataclass(frozen=True)
class Maybe(Kind[int | None]):
    """A whole number that may be left out."""

    whole: Whole

    @property
    def allowed(self) -> str:
        return self.whole.allowed

    def read(self, text: str) -> int:
        return self.whole.read(text)


def whole_of(kind: Kind[Any]) -> Whole | None:
    """Return the limits of a kind that is a whole number, optional or not, and else None."""
    if isinstance(kind, Maybe):
        return kind.whole
    return kind if isinstance(kind, Whole) else None


@dataclass(frozen=True)
class Option(Generic[T]):
    """One value of a `Choice`.

    `id` stands in links, and the label and the aliases are understood as well. `detail` is the
    small print on a chip. `short` stands in for the label where that would be cut off.
    """

    id: str
    value: T
    label: str
    detail: str = ""
    aliases: tuple[str, ...] = ()
    short: str = ""


class Choice(Kind[T]):
    """One of a list of options."""

    def __init__(self, options: Iterable[Option[T]]) -> None:
        self.options = tuple(options)
        self._by_word = {
            spelling: option
            for option in self.options
            for name in (option.label, *option.aliases, option.id)
            for spelling in spellings(name)
        }

    @property
    def allowed(self) -> str:
        return german.listed([option.id for option in self.options], "oder")

    def read(self, text: str) -> T:
        option = self._by_word.get(word(tidy(text)))
        if option is None:
            raise UnreadableError
        return option.value

    def option(self, value: T) -> Option[T]:
        """Return the option that has this value."""
        return next(option for option in self.options if option.value == value)

    def write(self, value: T) -> str:
        return self.option(value).id

    def show(self, value: T) -> str:
        return self.option(value).label


# Aliases for an option that means "none".
NO = ("nein", "kein", "keine", "keiner", "ohne", "0")
YES_NO = Choice(
    (
        Option("ja", True, "ja", aliases=("1", "j", "yes", "true", "wahr", "an", "on")),
        Option("nein", False, "nein", aliases=("0", "n", "no", "false", "falsch", "aus", "off")),
    )
)
