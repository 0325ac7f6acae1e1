"""Lists the files of the pinned Pyodide with their hashes, and finds them for a build.

To update Pyodide, change package.json, run `npm install`, change the sizes and hashes here, and
check `notices/pyodide/`. Three files rely on private parts of the pinned version:
worker/snapshot.js, worker/pyodide.js and in_pyodide/compile_stdlib.py. The browser tests fail if a
snapshot is no longer saved or restored.
"""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..errors import BuildError
from . import npm

# Stay on 314.0.7 for now: 314.0.8 removed a guard against tab crashes on iOS 18.
VERSION = npm.PINS["pyodide"]
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"


class PinnedFile(NamedTuple):
    """A file of Pyodide. `weight` is its compressed size on the wire, for the progress bar."""

    name: str
    size: int
    weight: int
    sha256: str


# The files that browsers load, by the role that the scripts know them by.
FILES = {
    "loader": PinnedFile(
        "pyodide.mjs",
        17_931,
        7_000,
        "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    ),
    "glue": PinnedFile(
        "pyodide.asm.mjs",
        1_250_344,
        261_000,
        "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    ),
    "wasm": PinnedFile(
        "pyodide.asm.wasm",
        9_598_218,
        3_560_000,
        "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    ),
}
# Browsers never load this one. The build compiles the `stdlib` packs from it.
STDLIB = PinnedFile(
    "python_stdlib.zip",
    2_545_637,
    2_500_000,
    "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
)


def npm_package() -> Path:
    """Return the folder of Pyodide's package, after checking the hashes of its files."""
    folder = npm.package("pyodide")
    for file in (*FILES.values(), STDLIB):
        path = folder / file.name
        if not path.is_file() or sha256(path.read_bytes()).hexdigest() != file.sha256:
            raise BuildError(
                f"Die Kopie von Pyodide ist beschädigt. Lösche {npm.installation(folder)} "
                "und baue neu."
            )
    return folder
