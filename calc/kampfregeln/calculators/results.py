"""Draws an answer's figures, its workings and its notes."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from .. import german
from ..rules import Standing
from ..ui.html import Child, Html, tag
from ..ui.places import badge, rule_link
from .answer import Answer, Note, Sum

A = TypeVar("A", bound=Answer)


class Results(Generic[A]):
    """Draws the figures of one answer, and keeps track of those that are not drawn yet.

    Each figure of a final answer gets its `data-key` once, where it is drawn first.
    """

    def __init__(self, answer: A, root: str) -> None:
        self.answer, self.root = answer, root
        self._undrawn = {figure.key: figure for figure in answer.figures}

    def figure(self, key: str, element: str = "b", text: str = "") -> Html:
        """Draw the figure with this key, or `text` for it. A provisional one gets no `data-key`."""
        figure = self.answer.figure(key)
        if self._undrawn.pop(key, None) is None or self.answer.provisional:
            return tag(element, text or figure.text)
        return keyed_figure(key, str(figure.value), text or figure.text, element)

    def labelled(self, *keys: str, class_: str = "kr-figures") -> Child:
        """Draw these figures with their labels, skipping any that are absent or drawn already."""
        figures = [self._undrawn[key] for key in keys if key in self._undrawn]
        entries = [
            tag("div", tag("dt", each.label), self.figure(each.key, "dd"), hidden=each.void)
            for each in figures
        ]
        void = all(each.void for each in figures)
        return tag("dl", entries, class_=class_, hidden=void) if entries else None

    def rest(self) -> Child:
        """Draw all figures that have not been drawn yet."""
        return self.labelled(*self._undrawn)

    def working(self) -> Child:
        return working(self.answer.sums, self.answer.notes, self.root, self.figure)


def keyed_figure(key: str, value: str, text: str, element: str = "b") -> Html:
    """Draw a figure's text with its key and exact value as attributes."""
    return tag(element, text, data_key=key, data_value=value)


def working(
    sums: Iterable[Sum],
    notes: Iterable[Note],
    root: str,
    figure: Callable[[str], Html] | None = None,
) -> Child:
    """Draw each sum as a table, and the notes as a list.

    `figure` draws a total that is also one of the answer's figures.
    """
    tables = [
        _sum_table(part, root, figure(part.key) if figure and part.key else None) for part in sums
    ]
    items = [_note(note, root) for note in notes]
    return (
        tag("div", tables, class_="kr-sums") if tables else None,
        tag("ul", items, class_="kr-notes") if items else None,
    )


def _sum_table(part: Sum, root: str, total: Html | None) -> Html:
    """Draw a sum's terms, each linked to its rule, and its total."""
    rows = [
        tag(
            "tr",
            tag("td", amount),
            tag("td", rule_link(term.rule, root, term.cause), _standing_badge(term.standing)),
        )
        for amount, term in part.lines
    ]
    total = total or tag("b", german.number(part.working.total))
    last = tag("tr", tag("td", total), tag("th", part.title, scope="row"))
    return tag("table", tag("tbody", rows, last), class_="kr-sum", aria_label=part.title)


def _note(note: Note, root: str) -> Html:
    return tag("li", note.text, _standing_badge(note.standing), " ", rule_link(note.rule, root))


def _standing_badge(standing: Standing) -> Child:
    """Draw the badge for a standing. A plain rule has none."""
    return None if standing is Standing.REGEL else (" ", badge(standing))


def verdict(lead: Child, detail: Child) -> Child:
    """Draw the two lines of an answer that stay in view."""
    return tag("p", lead, class_="kr-lead"), tag("p", detail, class_="kr-detail")


def outcome_box(tone: str, name: Child, sentence: str, *more: Child) -> Html:
    """Draw the box that tells what the dice decided. `tone` is "good", "bad" or "plain"."""
    text = tag("p", name, " " if name else None, sentence)
    return tag("div", text, more, class_=f"kr-outcome kr-outcome--{tone}")
