"""Builds and serves the site with MkDocs, or builds it with Zensical."""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.commands.serve import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from . import with_zensical
from .errors import BuildError
from .finish import RELEASE_FILE, Options, finish
from .offline import MANIFEST


def config_file() -> Path:
    """The wheel carries the site's sources; in a checkout they lie beside the package."""
    packaged = Path(__file__).parents[1] / "_site" / "mkdocs.yml"
    return packaged if packaged.exists() else Path(__file__).parents[3] / "mkdocs.yml"


def render(out: Path, site_url: str | None = None) -> None:
    """The pages alone. They work only after `finish`."""
    config = load_config(
        str(config_file()), site_dir=str(out.resolve()), site_url=site_url, strict=True, hooks=[]
    )
    config.plugins.on_startup(command="build", dirty=False)
    try:
        mkdocs_build(config)
    finally:
        config.plugins.on_shutdown()


def build(
    out: Path, site_url: str | None = None, pyodide: str = "cdn", generator: str = "mkdocs"
) -> None:
    """Replaces what is in `out`, but only an earlier build, and only once this one succeeded."""
    earlier = list(out.iterdir()) if out.exists() else []
    # As with MkDocs, hidden files stay: the folder may be a checkout of its own.
    earlier = [entry for entry in earlier if not entry.name.startswith(".")]
    if earlier and not {out / RELEASE_FILE, out / MANIFEST} <= set(earlier):
        raise BuildError(f"{out} holds other files, which a build would delete. Name a new folder.")
    with _reporting(), tempfile.TemporaryDirectory() as temporary:
        draft = Path(temporary, "site")
        if generator == "zensical":
            with_zensical.render(config_file(), draft, site_url)
        else:
            render(draft, site_url)
        finish(draft, Options(pyodide))
        for entry in earlier:
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        shutil.copytree(draft, out, dirs_exist_ok=True)


def serve(port: int = 8000) -> None:
    """Rebuilds on every edit, until interrupted."""
    # The address has to be the served one, whatever the environment says for publishing.
    os.environ["KAMPFREGELN_SITE_URL"] = f"http://127.0.0.1:{port}/"
    with _reporting():
        mkdocs_serve(str(config_file()), dev_addr=f"127.0.0.1:{port}", livereload=True)


@contextmanager
def _reporting() -> Iterator[None]:
    """Shows MkDocs' log as its own command would, and turns its failures into ours."""
    log = logging.getLogger("mkdocs")
    handler, level = logging.StreamHandler(), log.level
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        yield
    except MkDocsException as error:
        raise BuildError(str(error).strip()) from error
    finally:
        log.removeHandler(handler)
        log.setLevel(level)
