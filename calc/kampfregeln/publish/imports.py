"""Splits the Python that browsers run into packs, by its import graph."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

PACKAGE = "kampfregeln"
BROWSER_LAYERS = ("rules", "calculators", "widgets")
ENTRY = f"{PACKAGE}.widgets.bridge"
CORE = "core"
# The calculators that must start fastest. Every other module is fetched when it is imported.
MAIN_CALCULATORS = ("treffer", "schlagabtausch")


class Source(NamedTuple):
    """`path` is the module's place in a zip file."""

    path: str
    text: str


def browser_sources(package: Path = Path(__file__).parents[1]) -> dict[str, Source]:
    files = [package / "__init__.py"]
    files += sorted(file for layer in BROWSER_LAYERS for file in (package / layer).rglob("*.py"))
    sources = {}
    for file in files:
        path = f"{PACKAGE}/{file.relative_to(package).as_posix()}"
        sources[module_at(path)] = Source(path, file.read_text(encoding="utf-8"))
    return sources


def module_at(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def foreign_imports(sources: Mapping[str, Source]) -> list[str]:
    """Every import statement's target outside the package, also inside functions."""
    names = {name for source in sources.values() for name in _imports(source, lazy=True)}
    return sorted(name for name in names if name.partition(".")[0] != PACKAGE)


def plan(sources: Mapping[str, Source]) -> dict[str, list[str]]:
    """For each module, the pack it lives in and then the other packs to fetch along with it.

    A tool is what no module imports at its top, such as a calculator with its view. Modules that
    the same tools use share a pack, so no pack holds anything that one of its users has no use for.
    """
    graph = {name: _direct_needs(name, sources) for name in sources}
    # A module that a function imports is a starting point even if another imports it at its top.
    lazy = {name for source in sources.values() for name in _lazy_imports(source)}
    tools = defaultdict(list)
    for name in sources:
        if name in lazy or not any(name in needs for needs in graph.values()):
            tools[_last_part(name)].append(name)
    main = [name for name in sources if _last_part(name) in MAIN_CALCULATORS]
    core = _closure([ENTRY, *main], graph)
    reach = {tool: _closure(starts, graph) for tool, starts in sorted(tools.items())}

    def home(name: str) -> str:
        return CORE if name in core else "-".join(t for t in reach if name in reach[t]) or name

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
