"""Writes numbers and lists as German readers expect them."""

from collections.abc import Sequence
from fractions import Fraction

NBSP = "\u00a0"
MINUS = "\u2212"
_QUOTED_LENGTH = 40


def number(value: int) -> str:
    """Write a whole number, with a typographic minus."""
    return str(value).replace("-", MINUS)


def signed(value: int) -> str:
    """Write a modifier, with a plus if it is above 0."""
    return f"+{value}" if value > 0 else number(value)


def decimal(value: Fraction, places: int = 1) -> str:
    """Write a number with a decimal comma, rounded half up and without trailing zeros."""
    return _decimal(value.numerator, value.denominator, places)


def _decimal(numerator: int, denominator: int, places: int) -> str:
    """Do the work of `decimal` in whole numbers, which are many times quicker than fractions."""
    scale: int = 10**places
    whole, rest = divmod((2 * abs(numerator) * scale + denominator) // (2 * denominator), scale)
    digits = f"{whole},{rest:0{places}}".rstrip("0").rstrip(",")
    return MINUS + digits if numerator < 0 and (whole or rest) else digits


def mean(value: Fraction) -> str:
    """Write an average to one place. A tiny one reads „< 0,1“, so that it does not pass for 0."""
    text = decimal(value)
    return f"<{NBSP}0,1" if value and text == "0" else text


def percent(chance: Fraction, places: int = 1) -> str:
    """Write a chance in percent. Only what is certain reads 0 % or 100 %."""
    text, steps = _decimal(100 * chance.numerator, chance.denominator, places), 10**places
    if text == "0" and chance > 0:
        text = f"<{NBSP}{_decimal(1, steps, places)}"
    elif text == "100" and chance < 1:
        text = f">{NBSP}{_decimal(100 * steps - 1, steps, places)}"
    return f"{text}{NBSP}%"


def counted(amount: int, one: str, many: str) -> str:
    """Write an amount with its noun, such as „1 Wunde“ or „2 Wunden“."""
    return f"{number(amount)} {one if amount == 1 else many}"


def listed(words: Sequence[str], last: str = "und") -> str:
    """Join words as „a, b und c“."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted_names(groups: Sequence[tuple[str, int]]) -> str:
    """List groups by name and size, such as „8 × Räuber und Hauptmann“."""
    return listed([f"{size}{NBSP}×{NBSP}{name}" if size > 1 else name for name, size in groups])


def dotted(*parts: str) -> str:
    """Join the parts that are not empty with „·“."""
    return f"{NBSP}· ".join(filter(None, parts))


def quoted(text: str) -> str:
    """Quote someone's own words for a message: printable, and cut short if they run on."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_QUOTED_LENGTH])
    return f"„{shown}{'…' if len(text) > _QUOTED_LENGTH else ''}“"
