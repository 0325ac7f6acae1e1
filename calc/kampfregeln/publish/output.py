"""The folder that a build is written to. A build removes only what a build has written there."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from .bundle.offline import MANIFEST, NEVER_STORED
from .errors import BuildError
from .finish import RELEASE_FILE

INVENTORY = ".kampfregeln-build.json"


def earlier_build(out: Path) -> set[str]:
    """Its files. Raises `BuildError` for a folder that is in use but holds no build."""
    if (out / INVENTORY).is_file():
        return _inventory(out)
    if (out / RELEASE_FILE).is_file() and (out / MANIFEST).is_file():
        return _named_by_service_worker(out)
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
    for name in sorted(files - earlier):
        if (out / name).exists() or (out / name).is_symlink():
            raise BuildError(
                f"{out / name} stammt nicht von einem früheren Lauf und würde überschrieben. "
                "Verschiebe die Datei oder benenne sie um."
            )
    out.mkdir(parents=True, exist_ok=True)
    # First, so that a build that is cut short leaves no file unaccounted for.
    _write_inventory(out, earlier | files)
    for name in earlier:
        _remove(out, name)
    for name in files:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(draft / name, out / name)
    _write_inventory(out, files)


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
    except (ValueError, TypeError):
        raise _unaccounted(out) from None


def _named_by_service_worker(out: Path) -> set[str]:
    """For a build without an inventory: one of release 1.0, of `mkdocs build`, or a copy."""
    for script in out.glob("sw*.js"):
        text = script.read_text("utf-8")
        with suppress(ValueError):
            release, _ = json.JSONDecoder().raw_decode(text, text.index('{"pages":'))
            pages = (path + "index.html" * (path[-1:] in "/") for path in release["pages"])
            python = (url for file in release["python"] for url in file["urls"] if "://" not in url)
            return {*pages, *python, *NEVER_STORED}
    raise _unaccounted(out)


def _unaccounted(out: Path) -> BuildError:
    return BuildError(
        f"Was in {out} von einem früheren Lauf stammt, lässt sich nicht erkennen. "
        "Nenne einen neuen oder leeren Ordner."
    )
