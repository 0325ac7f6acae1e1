"""How soon a page shows its text on a poor line, and whether that text then stays where it is."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from kampfregeln.publish.cards import messages_in
from kampfregeln.publish.search.sections import read_page
from tests.support.house_rules import WITH_HOUSE_RULES
from tests.support.pages import PYTHON_FILES
from tests.support.server import Line

from .rig import Rig, Row
from .start import LINKS, headline_seconds, heaviest_rules_page

_HOUSE_LINKS = {
    "treffer": "rechner/treffer/?kw=92&rp=36&entfernung=100&haus-weit=-39&v=1",
    "schlagabtausch": "rechner/schlagabtausch/?a-waffe=spatha&b-wunden=1&haus-wunde=-2&v=1",
}
_STOCK = "stock-material/"
_STOCK_CONFIG = "site_name: Stock\ntheme: {name: material, language: de, font: false}\n"
_STOCK_PAGES = ("taladas/", "taladas/angriff/", "taladas/parade/")


class Paint(NamedTuple):
    """Seconds until the page, or a link's headline, was on show, and the layout shift after it."""

    seconds: float
    shift: float


def first_paint(rig: Rig, runs: int) -> Iterator[Row]:
    """Time the first contentful paint at 400 kbit/s with 400 ms of latency, with an empty cache.

    A calculator's link counts as painted only once its right headline is on show. "Material" is a
    stock site without web fonts, whose one page has the text of three Taladas pages. The pages
    take turns, in light and dark alternately, and the times are medians. The layout shift is the
    greatest of any run, up to the moment when all but Python has loaded. "House rules" is a device
    with all thirteen numbers changed, five texts and three weapons.
    """
    _build_stock(rig)
    heaviest = heaviest_rules_page(rig)
    html = (rig.server.folder / heaviest / "index.html").read_text("utf-8")
    paths = {
        f"`{heaviest}`": heaviest,
        "a shared rule on that page": next(messages_in(html))["url"],
        **{f"`{name}` link with its headline": link for name, link in LINKS.items()},
    }
    own = {
        **{f"`{page}`": page for page in (heaviest, "reka/spickzettel/")},
        **{f"`{name}` link with its headline": link for name, link in _HOUSE_LINKS.items()},
    }
    visits = {name: (path, "") for name, path in paths.items()}
    visits |= {f"{name}, house rules": (path, WITH_HOUSE_RULES) for name, path in own.items()}
    schemes = [("light", "dark")[run % 2] for run in range(max(runs, 2))]
    rounds = [
        [_visit(rig, *visit, each) for visit in (*visits.values(), (_STOCK, ""))]
        for each in schemes
    ]
    *ours, stock = zip(*rounds, strict=True)
    other = median(paint.seconds for paint in stock)
    for name, paints in zip(visits, ours, strict=True):
        seconds = median(paint.seconds for paint in paints)
        measured = f"{seconds / other:.2f} × Material ({seconds:.2f} s and {other:.2f} s)"
        yield Row(f"First paint, {name}", measured, "≤ 0.5, aim 0.4", seconds / other <= 0.5)
    shift = max(paint.shift for paints in ours for paint in paints)
    yield Row("Layout shift after the first paint, light and dark", f"{shift:.3g}", "0", shift == 0)


def _visit(rig: Rig, path: str, stored: str, scheme: str) -> Paint:
    """Open a path on a device on which the script `stored` has run."""
    server = rig.server
    with rig.phone() as phone:
        page = phone.new_page()
        page.add_init_script(stored)
        page.emulate_media(color_scheme="dark" if scheme == "dark" else "light")
        # A browser that has only just started is still busy with itself.
        page.wait_for_timeout(1000)
        server.faults[PYTHON_FILES] = "wait"
        server.line = Line(400e3, latency=0.4)
        page.goto(server.url + path)
        page.wait_for_timeout(500)
        painted = page.evaluate("window.painted") / 1000
        seconds = headline_seconds(page, path) if path.startswith("rechner/") else painted
        paint = Paint(seconds, page.evaluate("window.layoutShift"))
    server.line = None
    server.faults.clear()
    return paint


def _build_stock(rig: Rig) -> None:
    """Build the stock site beside ours, with our text so that its page has a usual size."""
    folder = rig.server.folder
    pages = (read_page(p, (folder / p / "index.html").read_text("utf-8")) for p in _STOCK_PAGES)
    text = "\n\n".join(f"## {entry.title}\n\n{entry.text}" for page in pages for entry in page)
    with tempfile.TemporaryDirectory() as temporary:
        project = Path(temporary)
        (project / "docs").mkdir()
        (project / "docs" / "index.md").write_text(text, encoding="utf-8")
        (project / "mkdocs.yml").write_text(_STOCK_CONFIG, encoding="utf-8")
        command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
        subprocess.run(command, cwd=project, check=True, capture_output=True)
        shutil.copytree(project / "site", folder / _STOCK, dirs_exist_ok=True)
    rig.server.compress_all()
