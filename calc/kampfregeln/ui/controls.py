"""The controls that fields are entered with.

Scripts know only these attributes: `name`, `data-default`, `data-off` (a checkbox's other value),
`data-step`, `data-negate`, `data-set` (a button that fills a field), `data-digit` (one that adds
its `value` to a field, or without one erases), `data-clear` (one that puts a field back to its
`value`), `data-back` (the one that the browser's Back presses), `data-roll` (what any tap on a
die's face enters), `data-typed` (a field that digits and Enter lead to), `data-when` and
`data-action`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any, ClassVar, TypeVar

from .. import german
from ..inputs.fields import AnyField, Inputs
from ..inputs.kinds import YES_NO, Choice, Maybe, Option, Whole
from ..inputs.readings import READINGS
from ..inputs.schema import Schema
from .form import Form
from .html import Attribute, Child, Html, join, tag

_LONGEST_SWITCH = 3
# In letters, on a small phone.
_HALF_A_ROW = 14
# An input changes few of dozens of controls, and drawing them takes most of an answer's time.
_last_drawn: dict[tuple["Control", str], tuple[tuple[object, ...], Html]] = {}


class FormPart(ABC):
    """Anything that takes a place in a form."""

    @abstractmethod
    def controls(self) -> Iterator["Control"]: ...

    @abstractmethod
    def render(self, form: Form) -> Child: ...


@dataclass(frozen=True)
class Control(FormPart):
    field: AnyField
    _: KW_ONLY
    label: str = ""
    wide: bool = False
    always_wide: ClassVar[bool] = False

    def controls(self) -> Iterator["Control"]:
        yield self

    def takes_a_row(self, form: Form) -> bool:
        return self.wide or self.always_wide

    def render(self, form: Form) -> Child:
        if self.field in form.drawn:
            return None
        form.drawn.add(self.field)
        if type(self) not in _SELF_CONTAINED:
            return self._box(form)
        place, looks = (self, form.placement.uid), self._looks(form)
        last = _last_drawn.get(place)
        if not last or last[0] != looks:
            last = _last_drawn[place] = looks, self._box(form)
        return last[1]

    def _looks(self, form: Form) -> tuple[object, ...]:
        """All that a self-contained control's markup depends on."""
        field, parsed, placement = self.field, form.parsed, form.placement
        objection, error = parsed.locked.get(field), parsed.errors.get(field)
        own = form.state.own_options.get(field.kind)
        return (
            form.state.calculator,
            placement.live,
            placement.focus,
            form.text(field),
            form.inputs[field],
            field in parsed.unused,
            objection and str(objection),
            error and repr(error),
            [option.id for option in own] if own else None,
        )

    def _box(self, form: Form) -> Html:
        name, hidden = self.field.name, self.field in form.parsed.unused
        box = tag(
            "div",
            self.draw(form),
            id=form.id(f"{name}-feld"),
            class_="kr-field kr-wide" if self.takes_a_row(form) else "kr-field",
            hidden=hidden,
            data_when=None if form.placement.live else _conditions(form.state.calculator).get(name),
        )
        return box if hidden else join(box, self._message(form))

    @abstractmethod
    def draw(self, form: Form) -> Child: ...

    def caption(self, form: Form) -> Child:
        """The side is always spoken, and shown where no heading names it."""
        label, side = self.label or self.field.label, self.field.side
        if not side:
            return label
        return tag(
            "span", f"{side}: ", class_=None if form.in_focus(self.field) else "kr-spoken"
        ), label

    def label_tag(self, form: Form) -> Html:
        return tag("label", self.caption(form), for_=form.id(self.field.name), class_="kr-label")

    def attributes(self, form: Form) -> dict[str, Attribute]:
        field = self.field
        locked, wrong = field in form.parsed.locked, field in form.mistakes
        return {
            "name": field.name,
            "data_default": form.text(field) if locked else field.default_text,
            "data_reading": field in READINGS,
            "disabled": locked,
            "aria_invalid": "true" if wrong else None,
            "aria_describedby": form.id(f"{field.name}-hinweis") if locked or wrong else None,
        }

    def text_input(self, form: Form, inputmode: str | None, **extra: Attribute) -> Html:
        return tag(
            "input",
            type="text",
            id=form.id(self.field.name),
            value=form.text(self.field),
            inputmode=inputmode,
            placeholder=self.field.hint or self.field.default_text or None,
            enterkeyhint="done",
            **self.attributes(form),
            **extra,
        )

    def _message(self, form: Form) -> Child:
        id_ = form.id(f"{self.field.name}-hinweis")
        if error := form.mistakes.get(self.field):
            return tag("p", str(error), id=id_, class_="kr-message kr-message--bad", role="alert")
        if objection := form.parsed.locked.get(self.field):
            return tag("p", str(objection), id=id_, class_="kr-message kr-result")
        return None


