"""The record of how a number came about. A total is only ever the sum of its record."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from .names import cited


class Standing(StrEnum):
    """Where a statement comes from."""

    REGEL = "regel"
    GRUNDSYSTEM = "grundsystem"
    AUSLEGUNG = "auslegung"
    VORSCHLAG = "vorschlag"


@dataclass(frozen=True, slots=True)
class Term:
    """One summand: its amount, its German cause and the number of its rule."""

    amount: int
    cause: str
    rule: str
    standing: Standing = Standing.REGEL


@dataclass(frozen=True, slots=True)
class Working:
    """A starting value and its modifiers."""

    terms: tuple[Term, ...] = ()

    @property
    def total(self) -> int:
        return sum(term.amount for term in self.terms)

    def plus(
        self, amount: int, cause: str, rule: str, standing: Standing = Standing.REGEL
    ) -> "Working":
        """Add a modifier. One of 0 changes nothing and is left out."""
        if not amount:
            return self
        return Working((*self.terms, Term(amount, cause, rule, standing)))

    def __add__(self, other: "Working") -> "Working":
        return Working(self.terms + other.terms)

    def __iter__(self) -> Iterator[Term]:
        return iter(self.terms)


def starting_at(amount: int, cause: str, rule: str, standing: Standing = Standing.REGEL) -> Working:
    """A working whose first term is recorded even when it is 0."""
    return Working((Term(amount, cause, rule, standing),))


class RuleError(ValueError):
    """Something the rules do not allow. The text is German and names the rule."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(f"{reason} ({cited(rule)}).")
        self.rule = rule


def refuse(objection: RuleError | None) -> None:
    """Raise the objection, if there is one."""
    if objection:
        raise objection
