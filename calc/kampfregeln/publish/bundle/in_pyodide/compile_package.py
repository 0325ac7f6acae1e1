"""Compiles the modules in `job.json` and finds out which standard modules they need.

`used.json` lists the files of the standard library in two groups: `core` for the start and the
main calculators, and `more` for the rest of the package.
"""

import ast
import json
import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER

HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# compile_stdlib.py replaces these with empty stand-ins, so the package must not import them.
STUBBED = {"asyncio", "pyodide"}
# The build cannot see what a standard module imports inside a function, so list such modules here.
# test_bridge_in_pyodide.py finds missing ones. The interpreter loads the first for very long
# integers, and `json.loads` the others for a file.
IMPORTED_UNSEEN = (
    "_pylong",
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)


def loaded_files() -> set[str]:
    """Return the zip paths of the standard modules that have been imported so far."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (spec.origin for spec in specs if spec and spec.origin)
    return {origin.partition(".zip/")[2] for origin in origins if ".zip/" in origin}


def require(name: str) -> None:
    """Import a module, unless `name` turns out to be an attribute of its parent."""
    if name.partition(".")[0] in STUBBED:
        raise ImportError(f"{name} fehlt in der Standardbibliothek, die Browser laden.")
    parent, _, attribute = name.rpartition(".")
    if not (parent and hasattr(import_module(parent), attribute)):
        import_module(name)


# These two avoid pathlib, which would otherwise count as used and be shipped.
def read(path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123
        return file.read()


def write(path: str, content: bytes) -> None:
    with open(path, "wb") as file:  # noqa: PTH123
        file.write(content)


def without_docstrings(source: bytes) -> ast.Module:
    """Parse a module and shorten each docstring to a dash, so that no phone downloads them.

    `optimize=2` would remove them altogether, but a dataclass without a docstring writes itself
    one at every start, which is slow.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = "-"
    return tree


def main() -> None:
    job = json.loads(read("job.json"))
    for path in job["paths"]:
        code = compile(without_docstrings(read(path)), path, "exec", dont_inherit=True)
        write(f"{path}c", HEADER + marshal.dumps(code))
    sys.path.insert(0, os.getcwd())  # noqa: PTH109
    loader = import_module(job["loader"])
    for name in job["main"]:
        loader.respond(json.dumps({"name": name, "link": "?v=1"}))
    core = loaded_files()
    for name in (*job["modules"], *job["foreign"], *IMPORTED_UNSEEN):
        require(name)
    write("used.json", json.dumps({"core": [*core], "more": [*loaded_files() - core]}).encode())


if __name__ == "__main__":
    main()
