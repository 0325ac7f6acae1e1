"""Hooks examples, placeholders and abbreviations into Python-Markdown."""

import re

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from ...bridge import PANELS
from ...german import NBSP
from ...ui.html import Html
from . import abbreviations, blocks, origins, placeholders, readings
from .boxes import MakeBoxes
from .examples import WRAPPER, Example, embed_panel, read_example
from .marks import MarkForStyling
from .page import Mistake, Page
from .passages import AddShareButtons
from .spans import BracketedSpan
from .tables.layout import SORTABLE

PRINT_BUTTON = "kampf-drucken"
_CODE_OR_BRACES = re.compile(r"(?P<code>`+).+?(?P=code)|\{\{(?P<inside>[^{}]*)\}\}|\{\{|\}\}")
_AFTER_ABBREVIATION = "|".join(rf"(?<=\b{short})" for short in abbreviations.MEANINGS)
# The spaces that become no-break spaces, as in „16 %“, „DF 13“ and „78 − 36 = 42“.
_BINDING_SPACE = re.compile(
    rf"(?<=\d) (?=%|m\b)|(?:{_AFTER_ABBREVIATION}) (?=[−+]?\d)|(?<=\w) (?=[−+×÷=]\s)|(?<= [×÷]) "
    r"|(?<=\d [−+=]) (?=[\d*])"
)


class KampfregelnExtension(Extension):
    """The extension, which registers our processors in their places among Markdown's own."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements += [WRAPPER, SORTABLE, PRINT_BUTTON]
        # After whitespace is normalised (30), before other extensions take the fences (25).
        md.preprocessors.register(_ExpandBlocksAndPlaceholders(md), "kampfregeln", 28)
        # After code (190) and escapes (180), before links (170). A pattern is not applied to its
        # own content, so a span within a span needs a second one.
        for name, priority in (("kampfregeln_spans", 175), ("kampfregeln_inner_spans", 174)):
            md.inlinePatterns.register(BracketedSpan(r"\[", md), name, priority)
        # After attr_list has set the ids (8).
        md.treeprocessors.register(MarkForStyling(md), "kampfregeln_marks", 6.5)
        # Before toc adds its links to the headings (5).
        md.treeprocessors.register(readings.MakeVariants(md), "kampfregeln_variants", 6)
        md.treeprocessors.register(MakeBoxes(md), "kampfregeln_boxes", 5.8)
        md.treeprocessors.register(AddShareButtons(md), "kampfregeln_passages", 5.5)


class _ExpandBlocksAndPlaceholders(Preprocessor):
    """The step that replaces our blocks and placeholders, before Markdown parses the page."""

    def run(self, lines: list[str]) -> list[str]:
        page = Page.of(self.md)
        try:
            expanded = self._expand(list(blocks.split(lines)), page)
        except Mistake as mistake:
            raise page.error(str(mistake), mistake.line or 0, lines) from None
        if "abbr" in self.md.parser.blockprocessors:
            expanded += ["", *abbreviations.definitions()]
        return expanded

    def _expand(self, parts: list[blocks.Piece], page: Page) -> list[str]:
        """Return the page's lines with every block and placeholder replaced."""
        # All examples are read first, so prose may quote one that comes further down.
        embeds = [part for part in parts if isinstance(part, blocks.CalculatorBlock)]
        examples = {e.line: read_example(e) for e in embeds if e.calculator not in PANELS}
        named = _by_id(examples)
        owners = [line for line, example in examples.items() if example.standalone]
        if len(owners) > 1:
            raise Mistake("Nur ein Rechner pro Seite kann „seite: ja“ haben.", owners[1])
        uids = {line: f"rechner-{count}" for count, line in enumerate(examples, 1)}
        lines: list[str] = []
        last_shown = {each.calculator: line for line, each in examples.items() if each.visible}
        for part in parts:
            if isinstance(part, blocks.Prose):
                lines.append(self._fill_placeholders(part, named, page))
            elif isinstance(part, blocks.Code):
                lines += part.lines
            elif isinstance(part, blocks.SwitchBlock):
                lines += ["", self._stash(self._switch(part, named, page), page), ""]
            elif isinstance(part, blocks.OriginBlock):
                fold = (blocks.Prose(part.line, text) for text in origins.fold(part, page))
                lines += [self._fill_placeholders(line, named, page) for line in fold]
            elif part.calculator in PANELS:
                lines += ["", part.indent + self._stash(embed_panel(part, page), page), ""]
            elif examples[part.line].visible:
                last = part.line in last_shown.values()
                markup = examples[part.line].render(page, uids[part.line], last=last)
                lines += ["", part.indent + self._stash(markup, page), ""]
        return lines

    def _switch(self, block: blocks.SwitchBlock, examples: dict[str, Example], page: Page) -> Html:
        """Render a `schalter` block, whose explanations may hold placeholders."""
        explanations = {
            value: self._fill_placeholders(blocks.Prose(*text), examples, page)
            for value, text in block.explanations.items()
        }
        try:
            return readings.switch(block.reading, explanations)
        except Mistake as mistake:
            raise Mistake(str(mistake), block.line) from None

    def _stash(self, markup: Html, page: Page) -> str:
        """Put finished HTML out of Markdown's reach, and return the token that stands for it."""
        return self.md.htmlStash.store(page.for_generator(markup))

    def _fill_placeholders(
        self, prose: blocks.Prose, examples: dict[str, Example], page: Page
    ) -> str:
        """Return a line with its placeholders filled, except in code, and with no-break spaces."""

        def substitute(match: re.Match[str]) -> str:
            if match["code"]:
                return match[0]
            if match["inside"] is None:
                raise Mistake("Ein Platzhalter beginnt mit {{ und endet in derselben Zeile mit }}.")
            value = placeholders.resolve(match["inside"], examples, page)
            return self._stash(value, page) if isinstance(value, Html) else value

        try:
            return _BINDING_SPACE.sub(NBSP, _CODE_OR_BRACES.sub(substitute, prose.text))
        except Mistake as mistake:
            raise Mistake(str(mistake), prose.line) from None


def _by_id(examples: dict[int, Example]) -> dict[str, Example]:
    """Return the examples that have an id, by that id. Raises `Mistake` if one is taken."""
    named: dict[str, Example] = {}
    for line, example in examples.items():
        if example.id in named or example.id in placeholders.GROUPS:
            raise Mistake(f"Die id „{example.id}“ ist schon vergeben.", line)
        if example.id:
            named[example.id] = example
    return named
