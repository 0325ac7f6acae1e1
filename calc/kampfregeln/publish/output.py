"""Moves a finished site into the output folder, removing only what a build has written there.

Files that the publisher has added stay. A built file that he has edited is still the build's.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .bundle.offline import MANIFEST, NEVER_STORED, SERVE_FUNCTION, SERVICE_WORKER
from .errors import BuildError
from .finish import RELEASE_FILE

INVENTORY = ".kampfregeln-build.json"
# The first release wrote only these besides the files that its service worker lists.
_NEVER_STORED_BY_FIRST_RELEASE = (SERVICE_WORKER, "assets/img/open-graph.png")


def files_of_earlier_build(out: Path) -> set[str]:
    """Return the files that a build wrote to `out`. Refuse a folder that holds only other files."""
    # The inventory alone proves nothing: `rm -r *` and MkDocs leave hidden files behind.
    if (out / RELEASE_FILE).is_file():
        if files := _inventory(out) | _named_by_service_worker(out):
            return files | {RELEASE_FILE}
        if (out / MANIFEST).is_file():
            raise _unrecognisable_build(out)
    # As with MkDocs, hidden files do not count: the folder may be a checkout of its own.
    if out.exists() and any(not entry.name.startswith(".") for entry in out.iterdir()):
        raise BuildError(
            f"In {out} liegen andere Dateien, aber keine gebaute Website. "
            "Nenne einen neuen oder leeren Ordner."
        )
    return set()


def replace_build(out: Path, draft: Path) -> None:
    """Replace the earlier build in `out` with the site in `draft`, and write its inventory."""
    earlier = files_of_earlier_build(out)
    files = {file.relative_to(draft).as_posix() for file in draft.rglob("*") if file.is_file()}
    for obstacle in _obstacles(out, files, earlier):
        raise BuildError(
            f"{obstacle} stammt nicht von einem früheren Lauf und ist im Weg. "
            "Verschiebe es oder benenne es um."
        )
    out.mkdir(parents=True, exist_ok=True)
    # These two come first, so that the next build knows every file even if this one is cut short.
    _write_inventory(out, earlier | files)
    (out / RELEASE_FILE).touch()
    for name in earlier - files:
        _remove(out, name)
    for name in files:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(draft / name, out / name)
    _write_inventory(out, files)


def _obstacles(out: Path, files: set[str], earlier: set[str]) -> Iterator[Path]:
    """Yield whatever the publisher has put where these files or their folders go."""
    folders = {folder.as_posix() for name in files for folder in Path(name).parents[:-1]}
    for name in sorted(files | folders):
        path = out / name
        theirs = name in files if path.is_dir() else path.exists() and name not in earlier
        if theirs or path.is_symlink():
            yield path


def _remove(out: Path, name: str) -> None:
    """Delete a file inside `out`, and the folders that this leaves empty."""
    file = out / name
    if not file.parent.resolve().is_relative_to(out.resolve()) or file.is_dir():
        return
    file.unlink(missing_ok=True)
    with suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()


def _write_inventory(out: Path, files: set[str]) -> None:
    (out / INVENTORY).write_text(json.dumps(sorted(files), indent=0), encoding="utf-8")


def _inventory(out: Path) -> set[str]:
    try:
        return set(map(str, json.loads((out / INVENTORY).read_bytes())))
    except FileNotFoundError:
        return set()
    except (ValueError, TypeError):
        raise _unrecognisable_build(out) from None


def _named_by_service_worker(out: Path) -> set[str]:
    """Return a build's files as its service worker lists them.

    The first release and `mkdocs build` write no inventory, and a copy may have lost it.
    """
    with suppress(FileNotFoundError, ValueError):
        text = (out / SERVICE_WORKER).read_text("utf-8")
        release, _ = json.JSONDecoder().raw_decode(text, text.index('{"pages":'))
        pages = (path + "index.html" * (path[-1:] in "/") for path in release["pages"])
        python = (url for file in release["python"] for url in file["urls"] if "://" not in url)
        unlisted = NEVER_STORED if SERVE_FUNCTION in text else _NEVER_STORED_BY_FIRST_RELEASE
        return {*pages, *release.get("cards", ()), *python, *unlisted}
    return set()


def _unrecognisable_build(out: Path) -> BuildError:
    return BuildError(
        f"Was in {out} von einem früheren Lauf stammt, lässt sich nicht erkennen. "
        "Nenne einen neuen oder leeren Ordner."
    )
