"""Passes the worker's requests to the package, and reports the packs that are still needed.

It ships as the module `kampfregeln_loader`.
"""

# ruff: noqa: PTH110 (pathlib would add 40 kB to every first visit)

import json
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

FOLDER = "/packs"
# For each module outside the core: its pack, then the other packs it needs.
_packs: dict[str, list[str]] = {}


class PacksNeeded(BaseException):
    """An import needs packs that have not been fetched. The arguments are their names.

    It is not an `Exception`, so that no `except` in the package mistakes it for a failure.
    """


class PackFinder:
    """Imports modules from the packs outside the core, or raises `PacksNeeded`."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _packs:
            return None
        if absent := [pack for pack in _packs[name] if not os.path.exists(f"{FOLDER}/{pack}.zip")]:
            raise PacksNeeded(*absent)
        folder = "/".join([FOLDER, f"{_packs[name][0]}.zip", *name.split(".")[:-1]])
        return zipimporter(folder).find_spec(name)


def begin() -> None:
    """Read the index of packs and reseed `random`. The worker calls this after every start."""
    if not _packs:
        _packs.update(json.loads(zipimporter(f"{FOLDER}/core.zip").get_data("packs.json")))
    # A restored snapshot would otherwise roll the same dice on every visit. This does not reach a
    # `random.Random()` that a module keeps, so roll dice with `SystemRandom`.
    if random := sys.modules.get("random"):
        random.seed()


def import_core() -> None:
    """Import all of the core, so that a later snapshot serves `treffer` and `schlagabtausch`."""
    for path in zipimporter(f"{FOLDER}/core.zip")._get_files():  # type: ignore[attr-defined]
        if path.startswith("kampfregeln/") and not path.endswith("/"):
            import_module(path.rpartition(".")[0].removesuffix("/__init__").replace("/", "."))


def respond(request: str) -> str:
    """Return the bridge's answer, or `!` and the packs to fetch before asking again."""
    try:
        answer: str = import_module("kampfregeln.bridge").respond(request)
    except PacksNeeded as needed:
        return "!" + " ".join(needed.args)
    return answer


sys.meta_path.insert(0, PackFinder())
