"""From opening a shared link to its headline and its live answer, and what a page weighs."""

import gzip
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from kampfregeln.calculators.links import evaluate_link
from kampfregeln.systems import SYSTEMS
from tests.support.pages import PYTHON_FILES
from tests.support.server import Line

from .rig import STOCK, Rig, Row, settle

LINKS = {
    "treffer": "rechner/treffer/?kw=92&rp=36&entfernung=100&v=1",
    "schlagabtausch": "rechner/schlagabtausch/?a-waffe=spatha&b-schild=scutum&wuerfel=krit&v=1",
}


class Visits(NamedTuple):
    """Seconds to the live answer and to the painted headline."""

    first: float
    returning: float
    first_headline: float
    returning_headline: float
    megabytes: float


def visits(rig: Rig, runs: int) -> Iterator[Row]:
    """Time a link from the start of navigation to its painted headline and its live answer.

    The first chance on show has to be the right one. "Stock" is stock.html, which boots the same
    Pyodide and imports `dataclasses`, `fractions`, `html` and `json`. Each run takes a new profile
    on disk, makes one first visit and then three in new tabs. The links and stock take turns, and
    the figures are medians. The server throttles all connections together to 10 Mbit/s with 40 ms
    of latency, workers included.
    """
    # In turns, so that a change in the machine's load meets them all.
    rounds = [[_visit_twice(rig, path) for path in (*LINKS.values(), STOCK)] for _ in range(runs)]
    *ours, stock = (
        Visits(*map(median, zip(*side, strict=True))) for side in zip(*rounds, strict=True)
    )
    for name, own in zip(LINKS, ours, strict=True):
        for what, seconds, other, limit, aim in (
            ("Headline, first visit", own.first_headline, stock.first, 0.12, 0.08),
            ("Headline, returning visit", own.returning_headline, stock.returning, 0.2, 0.1),
            ("Python's answer, first visit", own.first, stock.first, 0.75, 0.5),
            ("Python's answer, returning visit", own.returning, stock.returning, 0.35, 0.2),
        ):
            measured = f"{seconds / other:.2f} × stock ({seconds:.2f} s and {other:.2f} s)"
            yield Row(
                f"{what}, `{name}`", measured, f"≤ {limit}, aim {aim}", seconds / other <= limit
            )
    size = f"{ours[0].megabytes:.2f} MB (stock {stock.megabytes:.2f} MB)"
    yield Row("Transferred until Python's answer", size)


def _visit_twice(rig: Rig, path: str) -> Visits:
    server = rig.server
    with rig.phone() as phone:
        server.log.clear()
        server.line = Line(10e6, latency=0.04)
        page, first = rig.open(phone, path)
        # What a service worker stores afterwards is not part of it.
        before = [*server.log, None]
        paths = [transfer.path if transfer else "sw.js" for transfer in before]
        size = sum(transfer.size for transfer in server.log[: paths.index("sw.js")])
        first_headline = headline_seconds(page, path)
        if path != STOCK:
            settle(page)
        returning = []
        for _ in range(3):
            page.close()
            page, seconds = rig.open(phone, path)
            returning.append((seconds, headline_seconds(page, path)))
    server.line = None
    again, headline_again = map(median, zip(*returning, strict=True))
    return Visits(first, again, first_headline, headline_again, size / 1e6)


def headline_seconds(page: Page, path: str) -> float:
    """Seconds until the first chance was on show, which has to be the link's."""
    if path == STOCK:
        return 0
    shown = page.wait_for_function("() => window.headline").json_value()
    values = evaluate_link(path)[0].values
    if shown["value"] != str(values.get("chance", values.get("treffer"))):
        raise AssertionError(f"{path} first showed {shown['value']}")
    return float(shown["at"]) / 1000


def heaviest_rules_page(rig: Rig) -> str:
    """The address of the rules page whose HTML is largest on the line."""
    folder = rig.server.folder
    pages = (page for system in SYSTEMS for page in (folder / system).rglob("index.html"))
    heaviest = max(pages, key=lambda page: len(gzip.compress(page.read_bytes(), 6)))
    return f"{heaviest.parent.relative_to(folder).as_posix()}/"


def page_weight(rig: Rig, runs: int) -> Iterator[Row]:
    """Weigh the rules page with the most HTML, and measure how far Python's arrival shifts it.

    The weight is that of the bodies which the server sends while Python's files are held back. The
    layout shift is taken after they are let through.
    """
    server = rig.server
    path = heaviest_rules_page(rig)
    with rig.phone() as phone:
        server.log.clear()
        server.faults[PYTHON_FILES] = "wait"
        page = phone.new_page()
        page.goto(server.url + path)
        page.locator("kampf-rechner").first.scroll_into_view_if_needed()
        page.wait_for_timeout(2000)
        size = sum(t.size for t in server.log if not t.path.startswith(PYTHON_FILES[:-1])) / 1000
        page.evaluate("window.layoutShift = 0")
        server.faults.clear()
        page.wait_for_function("() => window.liveAt")
        settle(page)
        shift = page.evaluate("window.layoutShift")
    yield Row(
        f"Heaviest rules page (`{path}`) before Python", f"{size:.0f} kB", "≤ 130 kB", size <= 130
    )
    yield Row("Layout shift, heaviest rules page", f"{shift:.3g}", "0", shift == 0)
