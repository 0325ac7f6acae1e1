"""What a form holds, exactly as it was typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..inputs.errors import InputError
from ..inputs.fields import AnyField, Inputs
from ..inputs.kinds import Kind, Option
from ..inputs.query import parse_query, passed_over, valid_params
from ..inputs.reader import ParsedInputs, read
from ..inputs.readings import READINGS, readings_of
from ..inputs.schema import Schema
from ..rules.readings import Readings
from .memory import FILLED_FROM

_READINGS = {reading.name: reading for reading in READINGS}


@dataclass
class FormState:
    """`own` holds the visitor's readings, and `supplied` what his saved equipment adds.

    `pinned` overrules both with what came with a link or an example. `focus` is the id of an
    element that the page is to move to. An `embedded` example never changes `own`.
    """

    calculator: Schema
    texts: dict[str, str] = field(default_factory=dict)
    pinned: dict[str, str] = field(default_factory=dict)
    own: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    refusal: InputError | None = None
    supplied: dict[str, str] = field(default_factory=dict)
    own_options: dict[Kind[Any], list[Option[Any]]] = field(default_factory=dict)
    focus: str = ""
    embedded: bool = False

    def open_link(self, query: str) -> None:
        parsed = parse_query(self.calculator, query)
        self.open_example({} if parsed.refusal else parsed.texts)
        self.notices += parsed.notices
        self.refusal = parsed.refusal

    def open_example(self, params: Mapping[str, str]) -> None:
        """A reading that is not given is the default, whatever the visitor prefers."""
        valid, dropped = valid_params(self.calculator, params)
        known, local = self.calculator.by_name, self._local
        self.texts = {n: known[n].kind.as_typed(t) for n, t in valid.items() if n not in local}
        self.pinned = {name: valid.get(name, field.default_text) for name, field in local.items()}
        self.notices = [*map(passed_over, dropped)]

    def resume(self, texts: object, pinned: object) -> None:
        """Take up what the page has kept of an earlier state."""
        lists = self._local.keys() - _READINGS.keys()
        self.texts = {
            name: text for name, text in valid_texts(texts).items() if name not in self._local
        }
        self.pinned = valid_readings(pinned)
        self.pinned |= {name: text for name, text in valid_texts(pinned).items() if name in lists}

    def set(self, name: str, text: str) -> None:
        """An empty text takes a reading away where it came from: the link, or the visitor's own."""
        self.refusal = None
        if name not in _READINGS:
            self.texts[name] = text
        elif self.embedded or (not text and name in self.pinned):
            self.pinned[name] = text or _READINGS[name].default_text
        else:
            self.pinned.pop(name, None)
            self.own[name] = text or _READINGS[name].default_text

    def forget(self, *fields: AnyField) -> None:
        for each in fields:
            self.texts.pop(each.name, None)

    def exchange(self, first: str, second: str) -> None:
        """Let two entries change places. One that is missing stays missing."""
        moved = {second: self.texts.pop(first, None), first: self.texts.pop(second, None)}
        self.texts.update({name: text for name, text in moved.items() if text is not None})

    def text(self, field: AnyField) -> str:
        for layer in reversed(self._layers):
            if field.name in layer:
                return layer[field.name]
        return field.default_text

    def read(self) -> ParsedInputs:
        texts = {name: text for layer in self._layers for name, text in layer.items()}
        return read(self.calculator, texts)

    @property
    def entered(self) -> dict[str, str]:
        """The texts without the form's own memory, except for whom they were filled from."""
        fields = self.calculator.by_name
        return {
            n: text for n, text in self.texts.items() if n in fields or n.startswith(FILLED_FROM)
        }

    @property
    def readings(self) -> list[AnyField]:
        return [field for field in self.calculator.fields if field.name in _READINGS]

    @property
    def _local(self) -> dict[str, AnyField]:
        """The fields that the device fills in, unless a link does."""
        fields = self.calculator.fields
        return {f.name: f for f in fields if f.name in _READINGS or f.kind.from_device}

    @property
    def _layers(self) -> tuple[dict[str, str], ...]:
        """Each overrules those before it."""
        return self.texts, self.supplied, self.own, self.pinned


def valid_texts(kept: object) -> dict[str, str]:
    pairs = kept.items() if isinstance(kept, Mapping) else ()
    return {name: text for name, text in pairs if isinstance(text, str)}


def own_readings(own: Mapping[str, str]) -> Readings:
    valid = valid_readings(own)
    return readings_of(Inputs((_READINGS[name], text) for name, text in valid.items()))


def valid_readings(stored: object) -> dict[str, str]:
    """The readings in what a device has stored, passing over anything else."""
    valid = {}
    for name, text in stored.items() if isinstance(stored, dict) else ():
        try:
            valid[name] = _READINGS[name].kind.write(_READINGS[name].read(str(text)))
        except (KeyError, InputError):
            continue
    return valid
