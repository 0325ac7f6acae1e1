"""Imports run one way, systems keep to their folders, names are unique."""

import ast
import sys
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from itertools import accumulate

import pytest

from kampfregeln.calculators.systems import SYSTEMS
from tests.support.paths import ROOT

PACKAGE = ROOT / "calc" / "kampfregeln"
# The package's own __init__ is imported along with every part of it, also in the browser.
LAYERS = [
    *("rules", "calculators", "__init__", "ui", "storage", "kaempfer", "aufstellung", "widgets"),
    *("spieltisch", "meine_kaempfer", "bridge", "publish", "cli", "__main__"),
]
IN_THE_BROWSER = LAYERS[: LAYERS.index("publish")]
MODULES = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py"))


def imports(module, source, with_types=True):
    package = ".".join(["kampfregeln", *module.split("/")[:-1]])
    tree = ast.parse(source)
    if not with_types:
        tree.body = [s for s in tree.body if "TYPE_CHECKING:" not in ast.unparse(s).split("\n")[0]]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def is_allowed(module, name):
    layer = module.split("/")[0].removesuffix(".py")
    top, part, *_ = [*name.split("."), ""]
    if top == "kampfregeln":
        return LAYERS.index(part if part in LAYERS else "__init__") <= LAYERS.index(layer)
    if layer in IN_THE_BROWSER:
        return top in sys.stdlib_module_names
    # The Markdown extension has to outlive MkDocs.
    return not (module.startswith("publish/markdown") and top in ("mkdocs", "material"))


def forbidden(module, source):
    return [name for name in imports(module, source) if not is_allowed(module, name)]


def test_every_module_belongs_to_a_layer():
    assert {module.split("/")[0].removesuffix(".py") for module in MODULES} == set(LAYERS)


def test_no_module_imports_what_it_must_not():
    found = {module: forbidden(module, (PACKAGE / module).read_bytes()) for module in MODULES}
    assert {module: names for module, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("rules/dice.py", "from ..calculators import german"),
        ("rules/reka/die.py", "from ... import widgets"),
        ("rules/dice.py", "from kampfregeln import evaluate"),
        ("calculators/__init__.py", "def f():\n import kampfregeln.ui.html"),
        ("__init__.py", "from . import publish"),
        ("ui/html.py", "import markupsafe"),
        ("publish/site.py", "from ..cli import main"),
        ("publish/markdown/__init__.py", "from mkdocs.exceptions import PluginError"),
    ],
)
def test_a_wrong_import_is_noticed(module, source):
    assert len(forbidden(module, source)) == 1


def dotted(module):
    return "kampfregeln." + module.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def source_of(module):
    return (PACKAGE / module).read_bytes()


def test_no_modules_import_each_other_in_a_circle():
    known = {dotted(module): module for module in MODULES}
    graph = {name: set() for name in known}
    for name, module in known.items():
        for target in imports(module, source_of(module), with_types=False):
            # A module brings its packages along, unless the importer lies in them too.
            chain = list(accumulate(target.split("."), "{}.{}".format))
            graph[name] |= {n for n in chain if n in known and not f"{name}.".startswith(f"{n}.")}
    assert "kampfregeln.kaempfer.roster" in graph["kampfregeln.widgets.view"]
    TopologicalSorter(graph).prepare()


def belongs_to_a_system(name):
    return not SYSTEMS.keys().isdisjoint(name.split("."))


SHARED = [
    module
    for module in MODULES
    if "/" in module
    and not module.startswith(("rules/", "calculators/", "publish/"))
    and not belongs_to_a_system(dotted(module))
]
# Each layer has one table of the systems' parts.
TABLES = {"kaempfer/adapters.py", "spieltisch/systems.py", "storage/schemas/systems.py"}
# Only ReKa has own equipment, and a rolled order.
MAY_IMPORT_REKA = {
    *("kaempfer/following.py", "kaempfer/gist.py", "kaempfer/own_equipment.py"),
    *("storage/entries.py", "storage/holders.py", "storage/schemas/item.py"),
    *("storage/migration/old_fighters.py", "widgets/reihenfolge/reihenfolge.py"),
}


def test_shared_code_names_no_system():
    def names_one(module):
        constants = (n for n in ast.walk(ast.parse(source_of(module))) if type(n) is ast.Constant)
        return any(constant.value in SYSTEMS for constant in constants)

    assert set(filter(names_one, SHARED)) == {*TABLES, "storage/schemas/item.py"}


def test_shared_code_imports_no_system():
    found = [m for m in SHARED if any(map(belongs_to_a_system, imports(m, source_of(m))))]
    assert set(found) == {*TABLES, *MAY_IMPORT_REKA}


def test_one_class_name_means_one_thing():
    """A system's folder, like `rules`, qualifies the names in it."""
    shared = (m for m in MODULES if not belongs_to_a_system(dotted(m)) and "rules/" not in m)
    statements = (statement for m in shared for statement in ast.parse(source_of(m)).body)
    names = Counter(each.name for each in statements if isinstance(each, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
