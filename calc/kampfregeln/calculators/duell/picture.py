"""Draws the course of a duel: a table of who has won by each round, with bars in the middle."""

from collections.abc import Sequence
from fractions import Fraction

from ... import german
from ...rules.reka.duel.chain import Tally
from ...ui.html import Child, Html, tag


def course_table(tallies: Sequence[Tally]) -> Html:
    """Draw a row for each tally, with both sides' chances to have won by its round."""
    head = tag(
        "tr",
        tag("th", "Runde", scope="col"),
        tag("th", "Du", scope="col"),
        tag("th", tag("span", "noch im Kampf", class_="kr-spoken"), scope="col"),
        tag("th", "Gegner", scope="col"),
    )
    return tag(
        "table",
        tag("caption", "Wer hat nach dieser Runde gesiegt?", class_="kr-title"),
        tag("thead", head),
        tag("tbody", map(_row, tallies)),
        class_="kr-course",
    )


def course_key() -> Html:
    """Draw the legend of the course table's bars."""
    return tag(
        "p",
        tag("span", _bars(_solid(Fraction(1))), "du"),
        tag("span", _bars(), "noch im Kampf"),
        tag("span", _bars(_striped(Fraction(1))), "Gegner"),
        class_="kr-course__key",
        aria_hidden="true",
    )


def _row(tally: Tally) -> Html:
    a, b = tally.a_won, tally.b_won
    rest = tag("span", german.percent(tally.undecided), class_="kr-spoken")
    return tag(
        "tr",
        tag("th", tally.rounds, scope="row"),
        tag("td", german.percent(a)),
        tag("td", _bars(_solid(a), _striped(b)), rest),
        tag("td", german.percent(b)),
    )


def _bars(*shapes: Child) -> Html:
    return tag("svg", shapes, class_="kr-bars", aria_hidden="true")


def _solid(share: Fraction) -> Html:
    """Draw the visitor's share as a solid bar from the left."""
    return tag("rect", width=_length(share), height="100%")


def _striped(share: Fraction) -> Html:
    """Draw the opponent's share from the right. Its stripes tell the sides apart without colour."""
    return tag("line", x1="100%", x2=_length(1 - share), y1="50%", y2="50%")


def _length(share: Fraction) -> str:
    return f"{float(share):.1%}"
