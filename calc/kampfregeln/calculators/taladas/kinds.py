"""The kinds of value that only Taladas has."""

from ...rules.dice import Dice
from ...rules.taladas.attack import W100
from ...rules.taladas.modifiers import MAX_DISTANCE
from .. import german
from ..inputs.errors import UnreadableError
from ..inputs.kinds import PERCENT, Kind, parts_of


class Distance(Kind[float | None]):
    allowed = f"eine Entfernung von 0 bis {MAX_DISTANCE}{german.NBSP}m"

    def read(self, text: str) -> float:
        whole, places = parts_of(
            r"\+? ?(?=[.,]?\d)(\d*)(?:[.,](\d{0,6}))? ?(?:m\.?|metern?)?", text
        )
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
        (digits,) = parts_of(rf"\+? ?(\d+) ?(?:{PERCENT})?", text)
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
        count, sides, sign, bonus = parts_of(r"(\d*) ?[wd] ?(\d+)(?:( ?[+-] ?| )(\d+))?", text)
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
