"""Records how a value came about, and defines the error for what the rules forbid.

A "working" is the list of terms that add up to a value. The value is only ever their sum, so the
explanation that players see cannot differ from the result.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from .names import cited


class Standing(StrEnum):
    """A statement's origin: source, ReKa's base game, our reading, optional rule or the group."""

    REGEL = "regel"
    GRUNDSYSTEM = "grundsystem"
    AUSLEGUNG = "auslegung"
    VORSCHLAG = "vorschlag"
    HAUSREGEL = "hausregel"


@dataclass(frozen=True, slots=True)
class Term:
    """One summand of a working: its amount, its German cause and its rule, such as "T6"."""

    amount: int
    cause: str
    rule: str
    standing: Standing = Standing.REGEL


@dataclass(frozen=True, slots=True)
class Working:
    """The terms that add up to a value, usually a starting value and its modifiers."""

    terms: tuple[Term, ...] = ()

    @property
    def total(self) -> int:
        return sum(term.amount for term in self.terms)

    @property
    def has_house_rule(self) -> bool:
        return any(term.standing is Standing.HAUSREGEL for term in self.terms)

    def plus(
        self, amount: int, cause: str, rule: str, standing: Standing = Standing.REGEL
    ) -> "Working":
        """Return the working with one more modifier. A modifier of 0 is left out."""
        if not amount:
            return self
        return Working((*self.terms, Term(amount, cause, rule, standing)))

    def __add__(self, other: "Working") -> "Working":
        return Working(self.terms + other.terms)

    def __iter__(self) -> Iterator[Term]:
        return iter(self.terms)


def starting_at(amount: int, cause: str, rule: str, standing: Standing = Standing.REGEL) -> Working:
    """Return a working with this first term, which is recorded even when it is 0."""
    return Working((Term(amount, cause, rule, standing),))


class RuleError(ValueError):
    """Something the rules do not allow. The text is German and names the rule."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(f"{reason} ({cited(rule)}).")
        self.rule = rule


def refuse(objection: RuleError | None) -> None:
    """Raise the objection, if there is one.

    The `objection_to_…` functions return their error, so that a form can show it beside a control.
    """
    if objection:
        raise objection
