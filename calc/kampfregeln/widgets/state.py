"""What a form holds, exactly as it was typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..calculators.base import Calculator
from ..calculators.errors import InputError
from ..calculators.fields import AnyField
from ..calculators.links import parse_query, sound_part
from ..calculators.reader import Reading, read
from ..calculators.readings import READINGS

# Starts the key of an entry that is no parameter, such as a value waiting for the roles to swap.
PRIVATE = "~"
_READINGS = {reading.name: reading for reading in READINGS}


@dataclass
class State:
    """`own` holds the visitor's readings. Those in `pinned` came with a link or an example."""

    calculator: Calculator[Any]
    texts: dict[str, str] = field(default_factory=dict)
    pinned: dict[str, str] = field(default_factory=dict)
    own: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    refusal: InputError | None = None

    def open_link(self, query: str) -> None:
        """A reading that a link omits is the default, whatever the visitor prefers."""
        parsed = parse_query(self.calculator, query)
        self.open_example({} if parsed.refusal else parsed.texts)
        self.pinned = {f.name: f.default_text for f in self.readings} | self.pinned
        self.notices += parsed.notices
        self.refusal = parsed.refusal

    def open_example(self, params: Mapping[str, str]) -> None:
        sound, dropped = sound_part(self.calculator, params)
        known = self.calculator.by_name
        self.texts = {n: known[n].kind.as_typed(t) for n, t in sound.items() if n not in _READINGS}
        self.pinned = {name: text for name, text in sound.items() if name in _READINGS}
        self.notices = [f"{error} Diese Angabe im Link zählt nicht." for error in dropped]

    def set(self, name: str, text: str) -> None:
        self.refusal = None
        if name in _READINGS:
            self.pinned.pop(name, None)
            self.own[name] = text
        else:
            self.texts[name] = text

    def text(self, field: AnyField) -> str:
        return self._effective().get(field.name, field.default_text)

    def read(self) -> Reading:
        return read(self.calculator, self._effective())

    @property
    def readings(self) -> list[AnyField]:
        return [field for field in self.calculator.fields if field.name in _READINGS]

    def _effective(self) -> dict[str, str]:
        return self.texts | self.own | self.pinned


def sound_readings(stored: object) -> dict[str, str]:
    """The readings in what a device has stored, passing over anything else."""
    sound = {}
    for name, text in stored.items() if isinstance(stored, dict) else ():
        try:
            sound[name] = _READINGS[name].kind.write(_READINGS[name].read(str(text)))
        except (KeyError, InputError):
            continue
    return sound
