"""Finds Node, and the npm packages that a build uses in the versions that package.json pins."""

import json
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from ..errors import BuildError
from ..project import ROOT
from .cache import cached

PINS: dict[str, str] = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
OLDEST_NODE = 18
_IN_CHECKOUT = ROOT / "node_modules"


def require_node() -> None:
    """Raise a `BuildError` that says what to install, unless Node and npm are there."""
    if missing := [program for program in ("node", "npm") if not shutil.which(program)]:
        problem = f"Nicht gefunden: {', '.join(missing)}."
    else:
        version = subprocess.run(["node", "--version"], capture_output=True, text=True).stdout
        major = re.match(r"v(\d+)", version)
        if major and int(major[1]) >= OLDEST_NODE:
            return
        problem = f"Node.js {version.strip()} ist zu alt." if major else "Node.js startet nicht."
    raise BuildError(
        f"{problem} Installiere Node.js {OLDEST_NODE} oder neuer mit npm: https://nodejs.org/"
    )


def package(name: str) -> Path:
    """Return the folder of a pinned package: the checkout's, or one fetched into the cache."""
    manifest = _IN_CHECKOUT / name / "package.json"
    with suppress(OSError, ValueError):
        if json.loads(manifest.read_bytes()).get("version") == PINS[name]:
            return manifest.parent
    pinned = f"{name}@{PINS[name]}"
    return cached(f"npm-{pinned}", lambda folder: _fetch(pinned, folder)) / "node_modules" / name


def installation(folder: Path) -> Path:
    """Return the folder to delete so that the package in `folder` is fetched again."""
    return _IN_CHECKOUT if folder.parent == _IN_CHECKOUT else folder.parents[1]


def _fetch(pinned: str, folder: Path) -> None:
    command = ["npm", "install", "--prefix", str(folder), "--ignore-scripts", "--no-audit", pinned]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"npm konnte {pinned} nicht laden. Seine Meldung:\n{done.stderr.strip()}")
