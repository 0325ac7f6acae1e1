"""Defines the kinds of value that only Taladas has."""

import re
from collections.abc import Iterator

from ... import german
from ...rules.dice import Dice
from ...rules.names import cited
from ...rules.taladas.attack import W100
from ...rules.taladas.modifiers import MAX_DISTANCE, RANGE_BANDS
from ..errors import UnreadableError
from ..kinds import PERCENT, Kind, parts_of
from ..typed import tidy, word

_BANDS = {word(band.name): band for band in RANGE_BANDS}
# A space that may lie inside a number: „1 2“ may mean 12, and „1W6+1 000“ a bonus of 1000.
_SPLIT_NUMBER = re.compile(r"^[+-]? ?\d+( \d+)+$|(?<![wd\d])(?<![wd] )\d+ \d{3}\b")
_SUMMAND = re.compile(r"(?: ?([+-]) ?|^| )(?:(\d*) ?[wd](?: ?(\d+))?|(\d+))")


class Distance(Kind[float | None]):
    """A distance in metres, or None for melee. A range band's name means its upper bound."""

    allowed = (
        f"eine Entfernung von 0 bis {MAX_DISTANCE}{german.NBSP}m oder eine der Stufen "
        f"{german.listed([band.name for band in RANGE_BANDS])}"
    )

    def read(self, text: str) -> float | None:
        name = word(tidy(text))
        if name == "nahkampf":
            return None
        if band := _BANDS.get(name):
            return float(band.up_to)
        whole, places = parts_of(
            r"(?:\+|bis)? ?(?=[.,]?\d)(\d*)(?:[.,](\d{0,6}))? ?(?:m\.?|metern?)?", text
        )
        if len(places) == 3 and int(whole or 0):
            raise UnreadableError(
                "Drei Ziffern nach Punkt oder Komma sind mehrdeutig: Es könnten Tausender sein."
            )
        metres = float(f"0{whole}.{places}")
        if metres > MAX_DISTANCE:
            raise UnreadableError(
                f"Bei {MAX_DISTANCE}{german.NBSP}m endet die Tabelle ({cited('T6')})."
            )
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
    """A roll of the W100, on which 00 means 100."""

    allowed = f"ein Wurf von {W100[0]} bis {W100[-1]} (00 zählt als {W100[-1]})"

    def read(self, text: str) -> int:
        (digits,) = parts_of(rf"\+? ?(\d+) ?(?:{PERCENT})?", text)
        roll = W100[-1] if len(digits) == 2 and not int(digits) else int(digits)
        if roll not in W100:
            raise UnreadableError
        return roll


class DamageDice(Kind[Dice | None]):
    """A sum of dice and numbers, such as 1W6+2."""

    most_dice, most_sides, highest_bonus = 20, 100, 999
    allowed = (
        f"eine Summe wie 1W6+2, 1W6+1W4 oder 5 (höchstens {most_dice} Würfel mit je bis zu "
        f"{most_sides} Seiten, Zahlen zusammen bis ±{highest_bonus})"
    )

    def read(self, text: str) -> Dice:
        groups, numbers = [], []
        for sign, count, sides, number in _summands(tidy(text)):
            if number:
                numbers.append(int(sign + number))
            elif not sides:
                raise UnreadableError(
                    f"Wie viele Seiten hat der Würfel? Schreib sie hinter das W, etwa "
                    f"{count or 1}W6."
                )
            else:
                groups.append((int(sign + (count or "1")), int(sides)))
        if not (
            all(count and 1 <= sides <= self.most_sides for count, sides in groups)
            and sum(abs(count) for count, _ in groups) <= self.most_dice
            and abs(sum(numbers)) <= self.highest_bonus
        ):
            raise UnreadableError
        return Dice.summed(groups, sum(numbers))

    def from_link(self, text: str, literal: str) -> str:
        # Read as a space, the plus of „1W+4“ would make it 1W4.
        lacks_sides = re.search(r"(?<!\+)[wd]\+\d", literal, re.IGNORECASE)
        return literal if lacks_sides and "+" not in text else text

    def doubt_in_link(self, text: str, literal: str) -> str:
        # Some programs write a space as a plus, so „2+W6“ may be „2 W6“.
        if text == literal or len(text) > self.longest:
            return ""
        try:
            spaced, added = self.show(self.read(text)), self.show(self.read(literal))
        except UnreadableError:
            return ""
        if spaced == added:
            return ""
        return (
            f"{german.quoted(literal)} im Link kann {spaced} oder {added} bedeuten. "
            f"Gerechnet wird mit {spaced}."
        )

    def show(self, value: Dice | None) -> str:
        return self.write(value).replace("-", german.MINUS)


def _summands(text: str) -> Iterator[tuple[str, ...]]:
    """Yield each summand as sign, count, sides and number.

    A bare space between two summands is a plus that a link has turned into a space.
    """
    if _SPLIT_NUMBER.search(text):
        raise UnreadableError("Zwischen den Zahlen fehlt ein Plus oder Minus.")
    position = 0
    while position < len(text) or not position:
        match = _SUMMAND.match(text, position)
        if not match:
            raise UnreadableError
        yield match.groups("")
        position = match.end()
