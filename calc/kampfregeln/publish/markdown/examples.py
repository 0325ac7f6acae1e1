"""Turns a `rechner` block into a checked example that the prose can quote."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from ... import Answer, InputError, evaluate
from ...calculators import calculator
from ...calculators.links import link_to
from ...german import MINUS
from ...ui.html import Html, tag
from ..slide_rule import FIRST_PAINT, slide_rule
from .blocks import Assignment, CalculatorBlock
from .element import render_panel, render_static
from .page import Mistake, Page
from .steps import steps

# The settings of a block that are not parameters of its calculator.
RESERVED = ("id", "fokus", "erwartet", "seite", "zeigen")
# The search index leaves this element out.
WRAPPER = "kr-unindexed"
_NAME = re.compile(r"[a-z][a-z0-9-]*")


@dataclass(frozen=True)
class Example:
    """A calculator with preset inputs, as a `rechner` block describes it.

    Placeholders quote it by its `id`. `focus`, `standalone` and `visible` are the block's `fokus`,
    `seite` and `zeigen`.
    """

    calculator: str
    presets: dict[str, str] = field(default_factory=dict)
    id: str = ""
    focus: tuple[str, ...] = ()
    standalone: bool = False
    visible: bool = True

    @cached_property
    def answer(self) -> Answer:
        return evaluate(self.calculator, self.presets)

    @cached_property
    def inputs(self) -> dict[str, str]:
        """Every field's text: the preset, or else the default."""
        fields = calculator(self.calculator).fields
        return {each.name: each.default_text for each in fields} | self.presets

    def varied(self, changes: dict[str, str]) -> "Example":
        """Return the example with some inputs changed. An empty value restores the default."""
        variant = replace(self, presets={k: v for k, v in (self.presets | changes).items() if v})
        variant.answer  # noqa: B018  A bad change fails even if only an input is quoted.
        return variant

    def quotable(self, page: Page) -> dict[str, str]:
        """Return each text that a placeholder can ask for, by its key.

        A result hides the input of the same name, which stays available as `eingabe.NAME`.
        """
        inputs = {name: text.replace("-", MINUS) if text[1:].isdigit() else text
                  for name, text in self.inputs.items() if text}  # fmt: skip
        return {
            **inputs,
            **{f"eingabe.{name}": text for name, text in inputs.items()},
            **steps(self.answer),
            **{key: self.answer.shown(key) for key in self.answer.values},
            "link": page.markdown_link(link_to(self.calculator, self.presets)),
        }

    def render(self, page: Page, uid: str, *, last: bool = True) -> Html:
        """Render the example's calculator.

        The `last` example of each calculator on a page brings the slide rule's tables for them
        all. Between two examples, the tables would keep gzip from seeing how alike those are,
        which costs 3 kB.
        """
        element = render_static(
            self.calculator,
            self.presets,
            root=page.root,
            uid=uid,
            focus=self.focus,
            standalone=self.standalone,
        )
        tables = slide_rule(calculator(self.calculator).name, standalone=self.standalone)
        if tables and self.standalone:
            return tag(WRAPPER, tables, FIRST_PAINT, element)
        return tag(WRAPPER, element, tables if last else None)


def embed_panel(block: CalculatorBlock, page: Page) -> Html:
    """Render the panel that a `rechner` block names. Such a block takes no settings."""
    if block.settings:
        raise Mistake(f"{block.calculator} nimmt keine Angaben.", block.line)
    element = render_panel(block.calculator, root=page.root, uid=f"rechner-{block.calculator}")
    return tag(WRAPPER, element)


def read_example(block: CalculatorBlock) -> Example:
    """Return the block's example. Raises `Mistake` if a setting is wrong or `erwartet` fails."""
    settings = block.settings
    example = Example(
        block.calculator,
        {name: setting.value for name, setting in settings.items() if name not in RESERVED},
        id=_read_id(settings.get("id")),
        focus=tuple(settings["fokus"].value.split()) if "fokus" in settings else (),
        standalone=_read_yes_no(settings.get("seite"), default=False),
        visible=_read_yes_no(settings.get("zeigen"), default=True),
    )
    try:
        values = example.answer.values
    except InputError as error:
        culprit = settings.get(error.field or "")
        raise Mistake(str(error), culprit.line if culprit else block.line) from error
    for name in example.focus:
        if name not in example.inputs:
            raise Mistake(f"{block.calculator} hat kein Feld „{name}“.", settings["fokus"].line)
    if expected := settings.get("erwartet"):
        for key, value in pairs(expected.value.split(), expected.line).items():
            actual = str(values.get(key, "nicht vorhanden"))
            if key not in values or actual != value:
                raise Mistake(
                    f"Erwartet ist {key}={value}, das Ergebnis ist {actual}.", expected.line
                )
    return example


def pairs(words: Iterable[str], line: int | None = None) -> dict[str, str]:
    """Read words of the form `name=value`. `line` is where a mistake in them is reported."""
    found: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not name or not equals:
            raise Mistake(f"„{word}“ hat nicht die Form name=wert.", line)
        if name in found:
            raise Mistake(f"„{name}“ ist doppelt angegeben.", line)
        found[name] = value
    return found


def _read_id(setting: Assignment | None) -> str:
    if setting and not _NAME.fullmatch(setting.value):
        raise Mistake("Eine id besteht aus a bis z, Ziffern und Bindestrichen.", setting.line)
    return setting.value if setting else ""


def _read_yes_no(setting: Assignment | None, *, default: bool) -> bool:
    if setting and setting.value not in ("ja", "nein"):
        raise Mistake(f"„{setting.value}“ geht nicht. Erlaubt ist ja oder nein.", setting.line)
    return setting.value == "ja" if setting else default
