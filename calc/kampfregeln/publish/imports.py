"""Splits the Python that browsers run into packs, by its import graph."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from .cache import digest
from .errors import BuildError

PACKAGE = "kampfregeln"
# Every other folder of the package is there for browsers.
NOT_SHIPPED = ("publish", "_site")
ENTRY = f"{PACKAGE}.widgets.bridge"
CORE = "core"
# The calculators that must start fastest. Every other module is fetched when it is imported.
MAIN_CALCULATORS = ("treffer", "schlagabtausch")
_OWN_NAME = re.compile(rf"""f?["'](?:\.|{PACKAGE}\.|\{{__(?:name|package)__)""")


class Source(NamedTuple):
    """`path` is the module's place in a zip file."""

    path: str
    text: str


def browser_sources(package: Path = Path(__file__).parents[1]) -> dict[str, Source]:
    files = [package / "__init__.py"]
    layers = (path for path in package.iterdir() if path.is_dir() and path.name not in NOT_SHIPPED)
    files += sorted(file for layer in layers for file in layer.rglob("*.py"))
    sources = {}
    for file in files:
        path = f"{PACKAGE}/{file.relative_to(package).as_posix()}"
        sources[module_at(path)] = Source(path, file.read_text(encoding="utf-8"))
    return sources


def module_at(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def foreign_imports(sources: Mapping[str, Source]) -> list[str]:
    """Every import's target outside the package, also inside functions."""
    names = {n for s in sources.values() for n in (*_imports(s, lazy=True), *_imports_by_call(s))}
    return sorted(name for name in names if name.partition(".")[0] != PACKAGE)


def plan(sources: Mapping[str, Source]) -> dict[str, list[str]]:
    """For each module, the pack it lives in and then the other packs to fetch along with it.

    A tool is what no module imports at its top, such as a calculator with its view. Modules that
    the same tools use share a pack, so no pack holds anything that one of its users has no use for.
    """
    graph = {name: _direct_needs(name, sources) for name in sources}
    # A module that a function imports is a starting point even if another imports it at its top.
    lazy = {name for source in sources.values() for name in _lazy_imports(source)}
    # That a package's own modules need it says nothing about who uses it.
    needed = {n for name, needs in graph.items() for n in needs if not name.startswith(f"{n}.")}
    tools = defaultdict(list)
    for name in sources:
        if name in lazy or name not in needed:
            tools[_last_part(name)].append(name)
    main = [name for name in sources if _last_part(name) in MAIN_CALCULATORS]
    core = _closure([ENTRY, *main], graph)
    reach = {tool: _closure(starts, graph) for tool, starts in sorted(tools.items())}

    def home(name: str) -> str:
        users = [tool for tool in reach if name in reach[tool]] or [name]
        shared = "-".join(users) if len(users) < 3 else f"{users[0]}-{digest(*users)[:6]}"
        return CORE if name in core else shared

    homes = {name: home(name) for name in sources}
    return {
        name: [pack, *sorted({homes[need] for need in _closure([name], graph)} - {pack, CORE})]
        for name, pack in homes.items()
    }


def _last_part(name: str) -> str:
    return name.rpartition(".")[2]


def _direct_needs(name: str, sources: Mapping[str, Source]) -> set[str]:
    parent = name.rpartition(".")[0]
    return {parent, *_imports(sources[name], lazy=False)} & sources.keys() - {name}


def _closure(starts: Iterable[str], graph: Mapping[str, set[str]]) -> set[str]:
    found: set[str] = set()
    waiting = list(starts)
    while waiting:
        if (name := waiting.pop()) not in found and name in graph:
            found.add(name)
            waiting += graph[name]
    return found


def _imports_by_call(source: Source) -> Iterator[str]:
    """A computed name has to stay inside the package, since nothing else is sure to be shipped."""
    for node in ast.walk(ast.parse(source.text, source.path)):
        if not isinstance(node, ast.Call) or not node.args:
            continue
        if not ast.unparse(node.func).endswith(("import_module", "__import__")):
            continue
        name = node.args[0]
        if _OWN_NAME.match(ast.unparse(name)):
            continue
        if not isinstance(name, ast.Constant):
            raise BuildError(
                f"{source.path}:{node.lineno}: the build cannot tell what this imports. "
                'Start the name as in f"{__package__}.{name}".'
            )
        yield str(name.value)


def _lazy_imports(source: Source) -> set[str]:
    return {*_imports(source, lazy=True)} - {*_imports(source, lazy=False)}


def _imports(source: Source, *, lazy: bool) -> Iterator[str]:
    """Names that may be modules: `from a import b` gives `a` and `a.b`."""
    package = source.path.rpartition("/")[0].replace("/", ".")
    waiting: list[ast.AST] = [ast.parse(source.text, source.path)]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield origin
            yield from (f"{origin}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            waiting += node.orelse
        elif lazy or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            statements = (ast.stmt, ast.excepthandler, ast.match_case)
            waiting += (c for c in ast.iter_child_nodes(node) if isinstance(c, statements))
