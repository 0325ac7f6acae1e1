"""Turns rendered pages into the finished site, whichever generator rendered them."""

import json
from dataclasses import dataclass
from pathlib import Path

from . import assets, offline, policy, search
from .runtime import add_python

# Tells an open page which scripts a reload would bring.
RELEASE_FILE = "release.json"


@dataclass(frozen=True)
class Options:
    """`pyodide` is `cdn`, `local`, `auto` (local if there is a copy) or a base URL.

    `stall_seconds` is how long a browser waits for a download on which nothing moves.
    """

    pyodide: str = "cdn"
    offline: bool = True
    policy: bool = True
    stall_seconds: float = 20


# No service worker, so that authors always see their latest edit. No policy, which would block
# the script that MkDocs adds to reload the page.
AUTHORING = Options(pyodide="auto", offline=False, policy=False)


def finish(site: Path, options: Options) -> None:
    assets.drop_unused(site)
    search.write_index(site)
    python = add_python(site, options.pyodide)
    settings = {"offline": options.offline, "stallSeconds": options.stall_seconds}
    assets.write_build_module(site, {**python, **settings})
    service_worker = assets.join_scripts(site)
    offline.write_manifest(site)
    folder = assets.fingerprint(site, f'<link rel="manifest" href="{{root}}{offline.MANIFEST}">')
    (site / RELEASE_FILE).write_text(json.dumps({"scripts": folder}), encoding="utf-8")
    downloads = [*python["start"].values(), *python["packs"].values()]
    if options.policy:
        policy.add_policy(site, (url for download in downloads for url in download["urls"]))
    if options.offline:
        offline.write_service_worker(site, service_worker, downloads, options.stall_seconds)
    else:
        offline.retire_service_worker(site)
