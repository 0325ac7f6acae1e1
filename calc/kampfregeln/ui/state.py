"""Holds a form's inputs exactly as they were typed, and the readings that apply to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..inputs.errors import InputError
from ..inputs.fields import AnyField, Inputs, Lifetime, as_params
from ..inputs.kinds import Kind, Option
from ..inputs.query import ignored_value_notice, parse_query, valid_params
from ..inputs.reader import ParsedInputs, is_blank, read
from ..inputs.readings import HOUSE_NUMBERS, READINGS, readings_of
from ..inputs.schema import Schema
from ..rules.readings import Readings
from .memory import FILLED_FROM

_READINGS = {reading.name: reading for reading in READINGS}


@dataclass
class FormState:
    """The texts of one form, which a request restores and its events then change."""

    calculator: Schema
    # What was entered, by field name, and the form's own memory (see `memory.py`).
    texts: dict[str, str] = field(default_factory=dict)
    # The readings and equipment lists of a link or an example. They overrule `own` and `supplied`.
    pinned: dict[str, str] = field(default_factory=dict)
    # The visitor's own readings.
    own: dict[str, str] = field(default_factory=dict)
    # Remarks on the link that was opened, and the reason if it cannot be used at all.
    notices: list[str] = field(default_factory=list)
    refusal: InputError | None = None
    # What the visitor's saved equipment adds: texts for the list fields, and options for choices.
    supplied: dict[str, str] = field(default_factory=dict)
    own_options: dict[Kind[Any], list[Option[Any]]] = field(default_factory=dict)
    # The texts that the form has chosen for fields in which the visitor has chosen nothing.
    suggested: dict[str, str] = field(default_factory=dict)
    # The id of an element that the page is to move to.
    focus: str = ""
    # It is an example within a page, which never changes `own`.
    embedded: bool = False

    def open_link(self, query: str) -> None:
        """Replace the inputs with a link's, and note what was wrong with it."""
        parsed = parse_query(self.calculator, query)
        self.open_example({} if parsed.refusal else parsed.texts)
        # A link is silent about the house numbers that do not touch its answer, so whoever goes on
        # from it meets his own.
        given = self.read()
        for each in (*given.unused, *self.calculator.idle_readings(given.inputs)):
            if each in HOUSE_NUMBERS and each.name not in parsed.texts:
                self.pinned.pop(each.name, None)
        self.notices += parsed.notices
        self.refusal = parsed.refusal

    def open_example(self, params: Mapping[str, str]) -> None:
        """Replace the inputs with the valid ones among these parameters.

        A reading that is not given is pinned to its default, whatever the visitor prefers.
        """
        valid, dropped = valid_params(self.calculator, params)
        known, device_fields = self.calculator.by_name, self._device_fields
        self.texts = {
            n: known[n].kind.as_typed(t) for n, t in valid.items() if n not in device_fields
        }
        self.pinned = {
            name: valid.get(name, field.default_text) for name, field in device_fields.items()
        }
        self.notices = [*map(ignored_value_notice, dropped)]
        # A link means the same to everybody, so it gets no suggestions.
        self.texts = {f.name: f.default_text for f in self.calculator.suggested} | self.texts
        self.drop_ruled_out()

    def open_own_example(self, params: Mapping[str, str]) -> None:
        """Show the example of a calculator's own page, under the visitor's readings."""
        self.open_example(params)
        self.pinned.clear()
        self.forget(*self.calculator.suggested)

    def suggest(self) -> None:
        """Make the calculator's suggestions for the fields in which nothing has been chosen."""
        self.suggested = {}
        if open_ := [f for f in self.calculator.suggested if is_blank(self.texts.get(f.name, ""))]:
            suggestions = self.calculator.suggestions(self.read().inputs)
            self.suggested = as_params({f: suggestions[f] for f in open_ if f in suggestions})

    def drop_ruled_out(self) -> None:
        """Forget the choices for this attack that a rule forbids, so that none comes back unasked.

        A fighter's own values wait instead, as his shield does while his weapon needs both hands.
        """
        if self.calculator.attacker:
            parsed = self.read()
            ruled_out = parsed.locked.keys() & {*parsed.overruled, *parsed.errors}
            self.forget(*(each for each in ruled_out if each.lifetime is Lifetime.ATTACK))

    def resume(self, texts: object, pinned: object) -> None:
        """Take up what the page has kept of an earlier state."""
        lists = self._device_fields.keys() - _READINGS.keys()
        self.texts = {
            name: text
            for name, text in valid_texts(texts).items()
            if name not in self._device_fields
        }
        self.pinned = valid_readings(pinned)
        self.pinned |= {name: text for name, text in valid_texts(pinned).items() if name in lists}

    def set(self, name: str, text: str) -> None:
        """Enter a text. A reading becomes the visitor's own, except in an embedded example.

        An empty text gives a reading its default in this form alone.
        """
        self.refusal = None
        if name not in _READINGS:
            self.texts[name] = text
        elif self.embedded or not text:
            self.pinned[name] = text or _READINGS[name].default_text
        else:
            self.pinned.pop(name, None)
            self.own[name] = text

    def forget(self, *fields: AnyField) -> None:
        """Drop what was entered in these fields, so that they have their defaults again."""
        for each in fields:
            self.texts.pop(each.name, None)

    def exchange(self, first: str, second: str) -> None:
        """Let two entries change places. One that is missing stays missing."""
        moved = {second: self.texts.pop(first, None), first: self.texts.pop(second, None)}
        self.texts.update({name: text for name, text in moved.items() if text is not None})

    def text(self, field: AnyField) -> str:
        """Return the text that counts for the field, or its default."""
        for layer in reversed(self._layers):
            if field.name in layer:
                return layer[field.name]
        return field.default_text

    def read(self) -> ParsedInputs:
        """Read the texts that count into checked values."""
        texts = {name: text for layer in self._layers for name, text in layer.items()}
        return read(self.calculator, texts)

    @property
    def entered(self) -> dict[str, str]:
        """The texts without the form's own memory, except for which saved fighter filled them."""
        fields = self.calculator.by_name
        return {
            n: text for n, text in self.texts.items() if n in fields or n.startswith(FILLED_FROM)
        }

    @property
    def readings(self) -> list[AnyField]:
        """The calculator's fields that are readings."""
        return [field for field in self.calculator.fields if field.name in _READINGS]

    @property
    def _device_fields(self) -> dict[str, AnyField]:
        """The fields that the device fills in, unless a link does."""
        fields = self.calculator.fields
        return {f.name: f for f in fields if f.name in _READINGS or f.kind.from_device}

    @property
    def _layers(self) -> tuple[dict[str, str], ...]:
        """The sources of a field's text. Each overrules those before it."""
        return self.texts, self.suggested, self.supplied, self.own, self.pinned


def valid_texts(kept: object) -> dict[str, str]:
    """Return the entries that are text, from whatever a page has kept."""
    pairs = kept.items() if isinstance(kept, Mapping) else ()
    return {name: text for name, text in pairs if isinstance(text, str)}


def read_readings(texts: Mapping[str, str]) -> Inputs:
    """Return the values of the valid readings among these texts."""
    valid = valid_readings(dict(texts)).items()
    return Inputs((_READINGS[name], _READINGS[name].read(text)) for name, text in valid)


def own_readings(own: Mapping[str, str]) -> Readings:
    """Return the visitor's readings as the rules take them, with defaults for the rest."""
    return readings_of(read_readings(own))


def valid_readings(stored: object) -> dict[str, str]:
    """Return the valid readings in what a device has stored, passing over anything else."""
    valid = {}
    for name, text in stored.items() if isinstance(stored, dict) else ():
        try:
            valid[name] = _READINGS[name].kind.write(_READINGS[name].read(str(text)))
        except (KeyError, InputError):
            continue
    return valid
