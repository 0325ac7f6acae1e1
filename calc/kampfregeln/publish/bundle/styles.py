"""Joins all style sheets into one, and picks the styles that a page needs for its first paint.

On a slow line, a style sheet in the head keeps the screen blank for a second round trip. So each
page carries the styles that it starts with, and loads the whole sheet after its text. That sheet
repeats them, since leaving them out would change which of two rules wins.
"""

import json
import re
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ..errors import BuildError
from . import npm
from .cache import cached, digest
from .esbuild import Esbuild
from .sources import browser_sources

OWN_STYLES = "assets/css"
THEME_STYLES = "assets/stylesheets"
_PURGE = Path(__file__).with_name("purge.mjs")
_VARIABLE = re.compile(r"var\((--[\w-]+)")
_TAG = re.compile(r"<(/?)([a-z][\w-]*)([^>]*)>")
_DRAWN_TAG = re.compile(r'\btag\(\s*"(\w+)"')
# Attributes that hold text for people or scripts, whose words would pass for selectors.
_PROSE = re.compile(r' (?:aria-label|content|d|data-config|data-messages|href|src|title)="[^"]*"')
# On a page with a slide rule, the headline's bar ends before this.
_AFTER_HEADLINE = "<python-status"
# The menu has lists and folds, but the article has none above the headline.
_BELOW_HEADLINE = r"\.md-typeset (ul|details|summary)\b"

# What scripts add to the markup that the theme has styles for: the theme's own script, then ours.
_SET_BY_SCRIPTS = {
    *("slate", "data-md-color-switching", "focus-visible", "md-header--shadow"),
    *("md-nav__link--active", "md-nav__link--passed"),
    *("mark", "textarea", "progress"),
}
# What the inline scripts may add before the first paint.
_SET_INLINE = {
    *("js", "slate", "data-link", "data-marked"),
    *("data-readings", "data-whose", "sender", "visitor", "kr-whose"),
}
# What a group's house rules add to a text, which none has above a calculator's headline.
_SET_BY_HOUSE_RULES = {
    *("ins", "kr-badge", "kr-badge--hausregel"),
    *("kr-own", "kr-own__edit", "kr-own__remark"),
}
_SET_BY_THE_SLIDE_RULE = {
    *("data-stale", "data-preview", "kr-circumstance"),
    *("data-opened", "data-remarks", "disabled"),
    *("data-reserved", "data-tall", "data-expects-fighters"),
}


def whole_sheet(site: Path, sheets: Sequence[str], pages: Iterable[str], esbuild: Esbuild) -> str:
    """Return the `sheets` as one, without those of the theme's styles that the site cannot use.

    `sheets` are paths from the site's root. Ours are kept whole, as Python puts some class names
    together from parts.
    """
    theirs, ours = (
        "".join((site / sheet).read_text("utf-8") for sheet in sheets if sheet.startswith(folder))
        for folder in (THEME_STYLES, OWN_STYLES)
    )
    words = _SET_BY_SCRIPTS.union(
        *(_words(html, hidden_too=True) for html in pages),
        *(_DRAWN_TAG.findall(source.text) for source in browser_sources().values()),
    )
    (used,) = _purge(theirs, [words], variables=_VARIABLE.findall(ours))
    return esbuild.minify(used + ours, "css")


def with_first_styles(pages: Mapping[Path, str], sheet: str, esbuild: Esbuild) -> dict[Path, str]:
    """Return the pages with the part of `sheet` that they need until that has arrived.

    All text pages share their styles and so do all calculators, since every page's policy has to
    list each variety. A slide rule's headline is urgent: it gets just its own styles, and the
    calculators' follow it.
    """
    text, calculators = (_SET_INLINE | _SET_BY_HOUSE_RULES for _ in range(2))
    headline = set(_SET_INLINE)
    for html in pages.values():
        (calculators if _is_calculator(html) else text).update(_words(html))
        if _has_headline(html):
            headline |= _words(html.partition(_AFTER_HEADLINE)[0])
    used = (
        *_purge(sheet, [text, calculators | _SET_BY_THE_SLIDE_RULE], first_paint=True),
        *_purge(sheet, [headline | _SET_BY_THE_SLIDE_RULE], first_paint=True, skip=_BELOW_HEADLINE),
    )
    for_text, for_calculators, for_headline = (
        f"<style>{esbuild.minify(css, 'css').strip()}</style>" for css in used
    )

    def styled(html: str) -> str:
        first = for_calculators if _is_calculator(html) else for_text
        if _has_headline(html):
            html = html.replace(_AFTER_HEADLINE, first + _AFTER_HEADLINE, 1)
            first = for_headline
        return html.replace("</head>", f"{first}</head>", 1)

    return {page: styled(html) for page, html in pages.items()}


def _is_calculator(html: str) -> bool:
    return " data-standalone" in html


def _has_headline(html: str) -> bool:
    return _is_calculator(html) and " data-slide-rule" in html


def _words(html: str, *, hidden_too: bool = False) -> set[str]:
    """Return the words of a page's tags. Closed folds and dialogs need `hidden_too`."""
    words: set[str] = set()
    # For each fold or dialog around this place, whether it hides what is here.
    hiding: list[bool] = []
    closed = False
    for closing, name, attributes in _TAG.findall(html):
        if not closing and (hidden_too or not any(hiding)):
            words.update([name], re.findall(r"[\w-]+", _PROSE.sub("", attributes)))
        if name in ("details", "dialog") and closing:
            hiding.pop()
        elif name in ("details", "dialog"):
            closed = not re.search(r" open\b", attributes)
            hiding.append(name == "dialog")
        elif name == "summary" and closing:
            hiding[-1] = closed
    return words


def _purge(
    css: str,
    contents: Sequence[set[str]],
    variables: Iterable[str] = (),
    first_paint: bool = False,
    skip: str = "",
) -> list[str]:
    """Return, for each set of words, the rules of `css` whose selectors it has the words for.

    For a first paint, the selectors that match the pattern `skip` are left out too.
    """
    job = {
        "css": css,
        "contents": [" ".join(sorted(words)) for words in contents],
        "variables": sorted(set(variables)),
        "firstPaint": first_paint,
        "skip": skip,
    }
    text = json.dumps(job)

    def run(folder: Path) -> None:
        (folder / "job.json").write_text(text, encoding="utf-8")
        command = ["node", str(_PURGE), str(npm.package("purgecss")), str(folder / "job.json")]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        if done.returncode:
            raise BuildError(f"PurgeCSS hat abgebrochen. Seine Meldung:\n{done.stderr.strip()}")
        (folder / "job.json").unlink()
        (folder / "used.json").write_text(done.stdout, encoding="utf-8")

    name = f"styles-{digest(text, _PURGE.read_bytes(), npm.PINS['purgecss'])}"
    used: list[str] = json.loads((cached(name, run) / "used.json").read_bytes())
    return used
