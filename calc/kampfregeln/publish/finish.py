"""Turns rendered pages into the finished site, whichever generator rendered them."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from . import assets, offline, search
from .runtime import add_python
from .scripts import as_classic_script

# Tells an open page which scripts a reload would bring.
RELEASE_FILE = "release.json"


@dataclass(frozen=True)
class Options:
    """`pyodide` is `cdn`, `local`, `auto` (local if there is a copy) or a base URL.

    `stall_seconds` is how long a browser waits for a download on which nothing moves.
    """

    pyodide: str = "cdn"
    offline: bool = True
    stall_seconds: float = 20


# No service worker, so that authors always see their latest edit.
AUTHORING = Options(pyodide="auto", offline=False)


def finish(site: Path, options: Options) -> None:
    scripts = site / assets.SCRIPTS
    service_worker = as_classic_script(scripts / "service-worker" / "main.js")
    guard = as_classic_script(scripts / "runtime" / "guard.js")
    shutil.rmtree(scripts / "service-worker")
    assets.drop_unused(site)
    search.write_index(site)

    python = add_python(site, options.pyodide)
    settings = {"offline": options.offline, "stallSeconds": options.stall_seconds}
    assets.write_build_module(site, {**python, **settings})
    offline.write_manifest(site)
    head = f'<link rel="manifest" href="{{root}}{offline.MANIFEST}"><script>{guard}</script>'
    folder = assets.fingerprint(site, head)
    (site / RELEASE_FILE).write_text(json.dumps({"scripts": folder}), encoding="utf-8")

    downloads = [*python["start"].values(), *python["packs"].values()]
    if options.offline:
        offline.write_service_worker(site, service_worker, downloads, options.stall_seconds)
    else:
        # Replaces a service worker that a built site left at this address.
        retire = "skipWaiting();onactivate=event=>event.waitUntil(registration.unregister())\n"
        (site / offline.SERVICE_WORKER).write_text(retire, encoding="utf-8")
