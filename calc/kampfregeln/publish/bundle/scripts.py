"""Bundles the site's scripts, together with the npm libraries that they import."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from . import npm
from .cache import digest
from .esbuild import Esbuild

SCRIPTS = "assets/js"
# This script alone keeps its address from release to release, because it has to show a message
# when the other scripts that a page names are no longer on the server.
EARLY_SCRIPT = "assets/early.js"
MAIN, WORKER = "main.js", "worker.js"
_INLINE = "pages/arrival.js", "pages/variants.js", "first-paint.js"
# The npm packages that the scripts import, each with the address of its source.
LIBRARIES = {
    "idb-keyval": "https://github.com/jakearchibald/idb-keyval",
    "uqr": "https://github.com/unjs/uqr",
}


class Scripts(NamedTuple):
    """The bundled scripts.

    `folder` holds those that are files, and is named after their content. `service_worker` is code
    that defines the global `kampfregeln`, and the others are code to put inline into pages.
    """

    folder: str
    service_worker: str
    arrival: str
    variants: str
    first_paint: str


def write_scripts(site: Path, build: Mapping[str, object], esbuild: Esbuild) -> Scripts:
    """Replace the site's script modules with bundles. `build` becomes runtime/build.js."""
    bundles = site / SCRIPTS
    with tempfile.TemporaryDirectory() as temporary:
        modules = Path(shutil.move(bundles, temporary))
        text = f"export const BUILD = {json.dumps(build, separators=(',', ':'))};\n"
        (modules / "runtime" / "build.js").write_text(text, encoding="utf-8")
        # These are copies, because esbuild hashes the paths of its inputs into its file names, and
        # where a package is installed must not change the site.
        for name in LIBRARIES:
            shutil.copytree(npm.package(name), modules / "node_modules" / name)
        for entry in (MAIN, WORKER):
            esbuild.bundle_into(modules / entry, bundles)
        service_worker = esbuild.bundle(modules / "service-worker.js", "--global-name=kampfregeln")
        inline = [esbuild.bundle(modules / entry).strip() for entry in _INLINE]
        # early.js has to run in browsers that are too old for the rest.
        early = esbuild.minify((modules / "early.js").read_text("utf-8"), "js", "es2015")
    (site / EARLY_SCRIPT).write_text(early, encoding="utf-8")
    parts = (part for file in sorted(bundles.iterdir()) for part in (file.name, file.read_bytes()))
    folder = f"{SCRIPTS}-{digest(*parts)}"
    bundles.rename(site / folder)
    return Scripts(folder, service_worker, *inline)
