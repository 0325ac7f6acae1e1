"""Draws the controls that fields are entered with.

The page's scripts know no calculator. They work a form by these attributes:

    name          the field that a control enters
    data-default  the field's default text
    data-reading  marks the control of a reading
    data-computed an input whose placeholder is a result: what counts while it is empty
    data-suggested  marks a choice that the form has made, until the visitor makes his own
    data-preference  marks a switch that is no parameter, and that the device remembers
    data-off      a checkbox's value while it is not ticked
    data-step     a button that adds this to a number, within its `data-min` and `data-max`
    data-negate   a button that changes a number's sign
    data-set      a button that fills this field with its `value`
    data-digit    a button that appends its `value` to this field, or without one erases a digit
    data-clear    a button that puts this field back to its `value`
    data-back     the button that the browser's Back presses
    data-submit   the button that Enter presses
    data-roll     what any tap on a die's face enters
    data-typed    an input that digits and Enter lead to
    data-when     `switch=value|value`: the element shows only under these values
    data-action   a button whose action Python carries out
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any, ClassVar, TypeVar

from .. import german
from ..inputs.fields import AnyField, Inputs
from ..inputs.kinds import YES_NO, Choice, Maybe, Option, Whole, whole_of
from ..inputs.readings import READINGS
from ..inputs.schema import Schema
from .form import Form
from .html import Attribute, Child, Html, join, tag

C = TypeVar("C", bound="type[Control]")

# A choice with at most this many options counts as a switch, which may show and hide other fields.
_LONGEST_SWITCH = 3
# How many letters fit into half a row on a small phone.
_HALF_A_ROW = 14
# Down to this number a stepper's minus button is quick enough, and it needs no „±“.
_LOWEST_BY_STEPS = -5
# The classes that `self_contained` has marked.
_SELF_CONTAINED: set[type["Control"]] = set()
# The last markup of each self-contained control in each form, with the key that it was drawn for.
# An input changes few of dozens of controls, and drawing them takes most of an answer's time.
_last_drawn: dict[tuple["Control", str], tuple[tuple[object, ...], Html]] = {}


class FormPart(ABC):
    """Anything that takes a place in a form."""

    @abstractmethod
    def controls(self) -> Iterator["Control"]:
        """Yield the controls that this part consists of."""

    @abstractmethod
    def render(self, form: Form) -> Child:
        """Draw this part, without the controls that the form has already drawn elsewhere."""


@dataclass(frozen=True)
class Control(FormPart):
    """The control for one field. A subclass implements `draw`.

    `label` replaces the field's own. A `wide` control takes a whole row of the form's grid.
    `computed` tells the number that counts while an optional field is empty.
    """

    field: AnyField
    _: KW_ONLY
    label: str = ""
    wide: bool = False
    computed: Callable[[Schema, Inputs], int] | None = None
    always_wide: ClassVar[bool] = False
    # Whether the control shows by itself why it is locked, so that it needs no message below.
    explains_lock: ClassVar[bool] = False

    def controls(self) -> Iterator["Control"]:
        yield self

    def takes_a_row(self, form: Form) -> bool:
        """Tell whether the control needs a whole row of the form's grid."""
        return self.wide or self.always_wide

    def render(self, form: Form) -> Child:
        """Draw the control, unless its field has been drawn already. Reuse unchanged markup."""
        if self.field in form.drawn:
            return None
        form.drawn.add(self.field)
        if type(self) not in _SELF_CONTAINED:
            return self._box(form)
        place, key = (self, form.placement.uid), self._cache_key(form)
        last = _last_drawn.get(place)
        if not last or last[0] != key:
            last = _last_drawn[place] = key, self._box(form)
        return last[1]

    def _cache_key(self, form: Form) -> tuple[object, ...]:
        """Return all that a self-contained control's markup depends on."""
        field, parsed, placement = self.field, form.parsed, form.placement
        objection, error = parsed.locked.get(field), parsed.errors.get(field)
        own = form.state.own_options.get(field.kind)
        return (
            form.state.calculator,
            placement.live,
            placement.focus,
            form.text(field),
            form.inputs[field],
            self._placeholder(form),
            field in parsed.unused,
            objection and str(objection),
            error and repr(error),
            [option.id for option in own] if own else None,
        )

    def _box(self, form: Form) -> Html:
        """Draw the control in its grid cell, and then its message. An unused field is hidden."""
        name, hidden = self.field.name, self.field in form.parsed.unused
        box = tag(
            "div",
            self.draw(form),
            id=form.id(f"{name}-feld"),
            class_="kr-field kr-wide" if self.takes_a_row(form) else "kr-field",
            hidden=hidden,
            data_when=None if form.placement.live else _data_when(form.state.calculator).get(name),
        )
        return box if hidden else join(box, self._message(form))

    @abstractmethod
    def draw(self, form: Form) -> Child:
        """Draw the label and the input itself."""

    def caption(self, form: Form) -> Child:
        """Return the label's text, with the field's side if it has one.

        Screen readers always get the side. It is visible only in an example's focus, where no
        heading names it.
        """
        label, side = self.label or self.field.label, self.field.side
        if not side:
            return label
        return tag(
            "span", f"{side}: ", class_=None if form.in_focus(self.field) else "kr-spoken"
        ), label

    def label_tag(self, form: Form) -> Html:
        return tag("label", self.caption(form), for_=form.id(self.field.name), class_="kr-label")

    def attributes(self, form: Form) -> dict[str, Attribute]:
        """Return the attributes that every input element of this field needs."""
        field = self.field
        locked, wrong = field in form.parsed.locked, field in form.mistakes
        return {
            "name": field.name,
            "data_default": form.text(field) if locked else field.default_text,
            "data_reading": field in READINGS,
            "data_suggested": field.name in form.state.suggested,
            "disabled": locked,
            "aria_invalid": "true" if wrong else None,
            "aria_describedby": form.id(f"{field.name}-hinweis") if locked or wrong else None,
        }

    def text_input(self, form: Form, inputmode: str | None, **extra: Attribute) -> Html:
        """Draw the field's text box. `inputmode` chooses a phone's keyboard."""
        return tag(
            "input",
            type="text",
            id=form.id(self.field.name),
            value=form.text(self.field),
            inputmode=inputmode,
            placeholder=self._placeholder(form) or None,
            data_computed=bool(self.computed),
            enterkeyhint="done",
            **self.attributes(form),
            **extra,
        )

    def _placeholder(self, form: Form) -> str:
        if self.computed:
            value = self.computed(form.state.calculator, form.inputs)
            return german.number(value) if form.answerable else ""
        return self.field.hint or self.field.default_text

    def _message(self, form: Form) -> Child:
        """Draw what is wrong with the field, or why it is locked."""
        id_ = form.id(f"{self.field.name}-hinweis")
        if error := form.mistakes.get(self.field):
            return tag("p", str(error), id=id_, class_="kr-message kr-message--bad", role="alert")
        if objection := form.parsed.locked.get(self.field):
            class_ = "kr-spoken" if self.explains_lock else "kr-message kr-result"
            return tag("p", str(objection), id=id_, class_=class_)
        return None


