"""Compiles the modules in `job.json` and finds out which standard modules they need.

`used.json` lists the files of the standard library in three groups: `core` for the start and the
main calculators, `more` for the rest of the package, and `spare` for what those standard modules
import only inside their functions.
"""

import json
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import CodeType

HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Self-tests, command lines and the interactive help import half the library.
NEVER_CALLED = {"_test", "test", "main", "_main", "_print_tokens", "_pydoc_help"}
NEVER_NEEDED = {"doctest", "pdb", "pydoc", "unittest", "_pyrepl", "ssl", "http", "multiprocessing"}


def loaded() -> dict[str, ModuleSpec]:
    """The standard modules imported so far, by their file in the zip."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {
        spec.origin.partition(".zip/")[2]: spec
        for spec in specs
        if spec and spec.origin and ".zip/" in spec.origin
    }


def imports_in_functions(code: CodeType, package: str) -> Iterator[str]:
    import dis

    for inner in code.co_consts:
        if not isinstance(inner, CodeType) or inner.co_name in NEVER_CALLED:
            continue
        yield from imports_in_functions(inner, package)
        if dis.opmap["IMPORT_NAME"] not in inner.co_code[::2]:
            continue
        steps = [step for step in dis.get_instructions(inner) if step.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                origin = resolve_name("." * level.argval + step.argval, package)
                yield from (origin, *(f"{origin}.{name}" for name in names.argval or ()))


def import_spares(users: list[ModuleSpec]) -> None:
    for spec in users:
        code = spec.loader.get_code(spec.name)  # type: ignore[union-attr]
        for name in imports_in_functions(code, spec.parent or ""):
            if name.partition(".")[0] not in NEVER_NEEDED:
                try:
                    import_module(name)
                except ImportError:
                    continue  # Not a module, or one for another platform.


def require(name: str) -> None:
    parent, _, attribute = name.rpartition(".")
    if not (parent and hasattr(import_module(parent), attribute)):
        import_module(name)


def main() -> None:
    job = json.loads(Path("job.json").read_text())
    for path in job["paths"]:
        code = compile(Path(path).read_bytes(), path, "exec", dont_inherit=True)
        Path(f"{path}c").write_bytes(HEADER + marshal.dumps(code))
    sys.path.insert(0, str(Path.cwd()))
    at_start = loaded()
    loader = import_module(job["loader"])
    for request in job["warm_up"]:
        loader.respond(request)
    core = loaded()
    for name in job["modules"]:
        import_module(name)
    for name in job["foreign"]:
        require(name)
    more = loaded()
    # What only Pyodide itself imported is never called, unless the package names it too.
    named = {name.partition(".")[0] for name in job["foreign"]}
    import_spares(
        [
            spec
            for path, spec in more.items()
            if path not in at_start or spec.name.partition(".")[0] in named
        ]
    )
    groups = {"core": core.keys(), "more": more.keys() - core, "spare": loaded().keys() - more}
    Path("used.json").write_text(json.dumps({name: sorted(g) for name, g in groups.items()}))


if __name__ == "__main__":
    main()
