"""Puts a group's house rules into the pages: controls for numbers, and places for texts.

The pages are the same for everybody. variants.js fills in what the visitor's device has stored.
"""

from collections.abc import Callable, Iterable
from functools import partial

from ...german import NBSP
from ...hausregeln.links import new_text_link
from ...inputs.fields import AnyField
from ...inputs.kinds import Whole
from ...inputs.readings import HOUSE_NUMBERS, house_numbers_of
from ...inputs.schema import Schema
from ...rules.names import RULE_NAMES
from ...systems import SYSTEMS
from ...ui.buttons import QUIET
from ...ui.controls import Stepper
from ...ui.form import Form, Placement
from ...ui.html import Html, tag
from ...ui.icons import icon
from ...ui.places import HOUSE_RULES_ANCHOR, READINGS_PAGE, rule_link
from ...ui.state import FormState
from ...ui.variants import formula, house_number, if_changed, if_sent, own_part
from .examples import WRAPPER
from .readings import switch_element

_WAY_IN = "+\u202fHausregel"
# From this limit on, a stepper moves in fives.
_WIDE_RANGE = 100


class _Numbers(Schema):
    """A form with all house numbers, so that the calculators' steppers can be drawn for them."""

    fields = HOUSE_NUMBERS


def _source_value(number: AnyField) -> str:
    return str(number.kind.show(number.default))


def _control(number: AnyField, uid: str) -> Html:
    """Draw the stepper for a house number, with the source's value and the way back to it."""
    form = Form(FormState(_Numbers()), Placement(uid, ""))
    assert isinstance(number.kind, Whole)
    control = Stepper(number, step=5 if number.kind.highest >= _WIDE_RANGE else 1)
    source = tag("span", f"Quelle: {_source_value(number)}", class_="kr-number__source")
    back = tag(
        "button",
        icon("undo"),
        f"Quelle: {_source_value(number)}",
        aria_label=f"{number.label}: zurück auf {_source_value(number)} wie in der Quelle",
        type="button",
        class_=QUIET,
        data_set=number.name,
        value=number.default_text,
    )
    return switch_element(
        number,
        (control.draw(form), source, back),
        class_="kr-number",
        data_formula=formula(number),
        data_allowed=number.allowed,
    )


def senders_numbers(numbers: Iterable[AnyField]) -> Html:
    """Draw a line for each number, which shows if the link's value is not the visitor's."""
    lines = (
        if_sent(
            each,
            tag(
                "p",
                tag("b", "Beim Absender gilt: ", class_="kr-whose"),
                (each.label, " ", house_number(each), ". Bei dir gilt "),
                (house_number(each, own=True), "."),
                class_="kr-sent",
            ),
        )
        for each in numbers
    )
    return tag(WRAPPER, lines)


def way_in(rule: str, root: str) -> Html:
    """Draw the one way from a rule's box to a house rule: a link, or a fold with its numbers."""
    new_text, numbers = new_text_link(rule, root), house_numbers_of(rule)
    label = f"Hausregel festlegen: {RULE_NAMES[rule]}"
    if not numbers:
        return tag("a", _WAY_IN, href=new_text, class_="kr-way-in", aria_label=label)
    links = (
        tag("a", "Eigenen Text ergänzen", href=new_text),
        tag("a", "Alle Hausregeln", href=f"{root}{READINGS_PAGE}#{HOUSE_RULES_ANCHOR}"),
    )
    return tag(
        "details",
        tag("summary", _WAY_IN, class_="kr-way-in", aria_label=label),
        [_control(number, rule.lower()) for number in numbers],
        tag("p", links, class_="kr-links"),
        class_="kr-fold",
    )


def departures(opening: str, numbers: Iterable[AnyField]) -> Html:
    """Draw a notice that lists those of the numbers which the visitor has changed, if any."""
    lines = (
        if_changed(
            n,
            tag(
                "span", f"{n.label}: ", house_number(n, own=True), f" statt{NBSP}{_source_value(n)}"
            ),
        )
        for n in numbers
    )
    return tag(WRAPPER, tag("p", opening, lines, class_="kr-departures"))


def _number_list(system: str, root: str) -> Html:
    """Draw the controls for all of a system's house numbers, under links to their rules."""
    numbers = house_numbers_of(system)
    groups = [
        (
            tag("p", rule_link(rule, root), class_="kr-numbers__rule"),
            [_control(each, "alle") for each in numbers if each.rule == rule],
        )
        for rule in dict.fromkeys(each.rule for each in numbers)
    ]
    return tag(WRAPPER, senders_numbers(numbers), groups, class_="kr-numbers")


def _texts(system: str, root: str) -> Html:
    return tag(WRAPPER, own_part(system))


def _not_counted(root: str) -> Html:
    opening = "Diese Seite rechnet mit den Zahlen der Quelle. Bei euch gilt dagegen:"
    return departures(opening, house_numbers_of("reka"))


# What a page embeds as `{{ hausregeln.… }}`. Each is called with the way to the site's root.
PARTS: dict[str, Callable[[str], Html]] = {
    **{f"zahlen-{system}": partial(_number_list, system) for system in SYSTEMS},
    **{f"texte-{system}": partial(_texts, system) for system in SYSTEMS},
    "nicht-eingerechnet": _not_counted,
}
