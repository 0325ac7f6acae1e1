"""What every measurement needs: both sites on one server, and phones that have never seen them."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from kampfregeln.publish.bundle import pyodide
from kampfregeln.publish.site import build
from tests.support.browser import LAUNCH_ARGS, find_browser
from tests.support.server import Server

HERE = Path(__file__).parent
STOCK = "stock/"


class Row(NamedTuple):
    """A line of the report. `met` is None where there is no target."""

    what: str
    measured: str
    target: str = ""
    met: bool | None = None


@dataclass(frozen=True)
class Rig:
    server: Server
    playwright: Playwright

    @contextmanager
    def phone(self) -> Iterator[BrowserContext]:
        """With a profile on disk: a private window's HTTP cache is too small for stock Pyodide."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            context = self.playwright.chromium.launch_persistent_context(
                profile,
                executable_path=find_browser(),
                args=LAUNCH_ARGS,
                viewport={"width": 360, "height": 740},
            )
            try:
                context.set_default_timeout(180_000)
                context.add_init_script(path=HERE / "probes.js")
                yield context
            finally:
                context.close()

    def open(self, phone: BrowserContext, path: str) -> tuple[Page, float]:
        """A new tab, and the seconds from the start of its navigation to the live answer."""
        page = phone.new_page()
        page.goto(self.server.url + path, wait_until="commit")
        milliseconds: float = page.wait_for_function(
            "() => window.liveAt", polling=250
        ).json_value()
        return page, milliseconds / 1000


def settle(page: Page) -> None:
    """Until the first visit has stored all it is going to."""
    page.wait_for_selector("offline-status[data-state=ready]")
    while not page.evaluate("caches.match('/snapshot').then(Boolean)"):
        page.wait_for_timeout(100)


@contextmanager
def set_up() -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        build(server.folder, server.url, "local")
        shutil.copytree(pyodide.npm_package(), server.folder / STOCK)
        shutil.copyfile(HERE / "stock.html", server.folder / STOCK / "index.html")
        server.compress_all()
        with sync_playwright() as playwright:
            yield Rig(server, playwright)
