"""The kinds of value a field can hold: how each is read, written and described."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..rules.dice import Dice
from ..rules.reka.die import LONGEST_CHAIN, Roll
from ..rules.taladas.attack import W100
from ..rules.taladas.modifiers import MAX_DISTANCE
from . import german
from .errors import UnreadableError
from .typed import spellings, tidy, word

T = TypeVar("T")


class Kind(ABC, Generic[T]):
    longest = 200
    # Whether a form gets the value from what the visitor has saved.
    from_device = False

    @property
    @abstractmethod
    def allowed(self) -> str:
        """Completes "Erlaubt ist …"."""

    @abstractmethod
    def read(self, text: str) -> T:
        """The value of text that is not blank. Raises `UnreadableError`."""

    def write(self, value: T) -> str:
        """The value as it stands in a link."""
        return "" if value is None else str(value)

    def show(self, value: T) -> str:
        """The value as a player reads it."""
        return self.write(value)

    def as_typed(self, written: str) -> str:
        """A link's text as it stands in a form."""
        return written


def _parts(pattern: str, text: str) -> tuple[str, ...]:
    match = re.fullmatch(pattern, tidy(text))
    if not match:
        raise UnreadableError
    return match.groups("")


@dataclass(frozen=True)
class Whole(Kind[int]):
    """`unit` is a pattern for what may follow the number."""

    lowest: int
    highest: int
    unit: str = ""

    @property
    def allowed(self) -> str:
        return f"eine ganze Zahl von {german.number(self.lowest)} bis {self.highest}"

    def read(self, text: str) -> int:
        sign, digits = _parts(rf"([+-]?) ?(\d+)(?:[.,]00?)? ?(?:{self.unit})?", text)
        value = int(sign + digits)
        if not self.lowest <= value <= self.highest:
            raise UnreadableError
        return value

    def show(self, value: int) -> str:
        return german.signed(value) if self.lowest < 0 else str(value)


PERCENT = "%|prozent"


class Distance(Kind[float | None]):
    allowed = f"eine Entfernung von 0 bis {MAX_DISTANCE}{german.NBSP}m"

    def read(self, text: str) -> float:
        whole, places = _parts(r"\+? ?(?=[.,]?\d)(\d*)(?:[.,](\d{0,6}))? ?(?:m\.?|metern?)?", text)
        if len(places) == 3 and int(whole or 0):
            raise UnreadableError("Drei Stellen nach dem Zeichen könnten auch Tausender sein.")
        metres = float(f"0{whole}.{places}")
        if metres > MAX_DISTANCE:
            raise UnreadableError(f"Bei {MAX_DISTANCE}{german.NBSP}m endet die Tabelle (T6).")
        return metres

    def write(self, value: float | None) -> str:
        text = "" if value is None else f"{value:f}".rstrip("0").rstrip(".")
        # Exactly three places would be refused as thousands.
        return text + "0" if len(text.partition(".")[2]) == 3 else text

    def show(self, value: float | None) -> str:
        return "" if value is None else f"{self.as_typed(self.write(value))}{german.NBSP}m"

    def as_typed(self, written: str) -> str:
        return written.replace(".", ",")


class PercentileRoll(Kind[int | None]):
    allowed = f"ein Wurf von {W100[0]} bis {W100[-1]} (00 zählt als {W100[-1]})"

    def read(self, text: str) -> int:
        (digits,) = _parts(rf"\+? ?(\d+) ?(?:{PERCENT})?", text)
        roll = W100[-1] if len(digits) == 2 and not int(digits) else int(digits)
        if roll not in W100:
            raise UnreadableError
        return roll


class DamageDice(Kind[Dice | None]):
    most_dice, most_sides, highest_bonus = 20, 100, 999
    allowed = (
        f"eine Angabe wie 1W6+2 (höchstens {most_dice} Würfel mit je {most_sides} Seiten, "
        f"Zuschlag bis ±{highest_bonus})"
    )

    def read(self, text: str) -> Dice:
        # A bare space is the plus that a link swallowed.
        count, sides, sign, bonus = _parts(r"(\d*) ?[wd] ?(\d+)(?:( ?[+-] ?| )(\d+))?", text)
        numbers = int(count or 1), int(sides), int(sign.strip() + (bonus or "0"))
        if not (
            1 <= numbers[0] <= self.most_dice
            and 1 <= numbers[1] <= self.most_sides
            and abs(numbers[2]) <= self.highest_bonus
        ):
            raise UnreadableError
        return Dice(*numbers)

    def show(self, value: Dice | None) -> str:
        return self.write(value).replace("-", german.MINUS)


class Faces(Kind[Roll | None]):
    allowed = "die Augenzahl von 1 bis 6, bei kritischen Würfen alle Augenzahlen nacheinander (663)"

    def read(self, text: str) -> Roll:
        further = LONGEST_CHAIN - 1
        (faces,) = _parts(rf"(?:\+(?=[246]))?([1-6](?: ?[,;/+]? ?[1-6]){{0,{further}}})", text)
        return Roll(tuple(int(face) for face in faces if face.isdigit()))


@dataclass(frozen=True)
class Option(Generic[T]):
    """`id` stands in links. The label and the aliases are understood as well."""

    id: str
    value: T
    label: str
    detail: str = ""
    aliases: tuple[str, ...] = ()


class Choice(Kind[T]):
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
        return next(option for option in self.options if option.value == value)

    def write(self, value: T) -> str:
        return self.option(value).id

    def show(self, value: T) -> str:
        return self.option(value).label


NO = ("nein", "kein", "keine", "keiner", "ohne", "0")
YES_NO = Choice(
    (
        Option("ja", True, "ja", aliases=("1", "j", "yes", "true", "wahr", "an", "on")),
        Option("nein", False, "nein", aliases=("0", "n", "no", "false", "falsch", "aus", "off")),
    )
)
