"""An answer's figures and its working."""

from typing import Generic, TypeVar

from ..calculators import german
from ..calculators.answer import Answer, Note, Sum
from ..rules import Standing
from .html import Child, Html, tag
from .places import badge, rule_link

A = TypeVar("A", bound=Answer)


class Results(Generic[A]):
    """Gives each result its `data-key` once, and lists those that no view has placed."""

    def __init__(self, answer: A, root: str) -> None:
        self.answer, self.root = answer, root
        self._left = {figure.key: figure for figure in answer.figures}

    def figure(self, key: str, element: str = "b") -> Html:
        figure = self.answer.figure(key)
        if self._left.pop(key, None) is None:
            return tag(element, figure.text)
        return tag(element, figure.text, data_key=key, data_value=str(figure.value))

    def labelled(self, *keys: str, class_: str = "kr-figures") -> Child:
        """Those of the keys that apply, as a list of labels and values."""
        entries = [
            tag("div", tag("dt", self.answer.figure(key).label), self.figure(key, "dd"))
            for key in keys
            if key in self._left
        ]
        return tag("dl", entries, class_=class_) if entries else None

    def rest(self) -> Child:
        return self.labelled(*self._left)

    def working(self) -> Child:
        sums, notes = self.answer.sums, self.answer.notes
        return (
            tag("div", map(self._sum, sums), class_="kr-sums") if sums else None,
            tag("ul", map(self._note, notes), class_="kr-notes") if notes else None,
        )

    def _sum(self, part: Sum) -> Html:
        rows = [
            tag(
                "tr",
                tag("td", amount),
                tag("td", term.cause, _standing(term.standing)),
                tag("td", rule_link(term.rule, self.root)),
            )
            for amount, term in part.lines
        ]
        total = self.figure(part.key) if part.key else tag("b", german.number(part.working.total))
        last = tag("tr", tag("td", total), tag("th", part.title, scope="row", colspan=2))
        return tag("table", tag("tbody", rows, last), class_="kr-sum", aria_label=part.title)

    def _note(self, note: Note) -> Html:
        text = tag("span", note.text, _standing(note.standing))
        return tag("li", text, rule_link(note.rule, self.root))


def _standing(standing: Standing) -> Child:
    return None if standing is Standing.REGEL else (" ", badge(standing))


def verdict(lead: Child, detail: Child) -> Child:
    """The two lines that stay in view."""
    return tag("p", lead, class_="kr-lead"), tag("p", detail, class_="kr-detail")


def outcome_box(tone: str, name: Child, sentence: str, *more: Child) -> Html:
    """What the dice decided. `tone` is good, bad or plain."""
    text = tag("p", name, " " if name else None, sentence)
    return tag("div", text, more, class_=f"kr-outcome kr-outcome--{tone}")