C = TypeVar("C", bound=type[Control])
_SELF_CONTAINED: set[type[Control]] = set()


def self_contained(control: C) -> C:
    """Marks a class that looks at its own field alone. A subclass does not inherit that."""
    _SELF_CONTAINED.add(control)
    return control


@self_contained
class Text(Control):
    def draw(self, form: Form) -> Child:
        plain: dict[str, Attribute] = {"autocapitalize": "off", "spellcheck": "false"}
        return self.label_tag(form), self.text_input(form, None, **plain)


class NameText(Control):
    always_wide = True

    def draw(self, form: Form) -> Child:
        return self.label_tag(form), self.text_input(form, None, spellcheck="false")


class OptionalNumber(Control):
    def draw(self, form: Form) -> Child:
        return self.label_tag(form), self.text_input(form, "numeric")


@self_contained
@dataclass(frozen=True)
class Stepper(Control):
    step: int = 1

    def takes_a_row(self, form: Form) -> bool:
        return self.wide or self._kind.lowest < 0

    @property
    def _kind(self) -> Whole:
        assert isinstance(self.field.kind, Whole)
        return self.field.kind

    def draw(self, form: Form) -> Child:
        kind = self._kind
        row = tag(
            "div",
            _key(form, self.field, german.MINUS, f"um {self.step} senken", data_step=-self.step),
            self.text_input(form, "numeric", data_min=kind.lowest, data_max=kind.highest),
            _key(form, self.field, "+", f"um {self.step} erhöhen", data_step=self.step),
            sign_button(form, self.field) if kind.lowest < 0 else None,
            class_="kr-stepper",
        )
        return self.label_tag(form), row


def sign_button(form: Form, field: AnyField) -> Html:
    """An iPhone's number pad has no minus. It belongs beside the field's input."""
    return _key(form, field, "±", "Vorzeichen wechseln", data_negate=True)


def _key(form: Form, field: AnyField, sign: str, does: str, **role: Attribute) -> Html:
    return tag(
        "button",
        sign,
        type="button",
        aria_label=f"{field.full_label}: {does}",
        # A keyboard has a minus, and its arrow keys step, which spares it the stops.
        tabindex=-1,
        disabled=field in form.parsed.locked,
        **role,
    )


class ChoiceControl(Control):
    def options(self, form: Form) -> tuple[Option[Any], ...]:
        kind = self.field.kind
        assert isinstance(kind, Choice)
        # What is chosen may have come with a link, and be in no list.
        more = *form.state.own_options.get(kind, ()), kind.option(form.inputs[self.field])
        return tuple({option.id: option for option in (*kind.options, *more)}.values())

    def chosen(self, form: Form) -> str:
        return self.field.kind.write(form.inputs[self.field])


@self_contained
class Select(ChoiceControl):
    def draw(self, form: Form) -> Child:
        chosen = self.chosen(form)
        options = [
            tag(
                "option",
                # Before Python, any of them may become the one on show.
                self._on_show(option)
                if option.id == chosen or not form.placement.live
                else option.label,
                value=option.id,
                selected=option.id == chosen,
            )
            for option in self.options(form)
        ]
        select = tag("select", options, id=form.id(self.field.name), **self.attributes(form))
        return self.label_tag(form), select

    def takes_a_row(self, form: Form) -> bool:
        if self.wide:
            return True
        chosen = self.chosen(form)
        (option,) = (each for each in self.options(form) if each.id == chosen)
        return len(self._on_show(option)) > _HALF_A_ROW

    def _on_show(self, option: Option[Any]) -> str:
        return option.label if self.wide else option.short or option.label


