"""The worker's way into the package. It notices an import from a pack that is not there yet."""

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
    """Not an `Exception`, so that no `except` in the package mistakes it for a failure."""


class PackFinder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _packs:
            return None
        if absent := [pack for pack in _packs[name] if not os.path.exists(f"{FOLDER}/{pack}.zip")]:
            raise PacksNeeded(*absent)
        folder = "/".join([FOLDER, f"{_packs[name][0]}.zip", *name.split(".")[:-1]])
        return zipimporter(folder).find_spec(name)


def begin() -> None:
    """After every start, from a snapshot or not."""
    if not _packs:
        _packs.update(json.loads(zipimporter(f"{FOLDER}/core.zip").get_data("packs.json")))
    # A restored snapshot would otherwise roll the same dice on every visit.
    if random := sys.modules.get("random"):
        random.seed()


def import_core() -> None:
    """For a snapshot, which then serves both hit calculators."""
    for path in zipimporter(f"{FOLDER}/core.zip")._get_files():  # type: ignore[attr-defined]
        if path.startswith("kampfregeln/") and not path.endswith("/"):
            import_module(path.rpartition(".")[0].removesuffix("/__init__").replace("/", "."))


def respond(request: str) -> str:
    """The bridge's answer, or `!` and the packs to fetch before asking again."""
    try:
        answer: str = import_module("kampfregeln.bridge").respond(request)
    except PacksNeeded as needed:
        return "!" + " ".join(needed.args)
    return answer


sys.meta_path.insert(0, PackFinder())