def self_contained(control: C) -> C:
    """Mark a control class as depending on its own field alone, so its markup can be reused.

    A subclass does not inherit the mark.
    """
    _SELF_CONTAINED.add(control)
    return control


@self_contained
class Text(Control):
    """A text box for a short value, such as damage dice."""

    def draw(self, form: Form) -> Child:
        plain: dict[str, Attribute] = {"autocapitalize": "off", "spellcheck": "false"}
        return self.label_tag(form), self.text_input(form, None, **plain)


class NameText(Control):
    """A wide text box for a name."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        return self.label_tag(form), self.text_input(form, None, spellcheck="false")


class LongText(Control):
    """A box for a few sentences, which says how much room is left."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        text, longest = form.text(self.field), self.field.kind.longest
        # A parser drops a line break at the start of this element, so it is given one to drop.
        box = tag(
            "textarea", "\n", text, id=form.id(self.field.name), rows=5, **self.attributes(form)
        )
        count = tag("small", f"{len(text)} von {longest} Zeichen")
        return tag("div", self.label_tag(form), count, class_="kr-heading"), box


class OptionalNumber(Control):
    """A box for a number that may stay empty."""

    def draw(self, form: Form) -> Child:
        box, whole = self.text_input(form, "numeric"), whole_of(self.field.kind)
        if whole and whole.lowest < 0:
            box = tag("div", box, sign_button(form, self.field), class_="kr-signed")
        return self.label_tag(form), box


