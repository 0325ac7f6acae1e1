"""The worker's way into the package. It notices an import from a pack that is not there yet."""

import json
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

FOLDER = Path("/packs")
# For each module outside the core: its pack, then the other packs it needs. The worker writes it.
_INDEX = FOLDER / "index.json"
_PACKS: dict[str, list[str]] = json.loads(_INDEX.read_text()) if _INDEX.exists() else {}


class PacksNeeded(BaseException):
    """Not an `Exception`, so that no `except` in the package mistakes it for a failure."""


class PackFinder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _PACKS:
            return None
        if absent := [pack for pack in _PACKS[name] if not (FOLDER / f"{pack}.zip").exists()]:
            raise PacksNeeded(*absent)
        folder = FOLDER.joinpath(f"{_PACKS[name][0]}.zip", *name.split(".")[:-1])
        return zipimporter(str(folder)).find_spec(name)


def respond(request: str) -> str:
    """The bridge's answer, or `!` and the packs to fetch before asking again."""
    try:
        answer: str = import_module("kampfregeln.widgets.bridge").respond(request)
    except PacksNeeded as needed:
        return "!" + " ".join(needed.args)
    return answer


def reseed() -> None:
    """A restored snapshot would otherwise roll the same dice on every visit."""
    if random := sys.modules.get("random"):
        random.seed()


sys.meta_path.insert(0, PackFinder())
