"""The pinned Pyodide: its files, their hashes, and where a build finds them."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..errors import BuildError
from . import npm

# 314.0.8 removed a guard against tab crashes on iOS 18.
VERSION = npm.PINS["pyodide"]
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"


class Pinned(NamedTuple):
    """`weight` is its size on the wire, for the progress bar."""

    name: str
    size: int
    weight: int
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


def npm_package() -> Path:
    """Raises `npm.Unavailable` if there is none."""
    folder = npm.package("pyodide")
    for file in FILES.values():
        path = folder / file.name
        if not path.is_file() or sha256(path.read_bytes()).hexdigest() != file.sha256:
            raise BuildError(
                f"Die Kopie von Pyodide ist beschädigt. Lösche {npm.installation(folder)} "
                "und baue neu."
            )
    return folder
