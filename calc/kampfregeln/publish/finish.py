"""Turns rendered pages into the finished site, whichever generator rendered them."""

import json
from dataclasses import dataclass
from pathlib import Path

from . import address, cards, search
from .bundle import assets, offline, policy, pyodide
from .bundle.esbuild import Esbuild
from .bundle.licences import write_licences
from .bundle.runtime import add_python
from .bundle.scripts import write_scripts
from .errors import log

# This file tells an open page which scripts a reload would bring.
RELEASE_FILE = "release.json"


@dataclass(frozen=True)
class BuildOptions:
    """How to finish a site.

    `pyodide` is `cdn`, `local` or a base URL. `offline` adds the service worker and `policy` the
    Content-Security-Policy. `stall_seconds` is how long a browser waits for a download on which
    nothing moves. `generator` has rendered the pages, and `has_address` says whether it was told
    the site's public address.
    """

    pyodide: str = "cdn"
    offline: bool = True
    policy: bool = True
    stall_seconds: float = 20
    generator: str = "mkdocs"
    has_address: bool = True


# A preview has no service worker, so that authors always see their latest edit. It has no policy
# either, which would block the script that MkDocs adds to reload the page.
PREVIEW = BuildOptions(pyodide="local", offline=False, policy=False)


def finish(site: Path, options: BuildOptions) -> None:
    """Add the search index, Python, bundled scripts and offline use to the pages in `site`.

    Equal pages, sources and options give an equal site, byte for byte.
    """
    pyodide_package, esbuild = pyodide.npm_package(), Esbuild.pinned()
    assets.delete_unused(site)
    search.write_index(site)
    python = add_python(site, options.pyodide, pyodide_package)
    write_licences(site, options.generator, pyodide_package)
    build = {**python, "offline": options.offline, "stallSeconds": options.stall_seconds}
    scripts = write_scripts(site, build, esbuild)
    offline.write_manifest(site)
    manifest = f'<link rel="manifest" href="{{root}}{offline.MANIFEST}">'
    assets.link_assets(site, scripts, manifest, esbuild)
    (site / RELEASE_FILE).write_text(json.dumps({"scripts": scripts.folder}), encoding="utf-8")
    if options.has_address:
        address.remove_sitemap_dates(site)
    else:
        log.info(address.NO_ADDRESS)
        address.write_relative_sitemap(site)
        address.write_plain_404(site)
    downloads = [*python["start"].values(), *python["packs"].values()]
    if options.policy:
        policy.add_policy(site, (url for download in downloads for url in download["urls"]))
    card_paths = cards.write_cards(site)
    if options.offline:
        offline.write_service_worker(
            site, scripts.service_worker, downloads, card_paths, options.stall_seconds
        )
    else:
        offline.write_unregistering_service_worker(site)
