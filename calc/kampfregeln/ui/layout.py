"""Lays controls out: in titled groups, and in folds that sum up what they hide."""

from collections.abc import Callable, Iterator

from ..inputs.kinds import YES_NO
from .controls import Control, FormPart
from .form import Form
from .html import Child, Html, join, tag


def grid(form: Form, *parts: FormPart) -> Html:
    """Draw the parts in a grid, or nothing if every control has been drawn elsewhere."""
    content = join(part.render(form) for part in parts)
    return tag("div", content, class_="kr-grid") if content else content


def first_controls(*parts: FormPart) -> dict[str, Control]:
    """Return each field's first control, which is the one that is drawn, by the field's name."""
    found: dict[str, Control] = {}
    for part in parts:
        for control in part.controls():
            found.setdefault(control.field.name, control)
    return found


class ControlGroup(FormPart):
    """Controls under a title. `beside` draws something next to that title."""

    def __init__(
        self, title: str, *parts: FormPart, beside: Callable[[Form], Child] | None = None
    ) -> None:
        self.title, self.parts, self.beside = title, parts, beside

    def controls(self) -> Iterator[Control]:
        for part in self.parts:
            yield from part.controls()

    def render(self, form: Form) -> Child:
        content, beside = grid(form, *self.parts), self.beside and self.beside(form)
        if not content and not beside:
            return None
        title = tag("span", self.title, class_="kr-title")
        heading = tag("div", title, beside, class_="kr-heading")
        return tag("div", heading, content, class_="kr-wide", role="group", aria_label=self.title)


class Fold(ControlGroup):
    """Controls in a fold, whose title line lists what was changed in it. A mistake opens it."""

    def render(self, form: Form) -> Child:
        inside = [c for c in first_controls(self).values() if c.field not in form.drawn]
        if not inside:
            return None
        wrong = any(control.field in form.mistakes for control in inside)
        return fold(
            self.title, grid(form, *self.parts), _summary_of_changes(form, inside), reveal=wrong
        )


def fold(title: str, content: Child, gist: str = "", *, reveal: bool = False) -> Html:
    """Draw a `<details>` element, with `gist` in small print beside its title.

    It stays open or closed as the visitor left it, unless `reveal` opens it.
    """
    summary = tag("summary", tag("span", title), tag("small", " ", gist, class_="kr-result"))
    return tag("details", summary, content, class_="kr-fold kr-wide", open=reveal)


def _summary_of_changes(form: Form, controls: list[Control]) -> str:
    """List those values of the controls that count and differ from their defaults."""
    changes = []
    for control in controls:
        field = control.field
        if field.name in form.parsed.params:
            label, value = control.label or field.label, field.kind.show(form.inputs[field])
            # "Initiative (IN)" is too long for one line, so its short form stands in.
            label = label.partition("(")[2].removesuffix(")") or label
            changes.append(label if field.kind is YES_NO else f"{label}: {value}")
    return " · ".join(changes)
