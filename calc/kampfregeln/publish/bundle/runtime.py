"""Puts Python into a built site, and describes it to the scripts."""

import shutil
from hashlib import sha256
from pathlib import Path
from typing import Any, TypedDict

from ..errors import BuildError, log
from . import npm, pyodide
from .packs import CORE, LOADER, STDLIB, make_packs
from .sources import browser_sources

FOLDER = "assets/python"


class Download(TypedDict):
    """`urls` are tried in order; relative ones start at the site's root. A pack is `gzipped`."""

    urls: list[str]
    sha256: str
    size: int
    weight: int
    gzipped: bool


def add_python(site: Path, source: str, package: Path | None) -> dict[str, Any]:
    """`source` is `cdn`, `local`, `auto` (local if there is a copy) or a base URL."""
    local_only = package is not None and source in ("local", "auto")
    remote = [] if local_only else [pyodide.CDN if source in ("cdn", "auto") else source]
    packs = make_packs(browser_sources(), package)
    (site / FOLDER).mkdir(parents=True, exist_ok=True)
    ours = {name: _add_pack(site, name, content) for name, content in packs.items()}
    start = {
        role: ours.pop(role) if role in ours else _add_pinned(site, file, package, remote)
        for role, file in pyodide.FILES.items()
    }
    start[CORE] = ours.pop(CORE)
    if package and STDLIB not in packs:
        log.info("Node fehlt. Python wird nicht vorübersetzt und startet langsamer.")
    return {"start": start, "packs": ours, "loader": LOADER}


def local_copy(source: str) -> Path | None:
    """Of Pyodide's npm package."""
    try:
        return pyodide.npm_package()
    except npm.Unavailable as reason:
        if source == "local":
            raise BuildError(
                f"Für --pyodide local fehlt eine Kopie von Pyodide, denn {reason}."
            ) from None
        log.info("Nur CDN: Die Website hat keine eigene Kopie von Pyodide, denn %s.", reason)
        return None


def _add_pack(site: Path, name: str, content: bytes) -> Download:
    checksum = sha256(content).hexdigest()
    # Not .gz: some servers would declare that as the transfer encoding.
    path = f"{FOLDER}/{name}.{checksum[:12]}.pack"
    (site / path).write_bytes(content)
    return Download(
        urls=[path], sha256=checksum, size=len(content), weight=len(content), gzipped=True
    )


def _add_pinned(
    site: Path, file: pyodide.Pinned, package: Path | None, remote: list[str]
) -> Download:
    urls = [f"{base.rstrip('/')}/{file.name}" for base in remote]
    if package:
        urls.append(f"{FOLDER}/pyodide-{pyodide.VERSION}/{file.name}")
        (site / urls[-1]).parent.mkdir(exist_ok=True)
        shutil.copyfile(package / file.name, site / urls[-1])
    return Download(
        urls=urls, sha256=file.sha256, size=file.size, weight=file.weight, gzipped=False
    )
