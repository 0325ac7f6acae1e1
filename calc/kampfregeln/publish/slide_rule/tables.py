"""Tabulates a calculator: asks it one question for every value of a few fields."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape
from typing import Any

from ...calculators.base import Calculator
from ...calculators.body import CIRCUMSTANCES_SLOT, HEADLINE_SLOT, circumstance_chip, reset_text
from ...calculators.circumstances import CircumstanceWording
from ...calculators.results import keyed_figure
from ...inputs.fields import AnyField, Inputs, Lifetime
from ...inputs.kinds import Choice, whole_of
from ...inputs.readings import HOUSE_NUMBERS
from ...ui.html import Html
from .nodes import Holes, Node, over, pick, product, total, value

Values = Mapping[AnyField, object]
# The pattern of the texts that the script accepts for a field, and for a number its range.
Spelling = tuple[str] | tuple[str, int, int]


class Tables:
    """A builder for one calculator's slide rule.

    Only the `known` fields may leave their defaults. Any other makes the script wait for Python, so
    a new parameter cannot give a wrong number. `spellings` adds the fields that are neither choices
    nor whole numbers.
    """

    def __init__(
        self,
        calculator: Calculator[Any],
        known: Iterable[AnyField],
        spellings: Mapping[AnyField, Spelling],
    ) -> None:
        self._calculator = calculator
        self._spellings = {field: _spelling(field) for field in known} | dict(spellings)
        self._steps: dict[str, Node] = {}

    def inputs(self, values: Values) -> Inputs:
        """Return inputs with these values and defaults for the rest, with the locks applied."""
        return self._calculator.with_locks_applied(Inputs(values.items()))

    def keyed_by(self, keys: Sequence[AnyField], ask: Callable[[Values], Node]) -> Node:
        """Return a node that gives what `ask` answers for each combination of the keys' values."""

        def branch(keys: Sequence[AnyField], given: Values) -> Node:
            if not keys:
                return ask(given)
            field, *rest = keys
            kind, key = field.kind, value(field.name)
            if whole := whole_of(kind):
                numbers = range(whole.lowest, whole.highest + 1)
                return over(key, numbers, lambda n: branch(rest, {**given, field: n}))
            assert isinstance(kind, Choice)
            return pick(key, {o.id: branch(rest, {**given, field: o.value}) for o in kind.options})

        return branch(keys, {})

    def linear(self, keys: Sequence[AnyField], ask: Callable[[Values], int]) -> Node:
        """Return a node like that of `keyed_by`, for a number that house numbers are factors of.

        Those among the `keys` are multiplied instead of tabulated, which keeps the tables small.
        """
        zeros = {key: 0 for key in keys if key in HOUSE_NUMBERS}
        others = [key for key in keys if key not in zeros]

        def share(number: AnyField) -> Node:
            def per_point(values: Values) -> int:
                return ask({**values, **zeros, number: 1}) - ask({**values, **zeros})

            return product(value(number.name), self.keyed_by(others, per_point))

        return total(self.keyed_by(others, lambda v: ask({**v, **zeros})), *map(share, zeros))

    def added_up(self, measure: Callable[[Inputs], int], *effects: Sequence[AnyField]) -> Node:
        """Return a node for a number: its value for the defaults, plus what each field adds.

        An "effect" is a field, followed by the house numbers and the fields of earlier effects on
        which its share depends. The slide rule's tests fail when a rule gains an interaction that
        no effect names.
        """
        known: dict[frozenset[tuple[AnyField, object]], int] = {}

        def measured(values: Values) -> int:
            changed = frozenset((f, v) for f, v in values.items() if v != f.default)
            if changed not in known:
                known[changed] = measure(self.inputs(values))
            return known[changed]

        def effect(field: AnyField, *others: AnyField) -> Node:
            def share(values: Values) -> int:
                if field in self._calculator.unused(Inputs(values.items())):
                    return 0
                return measured(values) - measured({**values, field: field.default})

            return self.linear((*others, field), share)

        return total(measured({}), *(effect(*each) for each in effects))

    def step(self, name: str, node: Node) -> Node:
        """Have the script compute a node once, and return a node that refers to the result."""
        self._steps[f"={name}"] = node
        return value(f"={name}")

    def lock(self, field: AnyField, *keys: AnyField) -> tuple[str, Node, bool]:
        """Return the field's name, and a node for the text that `keys` force on it, or for None.

        The third value says whether a text that is overruled ends, as in `drop_ruled_out`.
        """

        def forced(values: Values) -> Node:
            for lock in self._calculator.locks(self.inputs(values)):
                if lock.field is field and lock.objection:
                    return field.kind.write(lock.value)
            return None

        return field.name, self.keyed_by(keys, forced), field.lifetime is Lifetime.ATTACK

    def finished(
        self,
        *,
        headline: Node,
        facts: Sequence[Node],
        circumstances: Iterable[CircumstanceWording],
        standalone: bool,
        wordings: Mapping[AnyField, Node] | None = None,
        slots: Mapping[str, Node] | None = None,
        **more: object,
    ) -> dict[str, object]:
        """Return the finished tables, in the form that slide-rule.js describes.

        A circumstance gets a chip if the `facts` would be others without it. `wordings` has the
        chips' texts that cannot be tabulated from their own field's options or range. `slots` is
        further markup by its `data-slot`.
        """
        calculator, markup = self._calculator, Holes()
        name, reset, text = (markup.hole(value(f"={key}")) for key in ("name", "reset", "text"))
        return {
            "fields": {
                f.name: [f.default_text, *self._spellings.get(f, (re.escape(f.default_text),))]
                for f in calculator.fields
            },
            "needs": {
                field.name: list(implied)
                for field in calculator.fields
                if (implied := calculator.implied({field.name: field.default_text}))
            },
            "houseNumbers": {
                number.name: [field.name for field in calculator.shown_with.get(number, ())]
                for number in calculator.fields
                if number in HOUSE_NUMBERS
            },
            "steps": self._steps,
            "facts": facts,
            "conditions": [
                [
                    each.field.name,
                    reset_text(each.field),
                    each.always,
                    (wordings or {}).get(each.field) or self._wording(each),
                ]
                for each in circumstances
                if not (standalone and each.on_first_screen)
            ],
            "chip": markup.filled(circumstance_chip(name, reset, text)),
            "slots": {
                HEADLINE_SLOT: headline,
                CIRCUMSTANCES_SLOT: value("=chips"),
                **(slots or {}),
            },
            **more,
        }

    def _wording(self, circumstance: CircumstanceWording) -> Node:
        """Return the node for the text of a circumstance's chip, by its field's value."""
        field = circumstance.field

        def words(values: Values) -> Node:
            # None means no gear, which has no name. It is a default, so no chip ever shows it.
            named = values[field] is not None
            return escape(circumstance.wording(Inputs(values.items()))) if named else ""

        return self.keyed_by([field], words)


def whole_figure(markup: Holes, key: str, number: Node) -> Html:
    """Draw a result that is a whole number, with holes for its exact and its shown value."""
    return keyed_figure(key, markup.hole(number), markup.hole(["number", number]))


def chance_figure(markup: Holes, key: str, ways: Node, out_of: int) -> Html:
    """Draw a result that is a chance, with holes for its fraction and its percentage."""
    exact, shown = (markup.hole([way, ways, out_of]) for way in ("fraction", "percent"))
    return keyed_figure(key, exact, shown)


def _spelling(field: AnyField) -> Spelling:
    """Return the texts that the script accepts for a whole number or a choice."""
    kind = field.kind
    if whole := whole_of(kind):
        return r"-?\d{1,3}", whole.lowest, whole.highest
    assert isinstance(kind, Choice)
    return ("|".join(option.id for option in kind.options),)
