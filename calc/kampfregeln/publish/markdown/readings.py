"""Puts the readings into a page: their switches, and text that follows the visitor's choice."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

from ...inputs.fields import AnyField
from ...inputs.readings import SWITCHES
from ...ui.html import Attribute, Child, Html, tag
from ...ui.variants import VARIANT, options_of, variant, variant_attributes
from .examples import WRAPPER
from .page import Mistake, Page

SWITCH = "kampf-auslegung"
BY_NAME = {reading.name: reading for reading in SWITCHES}
_CONDITION = "gilt"


def switch(name: str, explanations: Mapping[str, str]) -> Html:
    """Draw a reading's switch. `explanations` says of each value what it means at the table."""
    if name not in BY_NAME:
        raise Mistake(f"Die Auslegung „{name}“ gibt es nicht.")
    reading = BY_NAME[name]
    options = options_of(reading)
    if [*explanations] != [option.id for option in options]:
        raise Mistake(f"Erkläre der Reihe nach {', '.join(option.id for option in options)}.")
    choices = []
    for option in options:
        usual = option.id == reading.default_text
        radio = tag("input", type="radio", name=name, value=option.id, checked=usual)
        title = tag("b", option.label), " (Vorgabe)" if usual else None
        choices.append(
            tag("label", radio, tag("span", title, tag("small", " ", explanations[option.id])))
        )
    # The style sheet shows these only if a link names another value than the visitor's own.
    values = tag("div", [variant(reading, o.id, o.label) for o in options], class_="kr-if-sent")
    return tag(WRAPPER, values, switch_element(reading, choices))


def switch_element(reading: AnyField, controls: Child, **attributes: Attribute) -> Html:
    """Draw the element in which readings.js stores what these controls choose."""
    # Without a script, a choice would not be kept.
    group = tag("fieldset", controls, aria_label=reading.label, disabled=True)
    return tag(
        SWITCH, tag("form", group, autocomplete="off"), tag("p", role="status"), **attributes
    )


class MakeVariants(Treeprocessor):
    """The step that shows a paragraph or span with `gilt="wuerfel=krit"` under that value alone."""

    def run(self, root: Element) -> None:
        for parent in list(root.iter()):
            for index, child in enumerate(parent):
                if condition := child.attrib.pop(_CONDITION, ""):
                    parent[index] = self._variant(condition)
                    parent[index].append(child)
                    parent[index].tail, child.tail = child.tail, None

    def _variant(self, condition: str) -> Element:
        """Return an empty element that shows only under `reading=value`."""
        name, _, value = condition.partition("=")
        reading = BY_NAME.get(name)
        if not reading or value not in (option.id for option in options_of(reading)):
            raise Page.of(self.md).error_at(
                condition, f"Die Auslegung „{condition}“ gibt es nicht."
            )
        hidden = {} if value == reading.default_text else {"hidden": "hidden"}
        return Element(VARIANT, variant_attributes(reading, value) | hidden)
