"""Names scripts and styles after their content, so that no cache can mix two releases."""

import json
import re
import shutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from .cache import digest
from .errors import BuildError
from .scripts import compact, join, join_in_place

SCRIPTS = "assets/js"
STYLES = "assets/css"
# The one script with a lasting name: it has to speak up when a page's other scripts are gone.
EARLY_SCRIPT = "assets/early.js"
_MAIN_SCRIPT = re.compile(rf'<script\b[^>]* src="([^"]*){SCRIPTS}/main\.js"')
_SCRIPT_ADDRESS = re.compile(rf'(\b(?:src|href)="[^"]*){SCRIPTS}/')
_STYLE_LINK = re.compile(rf'<link rel="stylesheet" href="([^"]*){STYLES}/([^"/]+)">')
_STYLE_LINKS = re.compile(rf"(?:{_STYLE_LINK.pattern}\s*)+")
_FIRST_LINK = re.compile(r"<link\b|</head>")


def write_build_module(site: Path, build: Mapping[str, object]) -> None:
    text = f"export const BUILD = {json.dumps(build, separators=(',', ':'))};\n"
    (site / SCRIPTS / "runtime" / "build.js").write_text(text, encoding="utf-8")


def drop_unused(site: Path) -> None:
    """The theme's source maps, and its search, which ours replaces."""
    for folder in ("lunr", "workers"):
        shutil.rmtree(site / "assets" / "javascripts" / folder, ignore_errors=True)
    for file in [*site.glob("assets/**/*.map"), site / "sitemap.xml.gz", site / "search.json"]:
        file.unlink(missing_ok=True)


def join_scripts(site: Path) -> str:
    """One file each for the page and the worker. Returns the service worker's script."""
    scripts = site / SCRIPTS
    service_worker = join(scripts / "service-worker" / "main.js").text
    worker = join(scripts / "worker" / "main.js").text
    for folder in ("service-worker", "worker"):
        shutil.rmtree(scripts / folder)
    (scripts / "worker").mkdir()
    (scripts / "worker" / "main.js").write_text(worker, encoding="utf-8")
    early = scripts / "runtime" / "early.js"
    (site / EARLY_SCRIPT).write_text(compact(early.read_text("utf-8")), encoding="utf-8")
    early.unlink()
    join_in_place(scripts / "main.js")
    return service_worker


def fingerprint(site: Path, head: str) -> str:
    """Renames the scripts, joins the styles and updates every page. Returns the scripts' folder.

    `head` goes into each page's head, with `{root}` standing for the way to the site's root.
    """
    files = sorted(file for file in (site / SCRIPTS).rglob("*") if file.is_file())
    parts = (part for f in files for part in (f.relative_to(site).as_posix(), f.read_bytes()))
    folder = f"{SCRIPTS}-{digest(*parts)}"
    (site / SCRIPTS).rename(site / folder)

    styles = {file.name: file.read_text("utf-8") for file in (site / STYLES).glob("*.css")}
    for name in styles:
        (site / STYLES / name).unlink()

    @cache
    def one_sheet(names: tuple[str, ...]) -> str:
        text = compact("".join(styles[name] for name in names))
        path = f"{STYLES}/site.{digest(text)}.css"
        (site / path).write_text(text, encoding="utf-8")
        return path

    def one_link(links: re.Match[str]) -> str:
        roots, names = zip(*_STYLE_LINK.findall(links[0]), strict=True)
        return f'<link rel="stylesheet" href="{roots[0]}{one_sheet(names)}">'

    for page in site.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        main = _MAIN_SCRIPT.search(html)
        if not main:
            raise BuildError(f"{page.relative_to(site)} does not load {SCRIPTS}/main.js.")
        worker = f' data-worker="{{root}}{folder}/worker/main.js"' * ("<kampf-rechner" in html)
        tags = f'<script async src="{{root}}{EARLY_SCRIPT}"{worker}></script>{head}'
        html = _FIRST_LINK.sub(tags.replace("{root}", main[1]) + r"\g<0>", html, count=1)
        html = _SCRIPT_ADDRESS.sub(rf"\1{folder}/", html)
        html = _STYLE_LINKS.sub(one_link, html)
        if any(f'{STYLES}/{name}"' in html for name in styles):
            raise BuildError(f"{page.relative_to(site)} links a style sheet in an unknown way.")
        page.write_text(html, encoding="utf-8")
    return folder
