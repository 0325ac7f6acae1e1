"""Imports run one way, and what the browser runs needs the standard library alone."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "calc" / "kampfregeln"
# The package's own __init__ is imported along with every part of it, also in the browser.
LAYERS = ["rules", "calculators", "__init__", "saved", "widgets", "publish", "cli", "__main__"]
IN_THE_BROWSER = LAYERS[: LAYERS.index("publish")]
MODULES = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py"))


def imports(module, source):
    package = ".".join(["kampfregeln", *module.split("/")[:-1]])
    for node in ast.walk(ast.parse(source)):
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
        ("calculators/__init__.py", "def f():\n import kampfregeln.widgets.html"),
        ("__init__.py", "from . import publish"),
        ("widgets/html.py", "import markupsafe"),
        ("publish/site.py", "from ..cli import main"),
        ("publish/markdown/__init__.py", "from mkdocs.exceptions import PluginError"),
    ],
)
def test_a_wrong_import_is_noticed(module, source):
    assert len(forbidden(module, source)) == 1