@self_contained
class Toggle(ChoiceControl):
    """A choice of two whose default is the unticked one."""

    def draw(self, form: Form) -> Child:
        off = self.field.default_text
        (on,) = (option.id for option in self.options(form) if option.id != off)
        ticked = self.chosen(form) == on
        box = tag(
            "input",
            type="checkbox",
            value=on,
            checked=ticked,
            data_off=off,
            **self.attributes(form),
        )
        return tag("label", box, tag("span", self.caption(form)), class_="kr-toggle")


@self_contained
class Chips(ChoiceControl):
    always_wide = True

    def draw(self, form: Form) -> Child:
        chosen = self.chosen(form)
        chips = [
            self.chip(form, option.id, chip_text(option.label, option.detail), option.id == chosen)
            for option in self.options(form)
        ]
        return self.radio_group(form, chips)

    def chip(self, form: Form, value: str, content: Child, checked: bool, **own: Attribute) -> Html:
        radio = tag(
            "input", type="radio", value=value, checked=checked, **self.attributes(form) | own
        )
        return tag("label", radio, content, class_=self.chip_class(value, checked))

    def chip_class(self, value: str, checked: bool) -> str:
        return "kr-chip"

    def radio_group(self, form: Form, chips: list[Html], beside: Child = None) -> Child:
        title = form.id(f"{self.field.name}-titel")
        return (
            tag(
                "div",
                tag("span", self.caption(form), id=title, class_="kr-label"),
                beside,
                class_="kr-heading",
            ),
            tag(
                "div",
                chips,
                class_=f"kr-chips kr-chips--{len(chips)}",
                role="radiogroup",
                aria_labelledby=title,
            ),
        )


def plain_control(field: AnyField, label: str = "", *, wide: bool = False) -> Control:
    """For a field that no form has placed by hand."""
    if isinstance(field.kind, Choice):
        return (Toggle if field.kind is YES_NO else Chips)(field, label=label, wide=wide)
    if isinstance(field.kind, Maybe):
        return OptionalNumber(field, label=label, wide=wide)
    return (Stepper if isinstance(field.kind, Whole) else Text)(field, label=label, wide=wide)


def further_controls(fields: Iterable[AnyField]) -> tuple[Control, ...]:
    """Last in a form, these draw every field that it has not placed by hand, but no Vorschlag."""
    return tuple(plain_control(field) for field in fields if not _is_proposal(field))


def proposal_controls(fields: Iterable[AnyField]) -> tuple[Control, ...]:
    return tuple(plain_control(field, wide=True) for field in filter(_is_proposal, fields))


def _is_proposal(field: AnyField) -> bool:
    return field.rule.startswith("V")


def chip_text(label: Child, detail: str) -> Child:
    return tag("span", label), tag("small", " ", detail) if detail else None


@cache
def _conditions(calculator: Schema) -> dict[str, str]:
    """For fields that a switch brings in, `switch=value|value`, so that works before Python."""
    conditions = {}
    for switch in calculator.fields:
        if isinstance(switch.kind, Choice) and len(switch.kind.options) <= _LONGEST_SWITCH:
            unused = {
                option.id: set(calculator.unused(Inputs([(switch, option.value)])))
                for option in switch.kind.options
            }
            for field in calculator.fields:
                showing = [id_ for id_, fields in unused.items() if field not in fields]
                if 0 < len(showing) < len(unused):
                    conditions[field.name] = f"{switch.name}={'|'.join(showing)}"
    return conditions


@dataclass(frozen=True)
class DynamicChips(Chips):
    offers: tuple[Option[int], ...] = ()

    def options(self, form: Form) -> tuple[Option[Any], ...]:
        return self.offers

    def draw(self, form: Form) -> Child:
        return tag("div", super().draw(form), class_="kr-chips--wrapping")


@dataclass(frozen=True)
class DynamicSelect(Select):
    offers: tuple[Option[int], ...] = ()

    def options(self, form: Form) -> tuple[Option[Any], ...]:
        return self.offers
