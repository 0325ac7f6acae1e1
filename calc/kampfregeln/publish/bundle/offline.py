"""Writes the web app manifest, and the service worker with the list of files that it stores."""

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

from . import licences
from .runtime import FOLDER as PYTHON_FOLDER
from .runtime import Download

MANIFEST = "manifest.webmanifest"
# This address must never change: browsers look for a new release only there.
SERVICE_WORKER = "sw.js"
# No player needs these without reception.
NEVER_STORED = (SERVICE_WORKER, "assets/img/open-graph.png", *licences.FILES)
SERVE_FUNCTION = "kampfregeln.serve"
_UNREGISTER_SELF = """skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const tab of await clients.matchAll()) tab.navigate(tab.url);
}));
"""


def write_manifest(site: Path) -> None:
    """Write the manifest that lets a phone install the site as an app."""
    icons = [("192", 192, "any"), ("512", 512, "any"), ("maskable-512", 512, "maskable")]
    manifest = {
        "name": "Kampfregeln",
        "short_name": "Kampfregeln",
        "description": "Regeln und Rechner für Taladas und ReKa, auch ohne Empfang.",
        "lang": "de",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#faf6ee",
        "theme_color": "#2b241c",
        "icons": [
            {
                "src": f"assets/img/icon-{name}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
        "shortcuts": [
            {"name": "Taladas: Treffer", "url": "rechner/treffer/"},
            {"name": "ReKa: Schlagabtausch", "url": "rechner/schlagabtausch/"},
        ],
    }
    (site / MANIFEST).write_text(json.dumps(manifest, ensure_ascii=False), encoding="utf-8")


def write_unregistering_service_worker(site: Path) -> None:
    """Write a service worker that only removes itself and reloads the open pages.

    It replaces one that a built site left at the same address, which would hide an author's edits.
    """
    (site / SERVICE_WORKER).write_text(_UNREGISTER_SELF, encoding="utf-8")


def write_service_worker(
    site: Path,
    script: str,
    python: Iterable[Download],
    cards: Mapping[str, str],
    stall_seconds: float,
) -> None:
    """Write `script` and the hash of every file that it is to store.

    The `cards` are not stored: the service worker redirects each to the address it stands for.
    This must be the last step of a build: a file that changes afterwards fails its hash check.
    """
    pages = {}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        hidden = any(part.startswith(".") for part in path.split("/"))
        if file.is_file() and not (
            hidden or path in NEVER_STORED or path in cards or path.startswith(PYTHON_FOLDER)
        ):
            content = file.read_bytes()
            # Some hosts redirect index.html to its folder.
            address = path.removesuffix("index.html") if file.name == "index.html" else path
            pages[address] = [sha256(content).hexdigest(), len(content)]
    release = {"pages": pages, "cards": cards, "python": [*python], "stallSeconds": stall_seconds}
    call = f"{SERVE_FUNCTION}({json.dumps(release, separators=(',', ':'))});\n"
    (site / SERVICE_WORKER).write_text(script + call, encoding="utf-8")
