"""The npm packages that a build uses, in the versions that package.json pins."""

import json
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from ..errors import BuildError
from ..project import ROOT
from .cache import cached, is_cached

PINS: dict[str, str] = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
_IN_CHECKOUT = ROOT / "node_modules"


class Unavailable(BuildError):
    """There is no copy of a package, and none can be had. The text completes "…, denn"."""


def package(name: str) -> Path:
    """The checkout's, or else one that `npm` fetches into the cache."""
    manifest = _IN_CHECKOUT / name / "package.json"
    with suppress(OSError, ValueError):
        if json.loads(manifest.read_bytes()).get("version") == PINS[name]:
            return manifest.parent
    pinned = f"{name}@{PINS[name]}"
    # Before the cache is touched: a build that has nothing to put there does not need it.
    if not (shutil.which("npm") or is_cached(f"npm-{pinned}")):
        raise Unavailable("npm ist nicht installiert")
    return cached(f"npm-{pinned}", lambda folder: _fetch(pinned, folder)) / "node_modules" / name


def installation(folder: Path) -> Path:
    """What has to be deleted for a package to be fetched again."""
    return _IN_CHECKOUT if folder.parent == _IN_CHECKOUT else folder.parents[1]


def _fetch(pinned: str, folder: Path) -> None:
    command = ["npm", "install", "--prefix", str(folder), "--ignore-scripts", "--no-audit", pinned]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        raise Unavailable(f"npm konnte {pinned} nicht laden")
