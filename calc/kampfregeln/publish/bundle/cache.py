"""Keeps slow build results between builds, under a name made from their inputs."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..errors import BuildError, in_german

SETTING = "KAMPFREGELN_CACHE"
_UNUSED_SECONDS = 14 * 24 * 3600
# The folder may be somebody's own, so only what is named like our entries is ever deleted.
_DIGEST = "[0-9a-f]" * 12
_ENTRIES = (f"packs-{_DIGEST}", f"stdlib-{_DIGEST}", f"styles-{_DIGEST}", "npm-*@*", ".draft-*")


def digest(*parts: str | bytes) -> str:
    """Return a short hash of this content, for use in a file name."""
    hashes = (sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return sha256(b"".join(hashes)).hexdigest()[:12]


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """Return the cache folder `name`, calling `fill` with an empty folder if it is new.

    Builds that run at the same time may ask for the same name.
    """
    folder = _folder(name)
    try:
        if not folder.is_dir():
            _create(folder, fill)
    except OSError as error:
        raise BuildError(
            f"Der Zwischenspeicher {folder.parent} lässt sich nicht nutzen: {in_german(error)} "
            f"Nenne in {SETTING} einen anderen Ordner."
        ) from None
    # The date keeps the entry from being deleted as unused. A read-only cache still works.
    with suppress(OSError):
        os.utime(folder)
    return folder


def _folder(name: str) -> Path:
    base = os.environ.get(SETTING) or os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(base, "kampfregeln", name).absolute()


def _create(folder: Path, fill: Callable[[Path], None]) -> None:
    """Fill a draft and then rename it, so that no build ever sees half an entry."""
    root = folder.parent
    root.mkdir(parents=True, exist_ok=True)
    _delete_unused_entries(root)
    draft = Path(tempfile.mkdtemp(prefix=".draft-", dir=root))
    try:
        fill(draft)
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _delete_unused_entries(root: Path) -> None:
    for entry in [entry for pattern in _ENTRIES for entry in root.glob(pattern)]:
        # Another build may have deleted it already.
        with suppress(OSError):
            if time.time() - entry.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(entry)
