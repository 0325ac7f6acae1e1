"""Collects the modules that browsers run, and what they import from the standard library."""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..errors import BuildError
from ..project import PACKAGE

# Every other folder of the package is there for browsers.
_NOT_SHIPPED = ("publish", "cli", "_site")
_OWN_NAME = re.compile(rf"""f?["'](?:\.|{PACKAGE.name}\.|\{{__(?:name|package)__)""")


class Source(NamedTuple):
    """A module's text, and its path in a zip file."""

    path: str
    text: str


def browser_sources() -> dict[str, Source]:
    """Return every module that is shipped to browsers, by its dotted name."""
    layers = (path for path in PACKAGE.iterdir() if path.is_dir() and path.name not in _NOT_SHIPPED)
    files = [PACKAGE / f"{name}.py" for name in ("__init__", "bridge", "german", "systems")]
    files += sorted(file for layer in layers for file in layer.rglob("*.py"))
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
    """Yield the imported names that may be modules: `from a import b` gives `a.b`.

    A computed name fails the build unless it plainly lies within our package.
    """
    for node in ast.walk(ast.parse(source.text, source.path)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Call) and node.args and _imports_by_name(node):
            name = node.args[0]
            if _OWN_NAME.match(ast.unparse(name)):
                continue
            if not isinstance(name, ast.Constant):
                raise BuildError(
                    f"{source.path}:{node.lineno}: Was hier importiert wird, lässt sich nicht "
                    'erkennen. Beginne den Namen wie in f"{__package__}.{name}".'
                )
            yield str(name.value)


def _imports_by_name(call: ast.Call) -> bool:
    return ast.unparse(call.func).endswith(("import_module", "__import__"))
