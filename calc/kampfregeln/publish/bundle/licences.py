"""Writes the licence texts and the source code that must accompany the site's compiled code.

The texts in `notices/` are for programs whose packages do not ship them all. Check them when
Pyodide or the theme gets a new version.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..project import PACKAGE, ROOT
from . import npm, pyodide
from .scripts import LIBRARIES

TEXTS = "lizenzen/lizenzen.txt"
OWN_SOURCE = "lizenzen/kampfregeln.zip"
PYTHON_SOURCE = "lizenzen/pyodide.zip"
FILES = (TEXTS, OWN_SOURCE, PYTHON_SOURCE)
# With these, the package and docs/, the site can be built again.
PROJECT_FILES = (
    *("LICENSE", "Makefile", "README.md", "mkdocs.yml", "pyproject.toml", "requirements.txt"),
    *("package.json", "package-lock.json"),
)
_NOTICES = Path(__file__).with_name("notices")
_PREFACE = f"""Lizenzen der Programme, die diese Website enthält

Jeder Abschnitt nennt ein Programm, seine Lizenz und die Adresse seines Quelltexts.
Der Quelltext von Kampfregeln selbst liegt neben dieser Datei in {Path(OWN_SOURCE).name}.

Python und die Python-Module von Pyodide liefern wir gekürzt und vorübersetzt aus. Drei Module sind
durch Platzhalter ersetzt; sie stehen in compile_stdlib.py in unserem Quelltext.
"""
_OWN = f"Kampfregeln (GPL-3.0-or-later)\n{Path(OWN_SOURCE).name}\n\n"
_SEPARATOR = f"\n{'=' * 100}\n"


def write_licences(site: Path, generator: str, npm_package: Path) -> None:
    """Write the three `FILES`. `generator` decides whose theme's notices are included.

    `npm_package` is the folder of Pyodide's package.
    """
    (site / TEXTS).parent.mkdir(exist_ok=True)
    folders = (_NOTICES / name for name in ("pyodide", generator, "common"))
    notices = (file.read_text("utf-8") for each in folders for file in sorted(each.glob("*.txt")))
    own = _OWN + (ROOT / "LICENSE").read_text("utf-8")
    sections = [_PREFACE, own, *notices, *map(_library_notice, LIBRARIES)]
    # The file gets a byte order mark, since some hosts name no character set for plain text.
    (site / TEXTS).write_text(_SEPARATOR.join(sections), encoding="utf-8-sig")
    _zip(site / OWN_SOURCE, {f"kampfregeln/{name}": file for name, file in _own_source()})
    _zip(site / PYTHON_SOURCE, _pyodide_source(npm_package))


def _library_notice(name: str) -> str:
    """Return a library's name and address, and the licence text that its npm package ships."""
    package = npm.package(name)
    licence = json.loads((package / "package.json").read_bytes())["license"]
    (text,) = package.glob("LICEN[CS]E")
    return f"{name} ({licence})\n{LIBRARIES[name]}\n\n{text.read_text('utf-8').strip()}\n"


def _own_source() -> Iterator[tuple[str, Path]]:
    """Yield each file of this project's source with its path in the archive."""
    yield from ((name, ROOT / name) for name in PROJECT_FILES)
    for name, folder in (("calc/kampfregeln", PACKAGE), ("docs", ROOT / "docs")):
        for file in folder.rglob("*"):
            path = file.relative_to(folder)
            hidden = any(p in ("_site", "__pycache__") or p.startswith(".") for p in path.parts)
            if file.is_file() and not hidden:
                yield f"{name}/{path.as_posix()}", file


def _pyodide_source(npm_package: Path) -> dict[str, Path]:
    """Return the source that Pyodide's package has, and a notice that says where the rest is."""
    shipped = {name: npm_package / name for name in (pyodide.STDLIB.name, "pyodide.mjs.map")}
    return {"LIESMICH.txt": _NOTICES / "pyodide" / "pyodide.txt", **shipped}


def _zip(archive: Path, members: dict[str, Path]) -> None:
    """Write a zip file without dates, so that the same sources give the same file."""
    with ZipFile(archive, "w") as target:
        for name, file in sorted(members.items()):
            target.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED)
