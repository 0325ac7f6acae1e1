"""Points every page to scripts and styles that are named after their content.

No cache can then mix two releases.
"""

import re
import shutil
from functools import cache
from pathlib import Path

from ..errors import BuildError
from .cache import digest
from .esbuild import Esbuild
from .scripts import EARLY_SCRIPT, SCRIPTS, WORKER, Scripts

STYLES = "assets/css"
_MAIN_SCRIPT = re.compile(rf'<script\b[^>]* src="([^"]*){SCRIPTS}/main\.js"')
_SCRIPT_ADDRESS = re.compile(rf'(\b(?:src|href)="[^"]*){SCRIPTS}/')
_STYLE_LINK = re.compile(rf'<link rel="stylesheet" href="([^"]*){STYLES}/([^"]+)">')
_STYLE_LINKS = re.compile(rf"(?:{_STYLE_LINK.pattern}\s*)+")
# publish/slide_rule puts this marker into pages. A generator may give the attribute an empty value.
_FIRST_PAINT = re.compile(r'<template data-first-paint(?:="")?></template>')
_FIRST_LINK = re.compile(r"<link\b|</head>")


def delete_unused(site: Path) -> None:
    """Delete the theme's source maps, the gzipped sitemap, and the search that ours replaces."""
    for folder in ("lunr", "workers"):
        shutil.rmtree(site / "assets" / "javascripts" / folder, ignore_errors=True)
    for file in [*site.glob("assets/**/*.map"), site / "sitemap.xml.gz", site / "search.json"]:
        file.unlink(missing_ok=True)


def link_assets(site: Path, scripts: Scripts, head: str, esbuild: Esbuild) -> None:
    """Join the style sheets into one, and point every page to it and to the bundled scripts.

    `head` goes into each page's head, with `{root}` standing for the relative path to the site's
    root.
    """
    folder = scripts.folder
    first_paint = f"<script>{scripts.first_paint}</script>"
    styles = {
        file.relative_to(site / STYLES).as_posix(): file.read_text("utf-8")
        for file in (site / STYLES).rglob("*.css")
    }
    shutil.rmtree(site / STYLES)
    (site / STYLES).mkdir()

    @cache
    def write_joined_sheet(names: tuple[str, ...]) -> str:
        text = esbuild.minify("".join(styles[name] for name in names), "css")
        path = f"{STYLES}/site.{digest(text)}.css"
        (site / path).write_text(text, encoding="utf-8")
        return path

    def link_to_joined_sheet(links: re.Match[str]) -> str:
        roots, names = zip(*_STYLE_LINK.findall(links[0]), strict=True)
        return f'<link rel="stylesheet" href="{roots[0]}{write_joined_sheet(names)}">'

    for page in site.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        main = _MAIN_SCRIPT.search(html)
        if not main:
            raise BuildError(f"{page.relative_to(site)} lädt {SCRIPTS}/main.js nicht.")
        worker = f' data-worker="{{root}}{folder}/{WORKER}"' * ("<kampf-rechner" in html)
        tags = f'<script async src="{{root}}{EARLY_SCRIPT}"{worker}></script>{head}'
        html = _FIRST_LINK.sub(tags.replace("{root}", main[1]) + r"\g<0>", html, count=1)
        html = _SCRIPT_ADDRESS.sub(rf"\1{folder}/", html)
        html = _STYLE_LINKS.sub(link_to_joined_sheet, html)
        if any(f'{STYLES}/{name}"' in html for name in styles):
            raise BuildError(
                f"{page.relative_to(site)} bindet ein Stylesheet auf unbekannte Art ein."
            )
        html = _FIRST_PAINT.sub(lambda _: first_paint, html)
        page.write_text(html, encoding="utf-8")
