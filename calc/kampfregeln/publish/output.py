"""The folder that a build is written to. A build removes only what a build has written there."""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .bundle.offline import MANIFEST, NEVER_STORED, SERVE, SERVICE_WORKERS
from .errors import BuildError
from .finish import RELEASE_FILE

INVENTORY = ".kampfregeln-build.json"
_UNLISTED_IN_1_0 = ("sw.js", "assets/img/open-graph.png")


def earlier_build(out: Path) -> set[str]:
    """Its files. Raises `BuildError` for a folder that is in use but holds no build."""
    # The inventory alone proves nothing: `rm -r *` and MkDocs leave hidden files behind.
    if (out / RELEASE_FILE).is_file():
        if files := _inventory(out) | _named_by_service_worker(out):
            return files | {RELEASE_FILE}
        if (out / MANIFEST).is_file():
            raise _unaccounted(out)
    # As with MkDocs, hidden files do not count: the folder may be a checkout of its own.
    if out.exists() and any(not entry.name.startswith(".") for entry in out.iterdir()):
        raise BuildError(
            f"In {out} liegen andere Dateien, aber keine gebaute Website. "
            "Nenne einen neuen oder leeren Ordner."
        )
    return set()


def replace_build(out: Path, draft: Path) -> None:
    earlier = earlier_build(out)
    files = {file.relative_to(draft).as_posix() for file in draft.rglob("*") if file.is_file()}
    for obstacle in _obstacles(out, files, earlier):
        raise BuildError(
            f"{obstacle} stammt nicht von einem früheren Lauf und ist im Weg. "
            "Verschiebe es oder benenne es um."
        )
    out.mkdir(parents=True, exist_ok=True)
    # These two first, so that a build that is cut short leaves no file unaccounted for.
    _write_inventory(out, earlier | files)
    (out / RELEASE_FILE).touch()
    for name in earlier - files:
        _remove(out, name)
    for name in files:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(draft / name, out / name)
    _write_inventory(out, files)


def _obstacles(out: Path, files: set[str], earlier: set[str]) -> Iterator[Path]:
    """What the publisher has put where these files or their folders go."""
    folders = {folder.as_posix() for name in files for folder in Path(name).parents[:-1]}
    for name in sorted(files | folders):
        path = out / name
        theirs = name in files if path.is_dir() else path.exists() and name not in earlier
        if theirs or path.is_symlink():
            yield path


def _remove(out: Path, name: str) -> None:
    """Also the folders that it leaves empty."""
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
        raise _unaccounted(out) from None


def _named_by_service_worker(out: Path) -> set[str]:
    """Release 1.0 and `mkdocs build` write no inventory, and a copy may have lost it."""
    for name in SERVICE_WORKERS.values():
        with suppress(FileNotFoundError, ValueError):
            text = (out / name).read_text("utf-8")
            release, _ = json.JSONDecoder().raw_decode(text, text.index('{"pages":'))
            pages = (path + "index.html" * (path[-1:] in "/") for path in release["pages"])
            python = (url for file in release["python"] for url in file["urls"] if "://" not in url)
            return {*pages, *python, *(NEVER_STORED if SERVE in text else _UNLISTED_IN_1_0)}
    return set()


def _unaccounted(out: Path) -> BuildError:
    return BuildError(
        f"Was in {out} von einem früheren Lauf stammt, lässt sich nicht erkennen. "
        "Nenne einen neuen oder leeren Ordner."
    )