@self_contained
@dataclass(frozen=True)
class Stepper(Control):
    """A box for a whole number, between a minus and a plus button."""

    step: int = 1

    def takes_a_row(self, form: Form) -> bool:
        return self.wide or self._has_sign_button

    @property
    def _kind(self) -> Whole:
        whole = whole_of(self.field.kind)
        assert whole
        return whole

    @property
    def _has_sign_button(self) -> bool:
        return self._kind.lowest < _LOWEST_BY_STEPS

    def draw(self, form: Form) -> Child:
        kind = self._kind
        row = tag(
            "div",
            _stepper_button(
                form, self.field, german.MINUS, f"um {self.step} senken", data_step=-self.step
            ),
            self.text_input(form, "numeric", data_min=kind.lowest, data_max=kind.highest),
            _stepper_button(form, self.field, "+", f"um {self.step} erhöhen", data_step=self.step),
            sign_button(form, self.field) if self._has_sign_button else None,
            class_="kr-stepper",
        )
        return self.label_tag(form), row


@self_contained
class Counter(Stepper):
    """A stepper with its label inside, for what is counted up during a fight."""

    def draw(self, form: Form) -> Child:
        plain = super().draw(form)
        return plain if form.in_focus(self.field) else tag("div", plain, class_="kr-counter")


class Unasked(Control):
    """A field that the form only carries along. It gets a control while its value is wrong."""

    def render(self, form: Form) -> Child:
        if self.field in form.drawn or self.field in form.mistakes or form.in_focus(self.field):
            return super().render(form)
        form.drawn.add(self.field)
        return stand_in(form, self.field)

    def draw(self, form: Form) -> Child:
        return plain_control(self.field).draw(form)


def sign_button(form: Form, field: AnyField) -> Html:
    """Draw the „±“ button, since an iPhone's number pad has no minus.

    It must stand beside the field's input, in one `.kr-stepper` or `.kr-signed`.
    """
    return _stepper_button(form, field, "±", "Vorzeichen wechseln", data_negate=True)


def _stepper_button(form: Form, field: AnyField, sign: str, does: str, **data: Attribute) -> Html:
    """Draw a button that changes the number beside it. `does` is for screen readers."""
    return tag(
        "button",
        sign,
        type="button",
        aria_label=f"{field.full_label}: {does}",
        # Tab skips these buttons: a keyboard has a minus key, and its arrow keys step the number.
        tabindex=-1,
        disabled=field in form.parsed.locked,
        **data,
    )


class ChoiceControl(Control):
    """A control for a field whose kind is a `Choice`."""

    def options(self, form: Form) -> tuple[Option[Any], ...]:
        """Return the options to offer: the kind's own, and the visitor's saved equipment."""
        kind = self.field.kind
        assert isinstance(kind, Choice)
        # Add the chosen option too, since one that came with a link may be in neither list.
        more = *form.state.own_options.get(kind, ()), kind.option(form.inputs[self.field])
        return tuple({option.id: option for option in (*kind.options, *more)}.values())

    def chosen(self, form: Form) -> str:
        """Return the id of the chosen option."""
        return self.field.kind.write(form.inputs[self.field])


