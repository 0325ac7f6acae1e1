"""What a calculator returns: exact results, their working, and German sentences about them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from .. import german
from ..inputs.fields import AnyField, Inputs
from ..inputs.readings import SWITCHES, WUERFEL, describe
from ..rules import Standing, Term, Working
from ..rules.names import RULE_NAMES

Value = int | Fraction | str

_STANDING_WORDS = {
    Standing.REGEL: "Regel",
    Standing.GRUNDSYSTEM: "Grundsystem zu",
    Standing.AUSLEGUNG: "Auslegung zu",
    Standing.VORSCHLAG: "Vorschlag",
    Standing.HAUSREGEL: "Hausregel zu",
}


@dataclass(frozen=True)
class Figure:
    """One result of a calculator, such as the chance to hit.

    `key` is public and never changes, and `text` is what players see. A figure that is `void` is 0
    by rule, so a page shows no row for it.
    """

    key: str
    label: str
    value: Value
    text: str
    void: bool = False


def voided(*figures: Figure, unless: bool) -> Iterable[Figure]:
    """Return the figures marked as void, or unchanged if `unless` holds."""
    return figures if unless else [replace(figure, void=True) for figure in figures]


def whole(key: str, label: str, value: int) -> Figure:
    """Return the figure for a whole number."""
    return Figure(key, label, value, german.number(value))


def chance(key: str, label: str, value: Fraction) -> Figure:
    """Return the figure for a probability, which is shown in percent."""
    return Figure(key, label, value, german.percent(value))


def mean(key: str, label: str, value: Fraction) -> Figure:
    """Return the figure for an average."""
    return Figure(key, label, value, german.mean(value))


@dataclass(frozen=True)
class Sum:
    """A working, which is the list of terms that add up to a value, with its title.

    If its total is one of the answer's figures, `key` names that figure.
    """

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
    """A sentence about something that shapes the result without being a term of a sum."""

    text: str
    rule: str
    standing: Standing = Standing.REGEL


@dataclass(frozen=True)
class CircumstanceChip:
    """A circumstance that affects an attack, in a few words.

    `name` is the parameter that sets it. A `gear` chip is left out where a saved fighter's name
    stands for it. One whose control is `on_first_screen` is left out on the calculator's own page.
    """

    name: str
    text: str
    gear: bool = False
    on_first_screen: bool = False


@dataclass(frozen=True, kw_only=True)
class Answer:
    """All that a calculator says about one set of inputs.

    `summary` is one line for a chat. `outcome` tells what the dice decided, if they have been
    rolled. The figures of a `provisional` answer are still going to change.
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
        """Return the figure with this key as players see it."""
        return self.figure(key).text

    def listing(self) -> list[str]:
        """Return the lines that follow the figures in `as_text`, such as a ranking."""
        return []

    def as_text(self) -> str:
        """Return the whole answer as plain text, for the command line."""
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
    """Name a rule after its standing, as in "Auslegung zu „Wunden“"."""
    return f"{_STANDING_WORDS[standing]} „{RULE_NAMES.get(rule, rule)}“"


def house_terms(sums: Iterable[Sum]) -> list[str]:
    """Name each term of the sums that is a house rule once, such as „1 Wunde −2“."""
    terms = (term for part in sums for term in part.working if term.standing is Standing.HAUSREGEL)
    return [*dict.fromkeys(f"{term.cause} {german.signed(term.amount)}" for term in terms)]


def changed_readings(inputs: Inputs, *readings: AnyField) -> Iterator[Note]:
    """Yield a note for each switched reading. `with_house_rules` adds those on house numbers."""
    for reading in readings:
        if inputs.changed(reading) and reading in SWITCHES:
            standing = Standing.GRUNDSYSTEM if reading is WUERFEL else Standing.AUSLEGUNG
            yield Note(describe(reading, inputs[reading]) + ".", reading.rule, standing)
