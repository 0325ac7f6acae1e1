"""The web app manifest, and the service worker with the list of everything it keeps."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from . import licences
from .runtime import FOLDER as PYTHON_FOLDER
from .runtime import Download

MANIFEST = "manifest.webmanifest"
# By how a browser has to load it. A registration cannot change its type, so each has its own
# address, and the one that is not in use retires what an earlier release left there.
SERVICE_WORKERS = {"classic": "sw.js", "module": "sw.module.js"}
# No player needs these without reception.
NEVER_STORED = (*SERVICE_WORKERS.values(), "assets/img/open-graph.png", *licences.FILES)
SERVE = "kampfregeln.serve"
_RETIRE = """skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const tab of await clients.matchAll()) tab.navigate(tab.url);
}));
"""


def write_manifest(site: Path) -> None:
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


def retire_service_workers(site: Path) -> None:
    """Replaces one that another build left at this address, and reloads the pages it served."""
    for name in SERVICE_WORKERS.values():
        (site / name).write_text(_RETIRE, encoding="utf-8")


def write_service_worker(
    site: Path, name: str, script: str, python: Iterable[Download], stall_seconds: float
) -> None:
    """The last step of a build: any file that changes afterwards fails its hash check."""
    pages = {}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        hidden = any(part.startswith(".") for part in path.split("/"))
        if file.is_file() and not (
            hidden or path in NEVER_STORED or path.startswith(PYTHON_FOLDER)
        ):
            content = file.read_bytes()
            # Some hosts redirect index.html to its folder.
            address = path.removesuffix("index.html") if file.name == "index.html" else path
            pages[address] = [sha256(content).hexdigest(), len(content)]
    release = {"pages": pages, "python": list(python), "stallSeconds": stall_seconds}
    call = f"{SERVE}({json.dumps(release, separators=(',', ':'))});\n"
    (site / name).write_text(script + call, encoding="utf-8")
