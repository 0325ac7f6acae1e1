"""From opening a shared link to its live answer, and what a page weighs before that."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from tests.support.server import Line

from .rig import STOCK, Rig, Row, settle

LINK = "rechner/treffer/?kw=92&rp=36&entfernung=100&v=1"
PYTHON_FILES = "assets/python/*"


class Visits(NamedTuple):
    first: float
    returning: float
    megabytes: float


def visits(rig: Rig, runs: int) -> Iterator[Row]:
    # In turns, so that a change in the machine's load meets both.
    pairs = [(_visit_twice(rig, LINK), _visit_twice(rig, STOCK)) for _ in range(runs)]
    ours, stock = (
        Visits(*map(median, zip(*side, strict=True))) for side in zip(*pairs, strict=True)
    )
    for what, own, other, limit, aim in (
        ("First visit, 10 Mbit/s, 40 ms", ours.first, stock.first, 0.75, 0.5),
        ("Returning visit, new tab", ours.returning, stock.returning, 0.35, 0.2),
    ):
        measured = f"{own / other:.2f} × stock ({own:.2f} s and {other:.2f} s)"
        yield Row(what, measured, f"≤ {limit}, aim {aim}", own / other <= limit)
    yield Row("Transferred until then", f"{ours.megabytes:.2f} MB (stock {stock.megabytes:.2f} MB)")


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
        if path != STOCK:
            settle(page)
        returning = []
        for _ in range(3):
            page.close()
            page, seconds = rig.open(phone, path)
            returning.append(seconds)
    server.line = None
    return Visits(first, median(returning), size / 1e6)


def page_weight(rig: Rig, runs: int) -> Iterator[Row]:
    """The rules page with the most HTML. Python is held back until the page has gone quiet."""
    server = rig.server
    pages = (p for system in ("taladas", "reka") for p in (server.folder / system).rglob("*.html"))
    path = f"{max(pages, key=lambda p: p.stat().st_size).parent.relative_to(server.folder)}/"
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
        f"Heaviest rules page (`{path}`) before Python", f"{size:.0f} kB", "≤ 150 kB", size <= 150
    )
    yield Row("Layout shift when Python arrives", f"{shift:.3g}", "0", shift == 0)
