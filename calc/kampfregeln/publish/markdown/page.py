"""Describes the page being rendered, whether MkDocs or Zensical renders it."""

import posixpath
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markdown import Markdown

from ..errors import BuildError

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n.*?\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)


class PageError(BuildError):
    """A mistake in a page. The text starts with `file:line:`."""


class Mistake(ValueError):
    """A mistake in a page whose file is not known yet. `Page.error` makes a `PageError` of it.

    `line` counts within the Markdown, from 0.
    """

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


@dataclass(frozen=True)
class Page:
    """The page being rendered.

    `source` is its path below the docs folder, and `url` its address below the site's root.
    `relinked` says that the generator takes even the links in raw HTML as relative to the source
    file.
    """

    source: str = "index.md"
    url: str = ""
    file: Path | None = None
    relinked: bool = False

    @classmethod
    def of(cls, md: Markdown) -> "Page":
        """Return the page that `md` is rendering. Duck typing spares importing either generator."""
        if "relpath" in md.treeprocessors:
            mkdocs: Any = md.treeprocessors["relpath"]
            path = mkdocs.file.abs_src_path
            return cls(mkdocs.file.src_uri, mkdocs.file.url, Path(path) if path else None)
        if "rendering_context" in md.preprocessors:
            zensical: Any = md.preprocessors["rendering_context"]
            config, page = zensical.config, zensical.page
            docs = Path(config.get("root_dir", ""), config.get("docs_dir", "docs"))
            return cls(page.path, page.url, docs / page.path, relinked=True)
        return cls()

    @property
    def address(self) -> str:
        return self.url.removeprefix("./").lstrip("/")

    @property
    def root(self) -> str:
        """The relative address of the site's root, from this page."""
        return "../" * self.address.count("/") or "./"

    def for_generator(self, markup: str) -> str:
        """Make our links relative to the source file, if the generator expects that.

        We write them relative to the page's address, which lies deeper than its source file.
        """
        if not self.relinked:
            return markup
        from_source = "../" * self.source.count("/")
        return markup.replace(f' href="{self.root}', f' href="{from_source}')

    def markdown_link(self, address: str) -> str:
        """Turn `rechner/kw/?st=1` into a link to its source file, which the generator checks."""
        path, mark, rest = address.partition("?")
        folder = posixpath.dirname(self.source) or "."
        return posixpath.relpath(f"{path.rstrip('/')}.md", folder) + mark + rest

    def error(self, reason: str, line: int, lines: list[str]) -> PageError:
        """Return the error for a mistake in one of the Markdown's `lines`, with its place."""
        number = self._lines_removed(lines) + line + 1
        return PageError(f"{self.file or self.source}:{number}: {reason}")

    def error_at(self, words: str, reason: str) -> PageError:
        """Return the error for a mistake found after parsing, placed where these words are."""
        text = self.file.read_text(encoding="utf-8-sig") if self.file else ""
        number = text[: max(0, text.find(words))].count("\n") + 1
        return PageError(f"{self.file or self.source}:{number}: {reason}")

    def _lines_removed(self, lines: list[str]) -> int:
        """Count the lines that the generator cut off: front matter, and maybe blanks after it."""
        if self.file is None or not self.file.is_file():
            return 0
        text = self.file.read_text(encoding="utf-8-sig")
        body = _FRONT_MATTER.sub("", text)
        front = text.count("\n") - body.count("\n")
        return front + _first_nonblank(body.split("\n")) - _first_nonblank(lines)


def _first_nonblank(lines: list[str]) -> int:
    return next((index for index, line in enumerate(lines) if line.strip()), 0)
