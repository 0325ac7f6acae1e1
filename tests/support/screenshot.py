"""Takes the README's picture: a shared link on a phone, answered by the real Pyodide."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from kampfregeln.publish import site
from tests.support.browser import LAUNCH_ARGS, find_browser
from tests.support.paths import ROOT
from tests.support.server import Server

LINK = "rechner/treffer/?kw=92&rp=36&entfernung=100&v=1"
PICTURE = ROOT / "docs" / "dev" / "screenshot.png"


def _photograph(url: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=LAUNCH_ARGS)
        page = browser.new_page(
            viewport={"width": 360, "height": 720},
            # Twice the width at which the README shows it.
            device_scale_factor=4 / 3,
            is_mobile=True,
            has_touch=True,
            locale="de-DE",
        )
        page.goto(url)
        page.wait_for_selector("kampf-rechner[data-state=live]", timeout=120_000)
        page.screenshot(path=PICTURE, animations="disabled")
        browser.close()


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        site.build(server.folder, server.url, "local")
        _photograph(server.url + LINK)


if __name__ == "__main__":
    main()
