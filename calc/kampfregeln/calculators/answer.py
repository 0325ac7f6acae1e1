"""What a calculator returns: exact results, their working, and German sentences about them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from .. import german
from ..inputs.fields import AnyField, Inputs
from ..inputs.readings import WUERFEL, describe
from ..rules import Standing, Term, Working

Value = int | Fraction | str


@dataclass(frozen=True)
class Figure:
    """One result. `key` is public and never changes; `text` is what players see.

    One that is `void` is 0 by rule, so a page has no row for it.
    """

    key: str
    label: str
    value: Value
    text: str
    void: bool = False


def voided(*figures: Figure, unless: bool) -> Iterable[Figure]:
    return figures if unless else [replace(figure, void=True) for figure in figures]


def whole(key: str, label: str, value: int) -> Figure:
    return Figure(key, label, value, german.number(value))


def chance(key: str, label: str, value: Fraction) -> Figure:
    return Figure(key, label, value, german.percent(value))


def mean(key: str, label: str, value: Fraction) -> Figure:
    return Figure(key, label, value, german.mean(value))


@dataclass(frozen=True)
class Sum:
    """A working with its title. `key` names the result that is its total, if one is."""

    title: str
    working: Working
    key: str = ""

    @property
    def lines(self) -> list[tuple[str, Term]]:
        """Each term with its amount as written: the first plain, the others signed."""
        return [
            (german.signed(term.amount) if position else german.number(term.amount), term)
            for position, term in enumerate(self.working)
        ]


@dataclass(frozen=True)
class Note:
    """Something that shapes the result without being a summand."""

    text: str
    rule: str
    standing: Standing = Standing.REGEL


@dataclass(frozen=True)
class CircumstanceChip:
    """A condition that counts, in a few words, with the parameter that sets it."""

    name: str
    text: str
    gear: bool = False


@dataclass(frozen=True, kw_only=True)
class Answer:
    """`summary` is one line for a chat. `outcome` tells what the dice decided, if they have.

    The figures of a `provisional` one are still going to change.
    """

    headline: str
    summary: str
    figures: tuple[Figure, ...]
    sums: tuple[Sum, ...] = field(default=(), repr=False)
    notes: tuple[Note, ...] = field(default=(), repr=False)
    outcome: str = ""
    circumstances: tuple[CircumstanceChip, ...] = field(default=(), repr=False)
    provisional: bool = field(default=False, repr=False)

    @property
    def values(self) -> dict[str, Value]:
        return {figure.key: figure.value for figure in self.figures}

    @property
    def spoken(self) -> str:
        """What a screen reader says when the answer has changed."""
        return self.outcome or self.summary

    def figure(self, key: str) -> Figure:
        return {figure.key: figure for figure in self.figures}[key]

    def shown(self, key: str) -> str:
        return self.figure(key).text

    def listing(self) -> list[str]:
        """Lines of a ranking, for the answers that are one."""
        return []

    def as_text(self) -> str:
        width = max((len(figure.label) for figure in self.figures), default=0)
        blocks = [
            [self.headline, *filter(None, [self.outcome])],
            [f"{figure.label:{width}}  {figure.text}" for figure in self.figures],
            self.listing(),
            *map(_sum_as_text, self.sums),
            [f"{note.text} ({_source(note.rule, note.standing)})" for note in self.notes],
        ]
        text = "\n\n".join("\n".join(block) for block in blocks if block)
        return text.replace(german.NBSP, " ")


def _sum_as_text(part: Sum) -> list[str]:
    terms = [f"{n:>6}  {t.cause} ({_source(t.rule, t.standing)})" for n, t in part.lines]
    return [f"{part.title}: {german.number(part.working.total)}", *terms]


def _source(rule: str, standing: Standing) -> str:
    return rule if standing is Standing.REGEL else f"{rule}, {standing.capitalize()}"


def changed_readings(inputs: Inputs, *readings: AnyField) -> Iterator[Note]:
    for reading in readings:
        if inputs.changed(reading):
            standing = Standing.GRUNDSYSTEM if reading is WUERFEL else Standing.AUSLEGUNG
            yield Note(describe(reading, inputs[reading]) + ".", reading.rule, standing)
