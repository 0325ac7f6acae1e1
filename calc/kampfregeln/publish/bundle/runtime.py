"""Puts Pyodide and the packs into a site, and describes them to the scripts."""

import shutil
from hashlib import sha256
from pathlib import Path
from typing import TypedDict

from . import pyodide
from .packs import CORE, LOADER, STDLIB, make_packs
from .sources import browser_sources

FOLDER = "assets/python"


class Download(TypedDict):
    """A file to fetch. Browsers try `urls` in order, relative ones from the site's root."""

    urls: list[str]
    sha256: str
    size: int
    weight: int


class PythonFiles(TypedDict):
    """The downloads that Python needs to start, the packs for later, and the loader's name."""

    start: dict[str, Download]
    packs: dict[str, Download]
    loader: str


def add_python(site: Path, source: str, npm_package: Path) -> PythonFiles:
    """Write the packs and the site's own copy of Pyodide, and return where browsers find them.

    `source` says where they look for Pyodide first: `cdn`, `local` or a base URL.
    """
    remote = {"local": [], "cdn": [pyodide.CDN]}.get(source, [source])
    (site / FOLDER).mkdir(parents=True, exist_ok=True)
    packs = {
        name: _add_pack(site, name, content)
        for name, content in make_packs(browser_sources(), npm_package).items()
    }
    start = {
        role: _add_pyodide_file(site, file, npm_package, remote)
        for role, file in pyodide.FILES.items()
    }
    start |= {name: packs.pop(name) for name in (STDLIB, CORE)}
    return PythonFiles(start=start, packs=packs, loader=LOADER)


def _add_pack(site: Path, name: str, content: bytes) -> Download:
    checksum = sha256(content).hexdigest()
    # The name does not end in .gz, as some servers would declare that as the transfer encoding.
    path = f"{FOLDER}/{name}.{checksum[:12]}.pack"
    (site / path).write_bytes(content)
    return Download(urls=[path], sha256=checksum, size=len(content), weight=len(content))


def _add_pyodide_file(
    site: Path, file: pyodide.PinnedFile, npm_package: Path, remote: list[str]
) -> Download:
    path = f"{FOLDER}/pyodide-{pyodide.VERSION}/{file.name}"
    (site / path).parent.mkdir(exist_ok=True)
    shutil.copyfile(npm_package / file.name, site / path)
    urls = [*(f"{base.rstrip('/')}/{file.name}" for base in remote), path]
    return Download(urls=urls, sha256=file.sha256, size=file.size, weight=file.weight)
