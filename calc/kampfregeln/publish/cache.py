"""Slow build results, kept between builds under a name made from their inputs."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

SETTING = "KAMPFREGELN_CACHE"
_UNUSED_SECONDS = 14 * 24 * 3600


def digest(*parts: str | bytes) -> str:
    """A short name for this content."""
    hashes = (sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return sha256(b"".join(hashes)).hexdigest()[:12]


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The folder `name`, filled on first use. Safe for builds that run at the same time."""
    root = _root()
    folder = root / name
    if not folder.is_dir():
        root.mkdir(parents=True, exist_ok=True)
        _drop_unused(root)
        draft = Path(tempfile.mkdtemp(dir=root))
        try:
            fill(draft)
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    os.utime(folder)
    return folder


def _root() -> Path:
    base = os.environ.get(SETTING) or os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(base, "kampfregeln").resolve()


def _drop_unused(root: Path) -> None:
    for entry in root.iterdir():
        try:
            if time.time() - entry.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(entry)
        except OSError:
            continue  # Another build was quicker.
