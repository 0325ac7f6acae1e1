"""Compiles the modules in `job.json` and finds out which standard modules they need.

`used.json` lists the files of the standard library in four groups: `core` for the start and the
main calculators, `more` for the rest of the package, `codecs` for every text encoding, and `spare`
for what all of these import only inside their functions.
"""

import json
import marshal
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import MAGIC_NUMBER, resolve_name
from types import CodeType

HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# See compile_stdlib.STAND_INS.
HOLLOW = {"asyncio", "pyodide"}
# The interpreter imports these from C: for very long integers, and for `strptime`.
IMPORTED_BY_C = ("_pylong", "_strptime")
# Self-tests, command lines and the interactive help import half the library.
NEVER_CALLED = {"_test", "_test_generator", "test", "main", "_main", "_parse_args", "_print_tokens"}
NEVER_NEEDED = {"doctest", "pdb", "pydoc", "unittest", "_pyrepl", "argparse", "py_compile"}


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


def import_if_there(names: Iterable[str]) -> None:
    for name in names:
        if name.partition(".")[0] not in NEVER_NEEDED | HOLLOW:
            # Not a module, or one for another platform.
            with suppress(ImportError):
                import_module(name)


def import_codecs() -> None:
    """All of them, since a codec's name may come from a file."""
    import encodings
    from zipimport import zipimporter

    files = zipimporter(encodings.__path__[0])._get_files()  # type: ignore[attr-defined]
    paths = (path.removesuffix(".pyc") for path in files if path.endswith(".pyc"))
    import_if_there(
        p.replace("/", ".") for p in paths if p.startswith("encodings/") and "__" not in p
    )


def import_spares() -> None:
    searched: set[str] = set()
    while waiting := {path: spec for path, spec in loaded().items() if path not in searched}:
        searched |= waiting.keys()
        for path, spec in waiting.items():
            # Only Pyodide calls its own modules, and we use none of the features that would.
            if not path.startswith(("pyodide/", "_pyodide/")):
                code = spec.loader.get_code(spec.name)  # type: ignore[union-attr]
                import_if_there(imports_in_functions(code, spec.parent or ""))


def require(name: str) -> None:
    if name.partition(".")[0] in HOLLOW:
        raise ImportError(f"{name} is left out of the standard library that browsers load")
    parent, _, attribute = name.rpartition(".")
    if not (parent and hasattr(import_module(parent), attribute)):
        import_module(name)


# Without pathlib, which would count as used.
def read(path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123
        return file.read()


def write(path: str, content: bytes) -> None:
    with open(path, "wb") as file:  # noqa: PTH123
        file.write(content)


def main() -> None:
    job = json.loads(read("job.json"))
    for path in job["paths"]:
        code = compile(read(path), path, "exec", dont_inherit=True)
        write(f"{path}c", HEADER + marshal.dumps(code))
    sys.path.insert(0, os.getcwd())  # noqa: PTH109
    groups: dict[str, list[str]] = {}

    def close(group: str) -> None:
        groups[group] = sorted(set(loaded()).difference(*groups.values()))

    loader = import_module(job["loader"])
    for request in job["warm_up"]:
        loader.respond(request)
    close("core")
    for name in (*job["modules"], *job["foreign"], IMPORTED_BY_C[0]):
        require(name)
    close("more")
    import_codecs()
    close("codecs")
    import_if_there(IMPORTED_BY_C)
    import_spares()
    close("spare")
    write("used.json", json.dumps(groups).encode())


if __name__ == "__main__":
    main()
