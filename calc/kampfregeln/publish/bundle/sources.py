"""Collects the modules that browsers run, and what they import from the standard library."""

import ast
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..project import PACKAGE

# All else in the package is there for browsers.
_NOT_SHIPPED = ("publish", "cli", "_site", "__main__.py")


class Source(NamedTuple):
    """A module's text, and its path in a zip file."""

    path: str
    text: str


def browser_sources() -> dict[str, Source]:
    """Return every module that is shipped to browsers, by its dotted name."""
    parts = [path for path in PACKAGE.iterdir() if path.name not in _NOT_SHIPPED]
    files = sorted(
        file for part in parts for file in (part, *part.rglob("*")) if file.suffix == ".py"
    )
    paths = {file.relative_to(PACKAGE.parent).as_posix(): file for file in files}
    return {module_at(path): Source(path, file.read_text("utf-8")) for path, file in paths.items()}


def module_at(path: str) -> str:
    """Return the dotted name of the module at this path in a zip file."""
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def foreign_imports(sources: Mapping[str, Source]) -> list[str]:
    """Return all that the modules import from outside the package, also inside functions."""
    names = {name for source in sources.values() for name in _absolute_imports(source)}
    return sorted(name for name in names if name.partition(".")[0] != PACKAGE.name)


def _absolute_imports(source: Source) -> Iterator[str]:
    """Yield the imported names that may be modules: `from a import b` gives `a.b`."""
    for node in ast.walk(ast.parse(source.text, source.path)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
