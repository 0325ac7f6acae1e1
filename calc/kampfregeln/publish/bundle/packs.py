"""Compiles our package and a slim standard library into the packs that browsers download.

A pack is an uncompressed zip, gzipped as a whole. That is a fifth smaller than an ordinary zip, and
the browser unpacks it faster than Python could.
"""

import gzip
import io
import json
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ..errors import BuildError
from . import pyodide
from .cache import cached, digest
from .sources import Source, foreign_imports, module_at

CORE, STDLIB = "core", "stdlib"
LOADER = "kampfregeln_loader"
# These must start fastest.
MAIN_CALCULATORS = ("treffer", "schlagabtausch")
# The packs that are fetched on their first import, each as a list of folders. A module belongs to
# the innermost of these folders that holds it, or else to `CORE`.
LATER = {
    "rechner": [
        "rules/reka/duel",
        "calculators/werte",
        "calculators/duell",
        "calculators/vergleich",
        "calculators/reihenfolge",
    ],
    "gefecht": ["rules/gefecht", "calculators/gefecht"],
    "kaempfer": ["storage", "kaempfer", "aufstellung", "hausregeln"],
    "migration": ["storage/migration"],
    "meine-kaempfer": ["meine_kaempfer"],
    "spieltisch": ["rules/table", "spieltisch"],
}
_PACK_OF_FOLDER = {folder: pack for pack, folders in LATER.items() for folder in folders}
# Fetched side by side, which spares a round trip.
_COMPANIONS = {pack: ["kaempfer"] for pack in ("spieltisch", "gefecht", "meine-kaempfer")}
_SCRIPTS = Path(__file__).parent / "in_pyodide"

Packs = dict[str, bytes]


def pack_of(module: str) -> str:
    """Return the name of the pack that holds a module, such as `kampfregeln.storage.ids`."""
    path = module.split(".")[1:]
    folders = ("/".join(path[:depth]) for depth in range(len(path), 0, -1))
    return next((_PACK_OF_FOLDER[each] for each in folders if each in _PACK_OF_FOLDER), CORE)


def make_packs(sources: Mapping[str, Source], npm_package: Path) -> Packs:
    """Return each pack's bytes by its name, from the cache if the sources have not changed.

    `npm_package` is the folder of Pyodide, which does the compiling under Node.
    """

    def fill(folder: Path) -> None:
        for name, content in _compile(sources, npm_package).items():
            (folder / f"{name}.pack").write_bytes(content)

    recipe = [Path(__file__), Path(__file__).with_name("sources.py"), *sorted(_SCRIPTS.glob("*.*"))]
    key = digest(pyodide.VERSION, json.dumps(sources), *(file.read_bytes() for file in recipe))
    folder = cached(f"packs-{key}", fill)
    return {file.stem: file.read_bytes() for file in sorted(folder.glob("*.pack"))}


def _compile(sources: Mapping[str, Source], npm_package: Path) -> Packs:
    """Compile and import every module in Pyodide, so that one which cannot run fails the build."""

    def run(script: str, stdlib: Path, work: Path) -> None:
        command = ["node", _SCRIPTS / "run.mjs", npm_package, stdlib, work, _SCRIPTS / script]
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(f"Das Paket läuft nicht in Pyodide:\n{done.stderr[-2000:]}")

    stock = npm_package / pyodide.STDLIB.name
    key = digest(
        pyodide.VERSION,
        *((_SCRIPTS / name).read_bytes() for name in ("run.mjs", "compile_stdlib.py")),
    )
    stdlib = cached(f"stdlib-{key}", lambda to: run("compile_stdlib.py", stock, to)) / "stdlib.zip"
    loader = Source(f"{LOADER}.py", (_SCRIPTS / "loader.py").read_text("utf-8"))
    files = [*sources.values(), loader]
    job = {
        "paths": [file.path for file in files],
        "modules": list(sources),
        "foreign": foreign_imports(sources),
        "loader": LOADER,
        "main": MAIN_CALCULATORS,
    }
    with tempfile.TemporaryDirectory() as temporary, ZipFile(stdlib) as library:
        work = Path(temporary)
        for file in files:
            (work / file.path).parent.mkdir(parents=True, exist_ok=True)
            (work / file.path).write_text(file.text, encoding="utf-8")
        (work / "job.json").write_text(json.dumps(job))
        run("compile_package.py", stdlib, work)
        used = json.loads((work / "used.json").read_text())
        return _sort_into_packs(
            {f"{file.path}c": (work / f"{file.path}c").read_bytes() for file in files},
            {group: {path: library.read(path) for path in paths} for group, paths in used.items()},
        )


def _sort_into_packs(
    own: Mapping[str, bytes], standard: Mapping[str, Mapping[str, bytes]]
) -> Packs:
    """Pack our modules and the standard ones, with an index that tells the loader their packs."""
    contents: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, content in own.items():
        contents[pack_of(module_at(path))][path] = content
    for group, members in standard.items():
        contents[STDLIB if group == CORE else f"{STDLIB}.{group}"] |= members
    index = {
        module_at(path): [pack, *_COMPANIONS.get(pack, ())]
        for pack, members in contents.items()
        for path in members
        if pack not in (CORE, STDLIB)
    }
    contents[CORE]["packs.json"] = json.dumps(index, sort_keys=True).encode()
    return {pack: _compress(members) for pack, members in sorted(contents.items())}


def _compress(members: Mapping[str, bytes]) -> bytes:
    """Return one pack. Equal members give equal bytes, so browsers keep an unchanged pack."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(members):
            archive.writestr(ZipInfo(path), members[path])
    return gzip.compress(buffer.getvalue(), mtime=0)
