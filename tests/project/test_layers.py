"""Tests that the package's imports run one way, and never in a circle."""

import ast
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from itertools import accumulate

import pytest

from tests.support.paths import ROOT

PACKAGE = ROOT / "calc" / "kampfregeln"
# Each may import only from those before it.
LAYERS = [
    *("rules", "german", "systems", "inputs", "ui", "storage", "kaempfer", "aufstellung"),
    *("hausregeln", "calculators", "spieltisch", "meine_kaempfer", "bridge", "__init__"),
    *("publish", "cli", "__main__"),
]
IN_THE_BROWSER = LAYERS[: LAYERS.index("publish")]
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")
}


def imports(path, source):
    """Yield all that a file imports, also inside functions and for type checkers only."""
    package = ".".join(["kampfregeln", *path.split("/")[:-1]])
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def is_allowed(path, name):
    layer = path.split("/")[0].removesuffix(".py")
    top, part, *_ = [*name.split("."), ""]
    if top == "kampfregeln":
        return LAYERS.index(part if part in LAYERS else "__init__") <= LAYERS.index(layer)
    if layer in IN_THE_BROWSER:
        # A computed import would hide from these tests.
        return top in sys.stdlib_module_names and top != "importlib"
    # The Markdown extension has to outlive MkDocs.
    return not (path.startswith("publish/markdown") and top in ("mkdocs", "material"))


def forbidden(path, source):
    return [name for name in imports(path, source) if not is_allowed(path, name)]


def dotted(path):
    return "kampfregeln." + path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def import_graph(sources):
    graph = {dotted(path): set() for path in sources}
    for path, source in sources.items():
        for target in imports(path, source):
            *packages, module = (n for n in prefixes(target) if n in graph or "." not in n)
            # A module brings its packages along, unless the importer lies in them too.
            outside = (each for each in packages if each not in prefixes(dotted(path)))
            graph[dotted(path)] |= {module, *outside} & graph.keys()
    return graph


def prefixes(name):
    return [*accumulate(name.split("."), "{}.{}".format)]


def test_no_module_imports_what_it_must_not():
    found = {path: forbidden(path, source) for path, source in SOURCES.items()}
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("rules/dice.py", "from .. import german"),
        ("rules/dice.py", "from kampfregeln import evaluate"),
        ("kaempfer/reka.py", "def f():\n import kampfregeln.calculators.answer"),
        ("spieltisch/table.py", "from importlib import import_module"),
        ("__init__.py", "from . import publish"),
        ("ui/html.py", "import markupsafe"),
        ("publish/markdown/__init__.py", "from mkdocs.exceptions import PluginError"),
    ],
)
def test_a_wrong_import_is_noticed(path, source):
    assert len(forbidden(path, source)) == 1


def test_no_modules_import_each_other_in_a_circle():
    TopologicalSorter(import_graph(SOURCES)).prepare()


@pytest.mark.parametrize("guard", ["def later():", "if TYPE_CHECKING:"])
def test_a_hidden_circle_is_noticed(guard):
    sources = SOURCES | {"spieltisch/fields.py": f"{guard}\n from .table import Table"}
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(sources)).prepare()


def test_no_calculation_imports_a_view():
    graph = import_graph(SOURCES)
    reached = waiting = {name for name in graph if name.endswith(".calculator")}
    assert waiting
    while waiting := {target for name in waiting for target in graph[name]} - reached:
        reached |= waiting
    assert [name for name in reached if name.startswith("kampfregeln.ui")] == []
