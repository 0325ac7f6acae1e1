"""Builds and serves the site with MkDocs, or builds it with Zensical."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.commands.serve import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from . import address, with_zensical
from .bundle.npm import require_node
from .errors import BuildError, log
from .finish import BuildOptions, finish
from .output import files_of_earlier_build, replace_build
from .project import CONFIG

# MkDocs logs these mistakes in English and then raises them. We show only our German report.
_REPORTED_BY_US = ("Error reading page", "Encoding error reading file")


def render(out: Path, site_url: str | None = None) -> None:
    """Render the pages with MkDocs. They work only after `finish`."""
    config = load_config(
        str(CONFIG), site_dir=str(out.resolve()), site_url=site_url, strict=True, hooks=[]
    )
    config.plugins.on_startup(command="build", dirty=False)
    try:
        mkdocs_build(config)
    finally:
        config.plugins.on_shutdown()


def build(
    out: Path, site_url: str | None = None, pyodide: str = "cdn", generator: str = "mkdocs"
) -> None:
    """Build the whole site. An earlier build in `out` is replaced only once this one succeeds."""
    files_of_earlier_build(out)  # This refuses an unsuitable folder before the slow work.
    require_node()
    site_url = site_url or os.environ.get(address.SETTING)
    with _reporting(logging.WARNING), tempfile.TemporaryDirectory() as temporary:
        draft = Path(temporary, "site")
        if generator == "zensical":
            with_zensical.render(CONFIG, draft, site_url)
        else:
            render(draft, site_url)
        finish(draft, BuildOptions(pyodide, generator=generator, has_address=bool(site_url)))
        replace_build(out, draft)


def serve(port: int = 8000) -> None:
    """Serve a preview on loopback and rebuild it on every edit, until interrupted."""
    require_node()
    # The address has to be the served one, whatever the environment says for publishing.
    os.environ[address.SETTING] = f"http://127.0.0.1:{port}/"
    with _reporting(logging.INFO):
        mkdocs_serve(str(CONFIG), dev_addr=f"127.0.0.1:{port}", livereload=True)


@contextmanager
def _reporting(level: int) -> Iterator[None]:
    """Show our log, and MkDocs' own from `level` on. Turn its failures into `BuildError`."""
    theirs, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    before = theirs.level, log.level
    handler.addFilter(lambda record: not str(record.msg).startswith(_REPORTED_BY_US))
    theirs.addHandler(handler)
    theirs.setLevel(level)
    log.setLevel(logging.INFO)
    try:
        yield
    except MkDocsException as error:
        raise BuildError(f"MkDocs hat abgebrochen. Seine Meldung:\n{str(error).strip()}") from error
    except UnicodeDecodeError as error:
        pages = (CONFIG.parent / "docs").rglob("*.md")
        page = next((p for p in pages if p.read_bytes().endswith(error.object)), "Eine Datei")
        raise BuildError(f"{page} ist nicht in UTF-8 gespeichert.") from error
    finally:
        theirs.removeHandler(handler)
        theirs.setLevel(before[0])
        log.setLevel(before[1])
