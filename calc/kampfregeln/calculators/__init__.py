"""Strings in, answer out, no HTML."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from .answer import Answer
from .base import Calculator
from .german import listed, quoted
from .inputs.errors import InputError
from .inputs.reader import read_strictly
from .systems import SYSTEMS

# The folder of each calculator, here and in `widgets/`.
FOLDERS = {name: system.name for system in SYSTEMS.values() for name in system.calculators}
FOLDERS |= {name: name for name in ("reihenfolge", "gefecht")}
NAMES = tuple(FOLDERS)


def calculator(name: str) -> Calculator[Any]:
    """Imported on first use, so that a browser loads only the calculators on its page."""
    known = name.strip().lower()
    if known not in NAMES:
        raise InputError(
            "rechner", f"Einen Rechner {quoted(name)} gibt es nicht. Es gibt {listed(NAMES)}."
        )
    found: Calculator[Any] = import_module(f"{__name__}.{FOLDERS[known]}.{known}").CALCULATOR
    return found


def evaluate(name: str, params: Mapping[str, object] | None = None) -> Answer:
    """A calculator's answer to parameters as people type them. Raises `InputError`."""
    chosen = calculator(name)
    answer: Answer = chosen.answer(read_strictly(chosen, params or {}).inputs)
    return answer
