"""Lays controls out: in titled groups, and in folds that sum up what they hide."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ..inputs.fields import AnyField, Inputs
from ..inputs.kinds import YES_NO
from ..inputs.readings import HOUSE_NUMBERS, changed_house_numbers, describe
from ..inputs.schema import Schema
from ..rules import Standing
from .controls import Chips, Control, FormPart, OptionalNumber, Unasked
from .form import Form
from .html import Child, Html, join, tag
from .places import HOUSE_RULES_ANCHOR, READINGS_PAGE, badge
from .roles import Role


class SideParts(NamedTuple):
    """What one fighter's side of an attack consists of, besides the saved fighters' chips.

    `values` are his first controls. `counter` and `remark` stand with his title, and `tools` below.
    """

    values: Child
    counter: Child = None
    tools: Child = None
    remark: Child = None


def typed_side(role: Role, parts: SideParts) -> Html:
    """Draw a side whose values are all on show, as no saved fighter is on offer."""
    title = tag("div", tag("span", role.title, class_="kr-title"), parts.remark)
    return tag(
        "div",
        tag("div", title, parts.counter, class_="kr-grid kr-typed-side"),
        parts.values,
        tag("div", parts.tools, class_="kr-tools") if parts.tools else None,
        role="group",
        aria_label=role.title,
    )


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


class OptionalRow(ControlGroup):
    """Optional numbers side by side, each with the function for what counts while it is empty."""

    def __init__(
        self, title: str, computed: Mapping[AnyField, Callable[[Schema, Inputs], int]]
    ) -> None:
        controls = (
            OptionalNumber(field, label=short_label(field.label), computed=value)
            for field, value in computed.items()
        )
        super().__init__(title, *controls)

    def render(self, form: Form) -> Child:
        content = join(part.render(form) for part in self.parts)
        title = tag("p", self.title, class_="kr-message")
        return tag("div", title, content, class_="kr-row kr-wide") if content else None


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


class _ReadingsRemark(FormPart):
    """The sentence that says how far the choice of a reading reaches."""

    def controls(self) -> Iterator[Control]:
        return iter(())

    def render(self, form: Form) -> Child:
        text = "Was du hier wählst, gilt auf diesem Gerät überall."
        return tag("p", text, class_="kr-message") if form.placement.standalone else None


class _HouseRules(FormPart):
    """The house numbers in force. They are changed at their rule, so a form only carries them."""

    def __init__(self, numbers: Iterable[AnyField]) -> None:
        self._carriers = tuple(map(Unasked, numbers))

    def controls(self) -> Iterator[Control]:
        return iter(self._carriers)

    def render(self, form: Form) -> Child:
        changed = changed_house_numbers([each.field for each in self._carriers], form.inputs)
        lines = [
            tag("p", describe(field, form.inputs[field]), " ", badge(Standing.HAUSREGEL))
            for field in changed
        ]
        href = f"{form.placement.root}{READINGS_PAGE}#{HOUSE_RULES_ANCHOR}"
        way_in = tag("a", "Hausregeln ändern" if lines else "Hausregeln festlegen", href=href)
        return tag(
            "div",
            tag("div", lines, class_="kr-result") if lines else None,
            tag("p", way_in) if form.placement.standalone else None,
            [each.render(form) for each in self._carriers],
            class_="kr-wide kr-house-rules",
        )


def readings_fold(*readings: AnyField) -> Fold:
    """Return the fold in which these readings are chosen, and these house numbers are listed."""
    switches = [Chips(each) for each in readings if each not in HOUSE_NUMBERS]
    numbers = [each for each in readings if each in HOUSE_NUMBERS]
    title = "Auslegungen" if len(switches) > 1 else "Auslegung"
    if not numbers:
        return Fold(title, _ReadingsRemark(), *switches)
    return Fold(f"{title} und Hausregeln", _ReadingsRemark(), *switches, _HouseRules(numbers))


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
        if field in HOUSE_NUMBERS:
            changes += ["Hausregel"] * (form.inputs.changed(field) and "Hausregel" not in changes)
        elif field.name in form.parsed.params:
            label, value = control.label or field.label, field.kind.show(form.inputs[field])
            changes.append(label if field.kind is YES_NO else f"{short_label(label)}: {value}")
    return " · ".join(changes)


def short_label(label: str) -> str:
    """Return "IN" for "Initiative (IN)", and any other label as it is."""
    return label.partition("(")[2].removesuffix(")") or label