@self_contained
class Select(ChoiceControl):
    """A drop-down list."""

    def draw(self, form: Form) -> Child:
        chosen = self.chosen(form)
        options = [
            tag(
                "option",
                # Until Python runs, any option may become the chosen one without a redraw.
                self._closed_label(option)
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
        return len(self._closed_label(option)) > _HALF_A_ROW

    def _closed_label(self, option: Option[Any]) -> str:
        """Return the text for an option while the closed list shows it: short, if room is tight."""
        return option.label if self.wide else option.short or option.label


@self_contained
class Toggle(ChoiceControl):
    """A checkbox, for a choice of two whose default is the unticked one."""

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
    """A row of radio buttons that look like chips."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        chosen = self.chosen(form)
        chips = [
            self.chip(form, option.id, chip_text(option.label, option.detail), option.id == chosen)
            for option in self.options(form)
        ]
        return self.radio_group(form, chips)

    def chip(self, form: Form, value: str, content: Child, checked: bool, **own: Attribute) -> Html:
        """Draw one chip. `own` are further attributes of its radio button."""
        radio = tag(
            "input", type="radio", value=value, checked=checked, **self.attributes(form) | own
        )
        return tag("label", radio, content, class_=self.chip_class(value, checked))

    def chip_class(self, value: str, checked: bool) -> str:
        return "kr-chip"

    def radio_group(self, form: Form, chips: list[Html], beside: Child = None) -> Child:
        """Draw the chips below the field's caption, with `beside` next to that caption."""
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


def stand_in(form: Form, field: AnyField) -> Html:
    """Draw a hidden input for a field without a control, from which scripts make a link."""
    return tag(
        "input",
        type="hidden",
        name=field.name,
        value=form.text(field),
        data_default=field.default_text,
        data_reading=field in READINGS,
    )


def plain_control(field: AnyField, label: str = "", *, wide: bool = False) -> Control:
    """Return the usual control for the field's kind, for a field that no form places by hand."""
    if isinstance(field.kind, Choice):
        return (Toggle if field.kind is YES_NO else Chips)(field, label=label, wide=wide)
    if isinstance(field.kind, Maybe):
        return OptionalNumber(field, label=label, wide=wide)
    return (Stepper if isinstance(field.kind, Whole) else Text)(field, label=label, wide=wide)


def further_controls(fields: Iterable[AnyField]) -> tuple[Control, ...]:
    """Return plain controls for the fields that belong to no Vorschlag.

    A field is drawn only once, so at the end of a form these add whatever it has not placed by
    hand.
    """
    return tuple(plain_control(field) for field in fields if not is_proposal(field))


def proposal_controls(fields: Iterable[AnyField]) -> tuple[Control, ...]:
    """Return plain controls for the fields that belong to a Vorschlag (an optional rule)."""
    return tuple(plain_control(field, wide=True) for field in filter(is_proposal, fields))


def is_proposal(field: AnyField) -> bool:
    """Tell whether the field belongs to a Vorschlag."""
    return field.rule.startswith("V")


def chip_text(label: Child, detail: Child) -> Child:
    """Draw a chip's label, with its small print if there is any."""
    return tag("span", label), tag("small", " ", detail) if detail else None


@cache
def _data_when(calculator: Schema) -> dict[str, str]:
    """Return the `data-when` of each field that only some values of a switch bring in.

    With it, a script shows and hides the field before Python runs.
    """
    attributes = {}
    for switch in calculator.fields:
        if isinstance(switch.kind, Choice) and len(switch.kind.options) <= _LONGEST_SWITCH:
            unused = {
                option.id: set(calculator.unused(Inputs([(switch, option.value)])))
                for option in switch.kind.options
            }
            for field in calculator.fields:
                showing = [id_ for id_, fields in unused.items() if field not in fields]
                if 0 < len(showing) < len(unused):
                    attributes[field.name] = f"{switch.name}={'|'.join(showing)}"
    return attributes


@dataclass(frozen=True)
class DynamicChips(Chips):
    """Chips whose options are given as `offers`, because they depend on the moment."""

    offers: tuple[Option[int], ...] = ()

    def options(self, form: Form) -> tuple[Option[Any], ...]:
        return self.offers

    def draw(self, form: Form) -> Child:
        return tag("div", super().draw(form), class_="kr-chips--wrapping")


@dataclass(frozen=True)
class DynamicSelect(Select):
    """A drop-down list whose options are given as `offers`, because they depend on the moment."""

    offers: tuple[Option[int], ...] = ()

    def options(self, form: Form) -> tuple[Option[Any], ...]:
        return self.offers
