"""The calculators, each in a folder of its own, and what they share.

In each folder, `calculator.py` works out the answer and knows no markup, and `view.py` draws the
form and the answer. A code such as T2 or R6 names a section of the Taladas or ReKa rules, and one
such as V1 names a proposal (Vorschlag).
"""

from collections.abc import Mapping
from typing import Any

from ..german import listed, quoted
from ..inputs.errors import InputError
from ..inputs.reader import read_strictly
from .answer import Answer
from .base import Calculator

NAMES = ("treffer", "kw", "schlagabtausch", "werte", "duell", "vergleich", "reihenfolge", "gefecht")


def calculator(name: str) -> Calculator[Any]:
    """Return the calculator of this name, or raise `InputError`.

    Each is imported only when it is asked for, so that a browser downloads just those on its page.
    """
    match name.strip().lower():
        case "treffer":
            from .treffer import calculator as treffer

            return treffer.CALCULATOR
        case "kw":
            from .kw import calculator as kw

            return kw.CALCULATOR
        case "schlagabtausch":
            from .schlagabtausch import calculator as schlagabtausch

            return schlagabtausch.CALCULATOR
        case "werte":
            from .werte import calculator as werte

            return werte.CALCULATOR
        case "duell":
            from .duell import calculator as duell

            return duell.CALCULATOR
        case "vergleich":
            from .vergleich import calculator as vergleich

            return vergleich.CALCULATOR
        case "reihenfolge":
            from .reihenfolge import calculator as reihenfolge

            return reihenfolge.CALCULATOR
        case "gefecht":
            from .gefecht import calculator as gefecht

            return gefecht.CALCULATOR
    raise InputError(
        "rechner", f"Einen Rechner {quoted(name)} gibt es nicht. Es gibt {listed(NAMES)}."
    )


def evaluate(name: str, params: Mapping[str, object] | None = None) -> Answer:
    """Return a calculator's answer to parameters as people type them, or raise `InputError`."""
    chosen = calculator(name)
    answer: Answer = chosen.answer(read_strictly(chosen, params or {}).inputs)
    return answer
