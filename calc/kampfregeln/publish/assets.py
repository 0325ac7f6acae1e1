"""Names scripts and styles after their content, so that no cache can mix two releases."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from .cache import digest
from .scripts import static_imports

SCRIPTS = "assets/js"
STYLES = "assets/css"
_MAIN_SCRIPT = re.compile(rf'<script type="module" src="([^"]*){SCRIPTS}/main\.js"></script>')


def write_build_module(site: Path, build: Mapping[str, object]) -> None:
    text = f"export const BUILD = {json.dumps(build, separators=(',', ':'))};\n"
    (site / SCRIPTS / "runtime" / "build.js").write_text(text, encoding="utf-8")


def drop_unused(site: Path) -> None:
    """The theme's source maps, and its search, which ours replaces."""
    for folder in ("lunr", "workers"):
        shutil.rmtree(site / "assets" / "javascripts" / folder, ignore_errors=True)
    for file in [*site.glob("assets/**/*.map"), site / "sitemap.xml.gz", site / "search.json"]:
        file.unlink(missing_ok=True)


def fingerprint(site: Path, head: str) -> str:
    """Renames the assets and updates every page. Returns the scripts' new folder.

    `head` goes into each page's head, with `{root}` standing for the way to the site's root.
    """
    scripts = site / SCRIPTS
    files = sorted(file for file in scripts.rglob("*") if file.is_file())
    parts = (part for f in files for part in (f.relative_to(site).as_posix(), f.read_bytes()))
    folder = f"{SCRIPTS}-{digest(*parts)}"
    # Without these hints each level of imports costs a round trip.
    preloads = "".join(
        f'<link rel="modulepreload" href="{{root}}{folder}/{file.relative_to(scripts).as_posix()}">'
        for file in static_imports(scripts / "main.js")[:-1]
    )
    tags = f'{head}<script type="module" src="{{root}}{folder}/main.js"></script>{preloads}'
    scripts.rename(site / folder)

    styles = {}
    for file in (site / STYLES).glob("*.css"):
        renamed = file.rename(file.with_suffix(f".{digest(file.read_bytes())}.css"))
        styles[f'{STYLES}/{file.name}"'] = f'{STYLES}/{renamed.name}"'

    for page in site.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        html = _MAIN_SCRIPT.sub(lambda found: tags.replace("{root}", found[1]), html)
        for old, new in styles.items():
            html = html.replace(old, new)
        page.write_text(html, encoding="utf-8")
    return folder
