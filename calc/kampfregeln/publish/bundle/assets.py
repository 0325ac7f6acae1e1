"""Points every page to scripts and styles that are named after their content.

No cache can then mix two releases. They are loaded at the end of the page, so that its text has
the line to itself.
"""

import re
import shutil
from pathlib import Path

from ...ui.variants import NUMBER, OWN_PART, VARIANT
from ..errors import BuildError
from . import styles
from .cache import digest
from .esbuild import Esbuild
from .scripts import EARLY_SCRIPT, MAIN, SCRIPTS, WORKER, Scripts

_MAIN_SCRIPT = re.compile(rf'<script\b[^>]* src="([^"]*){SCRIPTS}/main\.js"')
_STYLE_LINK = re.compile(r'<link rel="stylesheet" href="[^"]*?(assets/[^"]+)">\s*')
_THEME_SCRIPT = re.compile(r'<script src="[^"]*assets/javascripts/bundle')
# publish/slide_rule puts this marker into pages. A generator may give the attribute an empty value.
_FIRST_PAINT = re.compile(r'<template data-first-paint(?:="")?></template>')
_FIRST_LINK = re.compile(r"<link\b|</head>")
_FOLLOWS_THE_VISITOR = re.compile(f"<({VARIANT}|{NUMBER}|{OWN_PART})")
_INDENTATION = re.compile(r"\n\s+")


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
    pages = {page: page.read_text(encoding="utf-8") for page in sorted(site.rglob("*.html"))}
    sheets = _STYLE_LINK.findall(pages[site / "index.html"])
    sheet = styles.whole_sheet(site, sheets, pages.values(), esbuild)
    sheet_path = f"{styles.OWN_STYLES}/site.{digest(sheet)}.css"
    for folder in (styles.OWN_STYLES, styles.THEME_STYLES):
        shutil.rmtree(site / folder)
    (site / styles.OWN_STYLES).mkdir()
    (site / sheet_path).write_text(sheet, encoding="utf-8")
    # By this, runtime/release.js notices a page that needs other scripts or styles.
    head += f'<meta name="kr-release" content="{digest(scripts.folder, sheet)}">'

    for page, html in styles.with_first_styles(pages, sheet, esbuild).items():
        main = _MAIN_SCRIPT.search(html)
        if not (main and _THEME_SCRIPT.search(html) and _STYLE_LINK.findall(html) == sheets):
            name = page.relative_to(site)
            raise BuildError(f"{name} bindet Skripte oder Stylesheets auf unbekannte Art ein.")
        root = main[1]
        worker = f' data-worker="{root}{scripts.folder}/{WORKER}"' * ("<kampf-rechner" in html)
        early = f'<script async src="{root}{EARLY_SCRIPT}"{worker}></script>'
        html = _STYLE_LINK.sub("", _without_indentation(html))
        html = _insert(_FIRST_LINK, early + head.replace("{root}", root), html)
        # Scripts wait for a sheet that stands before them, so all that they draw has its styles.
        html = _insert(_THEME_SCRIPT, f'<link rel="stylesheet" href="{root}{sheet_path}">', html)
        html = html.replace(f"{root}{SCRIPTS}/{MAIN}", f"{root}{scripts.folder}/{MAIN}")
        page.write_text(_with_inline_scripts(html, scripts), encoding="utf-8")


def _with_inline_scripts(html: str, scripts: Scripts) -> str:
    """Add the scripts that this page needs before its first paint."""
    html = html.replace("<style>", f"<script>{scripts.arrival}</script><style>", 1)
    if _FOLLOWS_THE_VISITOR.search(html):
        html = html.replace("<article", f"<script>{scripts.variants}</script><article", 1)
    return _FIRST_PAINT.sub(lambda _: f"<script>{scripts.first_paint}</script>", html)


def _without_indentation(html: str) -> str:
    """Remove the indentation of the theme's templates, which all precedes the page's own text."""
    frame, article, rest = html.partition("<article")
    return _INDENTATION.sub("\n", frame) + article + rest


def _insert(before: re.Pattern[str], markup: str, html: str) -> str:
    """Put `markup` in front of the first match."""
    return before.sub(lambda found: markup + found[0], html, count=1)
