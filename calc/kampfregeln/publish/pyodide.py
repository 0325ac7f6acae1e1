"""The pinned Pyodide: its files, their hashes, and where a build finds them."""

import shutil
import subprocess
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from .cache import cached
from .errors import BuildError

# 314.0.8 removed a guard against tab crashes on iOS 18. Keep in step with package.json.
VERSION = "314.0.7"
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"


class Pinned(NamedTuple):
    """`gzipped` only weighs the file in the progress bar."""

    name: str
    size: int
    gzipped: int
    sha256: str


FILES = {
    "loader": Pinned(
        "pyodide.mjs",
        17_931,
        7_000,
        "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    ),
    "glue": Pinned(
        "pyodide.asm.mjs",
        1_250_344,
        261_000,
        "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    ),
    "wasm": Pinned(
        "pyodide.asm.wasm",
        9_598_218,
        3_560_000,
        "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    ),
    "stdlib": Pinned(
        "python_stdlib.zip",
        2_545_637,
        2_500_000,
        "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
    ),
}

_IN_CHECKOUT = Path(__file__).parents[3] / "node_modules" / "pyodide"


class Unavailable(BuildError):
    """There is no local copy of Pyodide, and none can be had."""


def npm_package() -> Path:
    """The unpacked npm package: the checkout's, or else one that `npm` fetches into the cache."""
    if _is_pinned(_IN_CHECKOUT):
        return _IN_CHECKOUT
    folder = cached(f"pyodide-{VERSION}", _fetch)
    if not _is_pinned(folder):
        raise BuildError(f"The copy of Pyodide is damaged. Delete {folder} and build again.")
    return folder


def _is_pinned(folder: Path) -> bool:
    paths = {folder / file.name: file.sha256 for file in FILES.values()}
    return all(p.is_file() and sha256(p.read_bytes()).hexdigest() == h for p, h in paths.items())


def _fetch(folder: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise Unavailable("npm is not installed")
    # Pyodide imports its one dependency, ws, whenever it runs under Node.
    command = [npm, "install", "--prefix", str(folder), "--ignore-scripts", "--no-audit"]
    try:
        subprocess.run([*command, f"pyodide@{VERSION}"], check=True, capture_output=True)
    except subprocess.CalledProcessError as error:
        raise Unavailable(f"npm could not fetch pyodide@{VERSION}") from error
    shutil.copytree(folder / "node_modules" / "pyodide", folder, dirs_exist_ok=True)
    shutil.rmtree(folder / "node_modules" / "pyodide")
    if not _is_pinned(folder):
        raise BuildError(f"npm's pyodide@{VERSION} does not have the pinned hashes.")
