"""Reads texts into checked values. Links, Python, the command line and the page all use it."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from ..german import listed, quoted
from ..rules import RuleError
from .errors import InputError, OverallError
from .fields import AnyField, Inputs
from .readings import HOUSE_NUMBERS
from .schema import Schema
from .typed import tidy

_LONGEST_NAME = 60


@dataclass(frozen=True)
class ParsedInputs:
    """Inputs that are safe to compute with, and all that was wrong with the texts.

    A field in `errors` holds its default, unless its error is an `OverallError`. A field in
    `locked` holds the only value that the rules leave it, and is also in `overruled` if another was
    asked for. The `unused` fields have no effect on the answer.
    """

    calculator: Schema
    inputs: Inputs
    errors: dict[AnyField, InputError]
    locked: dict[AnyField, RuleError]
    overruled: dict[AnyField, InputError]
    unused: frozenset[AnyField]

    @property
    def problems(self) -> list[InputError]:
        return [*self.errors.values(), *self.overruled.values()]

    @cached_property
    def params(self) -> dict[str, str]:
        """The parameters of a link to these inputs: all that count and are not the default."""
        inputs, stated = self.inputs, {*self.calculator.always_in_link(self.inputs)}
        idle = {*HOUSE_NUMBERS} - {*self.calculator.house_rules(inputs)}
        return {
            field.name: field.kind.write(inputs[field])
            for field in self.calculator.fields
            if inputs.changed(field) or field in stated
            if field not in self.unused and field not in self.locked and field not in idle
        }


def read(calculator: Schema, texts: Mapping[str, str]) -> ParsedInputs:
    """Read every field, collecting what is wrong instead of stopping at it."""
    inputs, errors, locked, overruled = Inputs(), {}, {}, {}
    for field in calculator.fields:
        text = texts.get(field.name, "")
        if not is_blank(text):
            try:
                inputs[field] = field.read(text)
            except InputError as error:
                errors[field] = error
    for lock in calculator.locks(inputs):
        if lock.objection:
            if lock.field in inputs and inputs[lock.field] != lock.value:
                overruled[lock.field] = lock.field.error(lock.objection)
            locked[lock.field] = lock.objection
            inputs[lock.field] = lock.value
    for objection in list(calculator.objections(inputs)):
        field = calculator.by_name[objection.field]
        errors.setdefault(field, objection)
        if not isinstance(objection, OverallError):
            inputs[field] = field.default
    unused = frozenset(calculator.unused(inputs))
    return ParsedInputs(calculator, inputs, errors, locked, overruled, unused)


def read_strictly(calculator: Schema, params: Mapping[str, object]) -> ParsedInputs:
    """Read parameters that must all be known and valid, or raise the first `InputError`."""
    texts: dict[str, str] = {}
    for given, value in params.items():
        name = parameter_name(str(given))
        if name not in calculator.by_name:
            raise InputError(str(given), unknown_name(calculator, str(given)))
        if name in texts:
            raise InputError(name, f"Der Parameter {quoted(name)} ist doppelt angegeben.")
        texts[name] = "" if value is None else str(value)
    given_texts = {name: text for name, text in texts.items() if not is_blank(text)}
    parsed = read(calculator, {**given_texts, **calculator.implied(given_texts)})
    if parsed.problems:
        raise parsed.problems[0]
    return parsed


def is_blank(text: str) -> bool:
    """Tell whether the text is empty, or holds only spaces and invisible characters."""
    return not text.strip() or (len(text) <= _LONGEST_NAME and not tidy(text))


def parameter_name(text: str) -> str:
    """Return a parameter's name as we spell it, however it was typed."""
    return tidy(text.strip()[:_LONGEST_NAME])


def nearest_name(calculator: Schema, name: str) -> str | None:
    """Return the parameter that a mistyped name probably means, if one is close."""
    close = get_close_matches(parameter_name(name), calculator.by_name, n=1, cutoff=0.5)
    return close[0] if close else None


def unknown_name(calculator: Schema, name: str) -> str:
    """Return the error message for a parameter that the calculator does not have."""
    if limit := calculator.beyond_limit(parameter_name(name)):
        return f"{quoted(name)} geht nicht. {limit}"
    nearest, known = nearest_name(calculator, name), [f.name for f in calculator.overview()]
    help_ = f"Meintest du „{nearest}“?" if nearest else f"Es gibt {listed(known)}."
    return f"Den Parameter {quoted(name)} kennt dieser Rechner nicht. {help_}"
