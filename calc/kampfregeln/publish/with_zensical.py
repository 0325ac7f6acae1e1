"""Renders the same sources with Zensical, the successor of Material for MkDocs.

Zensical runs no hooks, so its own commands give pages without working calculators. It renders
templates with MiniJinja, where `nav` is a mapping and the 404 page has no `page.meta`, so `theme/`
uses only what Jinja and MiniJinja share. Of `validation` in mkdocs.yml it checks only links and
anchors, not pages that are missing from `nav`. It always reserves room for a desktop's scroll bar.

To make it the default, change `--generator` in the command line and `render` in site.py. `serve`
would then need something that calls `finish` after each rebuild.
"""

import json
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from .errors import BuildError
from .project import THEME

# Our style sheets are written for Material's look, and the search is our own.
_OVERRIDES = {"theme": {"variant": "classic"}, "plugins": [{"search": {"enabled": False}}]}
# Zensical copies these into the site, and every phone would store them for offline use.
_UNUSED = ("hooks.py", "assets/stylesheets/modern/*", "assets/*/git-revision-date-localized.*")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def render(config: Path, out: Path, site_url: str | None = None) -> None:
    """Render the pages with Zensical. They work only after `finish`."""
    if not find_spec("zensical"):
        raise BuildError(
            "Zensical ist nicht installiert. Ruf `make site-zensical` auf, oder installiere dieses "
            "Paket mit dem Extra `zensical`."
        )
    # Zensical writes its output and its cache only beside the sources, so it gets a copy.
    with TemporaryDirectory() as temporary:
        project = Path(temporary)
        shutil.copy(config, project)
        for folder in ("docs", THEME):
            no_bytecode = shutil.ignore_patterns("__pycache__")
            shutil.copytree(config.parent / folder, project / folder, ignore=no_bytecode)
        settings = {"INHERIT": config.name, **_OVERRIDES}
        if site_url:
            settings["site_url"] = site_url
        # JSON is valid YAML.
        (project / "zensical.yml").write_text(json.dumps(settings), encoding="utf-8")
        _run(project, sources=config.parent)
        for pattern in _UNUSED:
            for file in list((project / "site").glob(pattern)):
                file.unlink()
        shutil.copytree(project / "site", out, dirs_exist_ok=True)


def _run(project: Path, sources: Path) -> None:
    """Run Zensical on the copy in `project`. A failure names the real files in `sources`."""
    # Zensical gets a process of its own, as it keeps its configuration in globals.
    command = [sys.executable, "-X", "utf8", "-m", "zensical", "build", "--strict"]
    done = subprocess.run(
        [*command, "--config-file", str(project / "zensical.yml")],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        report = _COLOUR.sub("", done.stdout).replace(str(project), str(sources)).strip()
        raise BuildError(f"Zensical hat abgebrochen. Seine Meldung:\n{report}")
