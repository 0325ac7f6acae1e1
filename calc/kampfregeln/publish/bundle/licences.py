"""What the site owes for the compiled code that it ships: licence texts, and source."""

from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..project import PACKAGE, ROOT
from . import pyodide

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
_RULE = f"\n{'=' * 100}\n"


def write_licences(site: Path, generator: str, npm_package: Path | None) -> None:
    """`generator` decides whose theme is shipped. `npm_package` is Pyodide's, if there is one."""
    (site / TEXTS).parent.mkdir(exist_ok=True)
    folders = (_NOTICES / name for name in ("pyodide", generator, "common"))
    notices = (file.read_text("utf-8") for each in folders for file in sorted(each.glob("*.txt")))
    own = _OWN + (ROOT / "LICENSE").read_text("utf-8")
    # With a byte order mark, since some hosts name no character set for plain text.
    (site / TEXTS).write_text(_RULE.join([_PREFACE, own, *notices]), encoding="utf-8-sig")
    _zip(site / OWN_SOURCE, {f"kampfregeln/{name}": file for name, file in _own_source()})
    _zip(site / PYTHON_SOURCE, _pyodide_source(npm_package))


def _own_source() -> Iterator[tuple[str, Path]]:
    yield from ((name, ROOT / name) for name in PROJECT_FILES)
    for name, folder in (("calc/kampfregeln", PACKAGE), ("docs", ROOT / "docs")):
        for file in folder.rglob("*"):
            path = file.relative_to(folder)
            hidden = any(p in ("_site", "__pycache__") or p.startswith(".") for p in path.parts)
            if file.is_file() and not hidden:
                yield f"{name}/{path.as_posix()}", file


def _pyodide_source(npm_package: Path | None) -> dict[str, Path]:
    """Its notice says where all of it is. A site with a copy adds what npm has of the source."""
    files = {"LIESMICH.txt": _NOTICES / "pyodide" / "pyodide.txt"}
    if npm_package:
        for name in (pyodide.FILES["stdlib"].name, "pyodide.mjs.map"):
            files[name] = npm_package / name
    return files


def _zip(archive: Path, members: dict[str, Path]) -> None:
    """Without dates, so that the same sources give the same file."""
    with ZipFile(archive, "w") as target:
        for name, file in sorted(members.items()):
            target.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED)
